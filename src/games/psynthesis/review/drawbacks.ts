// What went wrong with a turn that was played, in the light of a better one and of what followed.
import { pointsOf } from '../action.js';
import type { Cell } from '../board.js';
import { type Game, roundsOf } from '../game.js';
import { shadowsOf, sunOf } from '../sun.js';
import { comingSuns, earningsOf, turnsAfter } from './forecast.js';
import type { PlayedTurn } from './history.js';
import { energyKept, onlyIn, turnsToHarvest } from './merits.js';
import { heaviest, type Reason, type Weighed } from './reason.js';

const ROUNDS_WATCHED = 4;
/** Less energy than this buys next to nothing. */
const WORTH_SPENDING = 3;

/** The game at each sunshine that these turns led to, for as long as a piece stood on this cell. */
function sunshinesOn(cell: Cell, turns: readonly PlayedTurn[]): Game[] {
  const gone = turns.findIndex(({ after }) => !after.pieces[cell]);
  const standing = gone < 0 ? turns : turns.slice(0, gone);
  return standing
    .map(({ after }) => after)
    .filter(({ turn, phase, result }) => turn === 'red' && phase !== 'prepare' && result === null);
}

function shadowOn(cell: Cell, turns: readonly PlayedTurn[]): Weighed[] {
  const sizeIn = (game: Game): number => game.pieces[cell]?.size ?? 0;
  const sunshines = sunshinesOn(cell, turns);
  // The shadows on a seed that was left lying for long are not this turn's doing.
  if (!sunshines.slice(0, ROUNDS_WATCHED).some(sizeIn)) return [];
  const watched = sunshines.filter(sizeIn).slice(0, ROUNDS_WATCHED);
  const shaded = watched.filter((game) => shadowsOf(game, sunOf(game)).has(cell));
  if (2 * shaded.length < watched.length) return [];
  const lost = shaded.reduce((sum, game) => sum + sizeIn(game), 0);
  return [{ kind: 'stoodInShadow', cell, shaded: shaded.length, rounds: watched.length, weight: lost + shaded.length }];
}

/** `later` are the turns that followed, to the game's end or to where it was stopped. */
export function drawbackOf(played: PlayedTurn, better: PlayedTurn, later: readonly PlayedTurn[]): Reason | undefined {
  const { before: game } = played;
  const turns = [played, ...later];
  const wasPlayedOut = turns.at(-1)?.after.round === roundsOf(game);
  const suns = comingSuns(game, ROUNDS_WATCHED);

  const ofDeeds = onlyIn(played, better).flatMap(({ action, cell }): Weighed[] => {
    if (pointsOf(game, action) !== undefined) {
      const energy = earningsOf(better.after, game.turn, suns).get(cell) ?? 0;
      // Where the better turn harvests too, the fault is the choice of tree.
      const isEarly = better.after.players[game.turn].points === game.players[game.turn].points;
      return isEarly ? [{ kind: 'felledEarly', cell, energy, rounds: suns.length, weight: energy }] : [];
    }
    const isTooLate = turnsToHarvest(played, cell) > turnsAfter(game);
    return isTooLate ? [{ kind: 'tooLate', cell, weight: 7 }] : shadowOn(cell, turns);
  });
  const ofOmissions = onlyIn(better, played).flatMap(({ action, cell }): Weighed[] => {
    const points = pointsOf(game, action);
    const isLost = points !== undefined && wasPlayedOut && turns.every(({ after }) => after.pieces[cell]);
    return isLost ? [{ kind: 'neverHarvested', cell, points, weight: points }] : [];
  });
  const idle = energyKept(played) - energyKept(better);
  const unspent: Weighed = { kind: 'unspent', energy: energyKept(played), weight: idle >= WORTH_SPENDING ? idle : 0 };
  return heaviest([...ofDeeds, ...ofOmissions, unspent]);
}
