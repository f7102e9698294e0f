// A finished game as the computer sees it. Its searches are asked for one at a time, so that others get their turn.
import { isRefusal, type Refusal } from '../../refusal.js';
import { HARD_WORK } from '../computer/levels.js';
import type { Verdict } from '../computer/search.js';
import { type Color, type Game, opponentOf } from '../game.js';
import { drawbackOf } from './drawbacks.js';
import { type PlayedTurn, turnOf } from './history.js';
import { meritOf } from './merits.js';
import type { Reason } from './reason.js';

/** Every position gets a quick look, and the turns that then look worst get a search like that of `hard`. */
const QUICK_WORK = HARD_WORK / 5;
const SEARCHED_AGAIN = 6;
const SHOWN = 3;
/** A smaller cost, in points, may be no more than the search's error. */
const LEAST_COST = 2;

export type Searcher = (game: Game, work: number) => Promise<Verdict | Refusal>;
export type Prospects = Verdict['prospects'];

/** A turn for which the computer knows a better one. */
export interface Mistake {
  /** Its place in the game's history. */
  readonly index: number;
  readonly played: PlayedTurn;
  readonly better: PlayedTurn;
  /** By how many points the player's expected lead is lower for it. */
  readonly cost: number;
  readonly drawback: Reason | undefined;
  readonly merit: Reason | undefined;
}

export interface Review {
  readonly history: readonly PlayedTurn[];
  /** At the start, and after each turn. */
  readonly prospects: readonly Prospects[];
  /** The costliest first. */
  readonly mistakes: readonly Mistake[];
}

const leadOf = (prospects: Prospects | undefined, side: Color): number =>
  prospects ? prospects[side] - prospects[opponentOf(side)] : 0;

async function prospectsIn(game: Game, work: number, search: Searcher): Promise<Prospects | Refusal> {
  if (game.result !== null) return { red: game.players.red.points, blue: game.players.blue.points };
  const verdict = await search(game, work);
  return isRefusal(verdict) ? verdict : verdict.prospects;
}

/** Weighs one turn against the computer's. Both are searched from where they lead, so that they are measured alike. */
export async function mistakeAt(
  history: readonly PlayedTurn[],
  index: number,
  search: Searcher,
): Promise<Mistake | undefined | Refusal> {
  const played = history[index];
  if (!played) return undefined;
  const verdict = await search(played.before, HARD_WORK);
  if (isRefusal(verdict)) return verdict;
  const better = turnOf(played.before, verdict.actions);
  const reached = await prospectsIn(played.after, HARD_WORK, search);
  if (isRefusal(reached)) return reached;
  const missed = await prospectsIn(better.after, HARD_WORK, search);
  if (isRefusal(missed)) return missed;
  const cost = leadOf(missed, played.before.turn) - leadOf(reached, played.before.turn);
  if (cost < LEAST_COST) return undefined;
  const drawback = drawbackOf(played, better, history.slice(index + 1));
  return { index, played, better, cost, drawback, merit: meritOf(better, played, verdict.planned) };
}

/** Reviews a history of at least one turn, and looks for the mistakes of these sides. */
export async function reviewOf(
  history: readonly PlayedTurn[],
  sides: readonly Color[],
  search: Searcher,
): Promise<Review | Refusal> {
  const prospects: Prospects[] = [];
  for (const game of history.flatMap(({ before, after }, index) => (index === 0 ? [before, after] : after))) {
    const found = await prospectsIn(game, QUICK_WORK, search);
    if (isRefusal(found)) return found;
    prospects.push(found);
  }
  const candidates = history
    .flatMap(({ before: { turn } }, index) =>
      sides.includes(turn) ? { index, drop: leadOf(prospects[index], turn) - leadOf(prospects[index + 1], turn) } : [],
    )
    .sort((a, b) => b.drop - a.drop)
    .slice(0, SEARCHED_AGAIN);
  const mistakes: Mistake[] = [];
  for (const { index } of candidates) {
    const mistake = await mistakeAt(history, index, search);
    if (isRefusal(mistake)) return mistake;
    if (mistake) mistakes.push(mistake);
  }
  return { history, prospects, mistakes: mistakes.sort((a, b) => b.cost - a.cost).slice(0, SHOWN) };
}
