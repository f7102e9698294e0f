// From one round to the next, in any format.
import { SECOND } from '../time.js';
import { allPlayAllPairings, allPlayAllRounds } from './all-play-all.js';
import { isEliminated, knockoutPairings, knockoutPodium, knockoutRounds, replaysOwed } from './knockout.js';
import { standingsOf } from './standings.js';
import { swissPairings, swissRounds } from './swiss.js';
import { entrantsOf, type Field, type Game, isIn, type Pairing, type Tournament, type Verdict } from './table.js';

/** For the last players of a round to see how it ended. */
export const BREAK = 30 * SECOND;
const MOST_IN_ALL_PLAY_ALL = 6;
const MEDALS = 3;

export type System = 'swiss' | 'allPlayAll' | 'knockout';

export function systemOf({ format, entrants }: Field): System {
  return format === 'swiss' && entrants.length <= MOST_IN_ALL_PLAY_ALL ? 'allPlayAll' : format;
}

export function roundsOf(field: Field): number {
  return { swiss: swissRounds, allPlayAll: allPlayAllRounds, knockout: knockoutRounds }[systemOf(field)](
    field.entrants.length,
  );
}

function hasRoundLeft(field: Field): boolean {
  const areEnough = field.format === 'knockout' || field.entrants.filter(({ out }) => !out).length > 1;
  return areEnough && field.round < roundsOf(field);
}

/** Whoever has played all their games keeps their place, whatever they do next. */
export function hasPlayedAll(table: Tournament, entrant: number): boolean {
  if (table.phase !== 'playing') return true;
  if (table.format === 'knockout') return isEliminated(table, entrant);
  return !hasRoundLeft(table) && table.games.every((game) => game.verdict || !entrantsOf(game).includes(entrant));
}

function pairingsOf(field: Field): Pairing[] {
  if (!hasRoundLeft(field)) return [];
  const system = systemOf(field);
  if (system === 'allPlayAll') return allPlayAllPairings(field.entrants.length, field.round);
  return system === 'swiss' ? swissPairings(field) : knockoutPairings(field);
}

/** The verdict on a game that a bye, or someone who is out, decides with no play. */
export function forfeitOf(field: Field, game: Pairing): Verdict | undefined {
  const present = entrantsOf(game).filter((entrant) => isIn(field, entrant));
  if (present.length === 2) return undefined;
  if (present.length === 0) return 'neither';
  return present[0] === game.first ? 'first' : 'second';
}

function gameOf(round: number, pairing: Pairing): Game {
  return { round, verdict: null, channel: null, isOpen: false, ...pairing };
}

/** Draws the conclusions from a change: forfeits, replays, and the end of a round. */
export function settled(table: Tournament, now: number): Tournament {
  if (table.phase !== 'playing') return table;
  const replays = table.format === 'knockout' ? replaysOwed(table).map((replay) => gameOf(table.round, replay)) : [];
  const games = [...table.games, ...replays].map((game) => {
    // A game that has a place may have a table there, which only the host can end.
    const verdict = game.verdict || game.channel ? undefined : forfeitOf(table, game);
    return verdict ? { ...game, verdict } : game;
  });
  if (games.some(({ verdict }) => !verdict)) return { ...table, games };
  if (!hasRoundLeft(table)) return { ...table, games, nextAt: null, phase: 'podium' };
  const wasHeld = games.some(({ round, isOpen }) => round === table.round && isOpen);
  return { ...table, games, nextAt: table.nextAt ?? now + (wasHeld ? BREAK : 0) };
}

export function withNextRound(table: Tournament): Tournament {
  const [pairings, round] = [pairingsOf(table), table.round + 1];
  if (pairings.length === 0) return { ...table, nextAt: null, phase: 'podium' };
  return { ...table, nextAt: null, round, games: [...table.games, ...pairings.map((each) => gameOf(round, each))] };
}

/** Who has gold, silver and bronze. Nobody who is out has any. */
export function podiumOf(field: Field): number[][] {
  if (field.format === 'knockout') return knockoutPodium(field);
  const finishers = standingsOf(field).filter(({ entrant }) => isIn(field, entrant));
  return finishers.slice(0, MEDALS).map(({ entrant }) => [entrant]);
}
