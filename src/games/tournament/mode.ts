import { type Job, type ModeRules, NO_MEMORY } from '../mode.js';
import { isRefusal, refuse } from '../refusal.js';
import { titlesResult } from './ledger.js';
import { applyMove, type Move, moveSchema, withoutEntrant } from './moves.js';
import { podiumOf, settled } from './rounds.js';
import { standingsOf } from './standings.js';
import { entrantOf, type Tournament, tournamentSchema, usersOf } from './table.js';
import { words } from './words.js';

export const NO_TOURNAMENT = refuse('no-tournament', words.refusal.none);

/** A tournament has no secrets. Only its records are left out, for their size. */
export type TournamentView = Tournament;

function jobsOf({ phase, games, called, nextAt, checkAt, touchedAt }: Tournament): Job[] {
  if (phase === 'entry') return [];
  const isBehind =
    phase === 'podium' || called < games.length || games.some(({ verdict, isOpen }) => !verdict && !isOpen);
  return [{ kind: 'work', isSlow: true, at: isBehind ? touchedAt : (nextAt ?? Math.max(checkAt, touchedAt)) }];
}

const cancelled = (table: Tournament): Tournament => ({ ...table, phase: 'cancelled' });

export const tournamentRules: ModeRules<Tournament, Move, TournamentView, null> = {
  name: 'tournament',
  version: 1,
  schema: tournamentSchema,
  moveSchema,
  memory: NO_MEMORY,
  remembersFinished: 1,
  over: refuse('over', words.refusal.over),
  tableOf: ([table]) => table ?? NO_TOURNAMENT,
  act(table, move, { actor, seen, room }) {
    const after = applyMove(table, move, actor, room.now, seen === table.revision);
    return isRefusal(after) || after === table ? after : settled(after, room.now);
  },
  view: (table) => ({ ...table, games: table.games.map(({ record: _record, ...game }) => game) }),
  due: jobsOf,
  isOver: ({ phase }) => phase === 'over' || phase === 'cancelled',
  players: ({ organiser, entrants }) => [
    ...new Set([organiser, ...entrants.map(({ id }) => id)].filter((id) => id !== null)),
  ],
  result: (table) => (table.phase === 'over' && table.wasPlayed ? titlesResult(table) : undefined),
  winners: (table) => (table.phase === 'over' ? usersOf(table, podiumOf(table)[0] ?? []) : []),
  scores: (table) =>
    Object.fromEntries(
      standingsOf(table).flatMap(({ entrant, points }) => usersOf(table, [entrant]).map((id) => [id, points])),
    ),
  expired: cancelled,
  closed: cancelled,
  without(table, userId) {
    const entrant = entrantOf(table, userId);
    const rest = entrant < 0 ? table : settled(withoutEntrant(table, entrant, null), table.touchedAt);
    // A name could hold the id too.
    return {
      ...rest,
      name: table.name.replaceAll(userId, ''),
      organiser: table.organiser === userId ? null : table.organiser,
    };
  },
};
