// A tournament as it is stored. An entrant is known by their place in `entrants`, which from the start is their seed.
import { z } from 'zod';
import { tableFields } from '../table.js';

export const FEWEST_ENTRANTS = 3;
export const MOST_ENTRANTS = 64;
export const FORMATS = ['swiss', 'knockout'] as const;

const entrantSchema = z.object({
  /** `null` once they have asked to be forgotten. */
  id: z.string().nullable(),
  /** `absent` if their clock ran out before their first move. */
  out: z.enum(['left', 'absent']).nullable(),
});

export const verdictSchema = z.enum(['first', 'second', 'draw', 'neither']);

const gameSchema = z.object({
  round: z.int(),
  /** Who moves first. */
  first: z.int(),
  /** `null` for a bye. */
  second: z.int().nullable(),
  /** Who has won. `neither` if both were out. */
  verdict: verdictSchema.nullable(),
  /** Where its table is or will be. A bye or a forfeit has none. */
  channel: z.string().nullable(),
  /** The address of that channel, if it is a thread of its own. */
  thread: z.string().optional(),
  isOpen: z.boolean(),
  /** The thread that its table has to leave. */
  leaves: z.string().optional(),
  /** As `export` writes it. A finished table is kept for less long than a slow tournament takes. */
  record: z.looseObject({}).optional(),
});

export const tournamentSchema = z.object({
  ...tableFields,
  name: z.string(),
  /** The game's name; and its title and settings, in the table's language. */
  game: z.string(),
  terms: z.array(z.string()),
  /** As the game's records have them. */
  settings: z.unknown(),
  format: z.enum(FORMATS),
  /** The time for a turn. */
  clock: z.number(),
  organiser: z.string().nullable(),
  mayOpenThreads: z.boolean(),
  /** In `podium` it has been decided, and that is yet to be posted. */
  phase: z.enum(['entry', 'playing', 'podium', 'over', 'cancelled']),
  entrants: z.array(entrantSchema),
  round: z.int(),
  games: z.array(gameSchema),
  /** The players of this many games have been called to them. */
  called: z.int(),
  /** When the next round is paired, once this one is over. */
  nextAt: z.number().nullable(),
  /** When its tables are next looked at. */
  checkAt: z.number(),
  /** Whether both sides have moved in any game. Otherwise it gives no title. */
  wasPlayed: z.boolean(),
});

export type Tournament = z.infer<typeof tournamentSchema>;
export type Game = z.infer<typeof gameSchema>;
export type Verdict = z.infer<typeof verdictSchema>;
/** All that pairings and standings follow from. */
export type Field = Pick<Tournament, 'format' | 'entrants' | 'round' | 'games'>;
export type Pairing = Pick<Game, 'first' | 'second'>;

/** How a new tournament stands. */
export const TAKING_ENTRIES = {
  phase: 'entry',
  mayOpenThreads: false,
  wasPlayed: false,
  entrants: [],
  games: [],
  round: 0,
  called: 0,
  nextAt: null,
  checkAt: 0,
} satisfies Partial<Tournament>;

export const isDecided = ({ phase }: Tournament): boolean => phase === 'podium' || phase === 'over';

export const entrantsOf = ({ first, second }: Pairing): number[] => (second === null ? [first] : [first, second]);

export const isIn = ({ entrants }: Pick<Field, 'entrants'>, entrant: number): boolean =>
  entrants[entrant]?.out === null;

export const entrantOf = ({ entrants }: Field, userId: string): number => entrants.findIndex(({ id }) => id === userId);

export function usersOf({ entrants }: Field, chosen: readonly number[]): string[] {
  return chosen.flatMap((entrant) => entrants[entrant]?.id ?? []);
}

export function winnerOf(game: Game): number | null {
  return game.verdict === 'first' || game.verdict === 'second' ? game[game.verdict] : null;
}

/** Who is called to these games: those who have yet to play theirs, and whoever has the bye. */
export function playersCalledTo(field: Field, games: readonly Game[]): string[] {
  if (games.every(({ verdict }) => verdict)) return [];
  const called = games.filter(({ verdict, second }) => !verdict || second === null).flatMap(entrantsOf);
  const present = called.filter((entrant) => isIn(field, entrant));
  return usersOf(field, present);
}

/** It follows from the game's place in `games`, so that a table that is opened twice is the same table. */
export const tableIdOf = ({ id }: Pick<Tournament, 'id'>, game: number): string => `${id}g${game}`;
