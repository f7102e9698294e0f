import { z } from 'zod';
import { MINUTE } from '../../clock.js';
import { type Guess, play, statusOf } from '../../games/hangman/game.js';
import { credit } from '../../games/hangman/tally.js';
import { THEME_NAMES } from '../../games/hangman/themes.js';
import { isRefusal, type Refusal, refuse } from '../../games/refusal.js';
import { hangmanResult } from '../standings/hangman.js';
import { type Person, type TableKind, tableFields } from '../table.js';
import { gameSchema, turnSchema } from './schema.js';

/** After this long without a guess, anyone may stop a game. */
export const ABANDONED_AFTER = 10 * MINUTE;
const TURNS_SHOWN = 3;

const schema = z.object({
  ...tableFields,
  game: gameSchema,
  /** `null` once they have asked to be forgotten. */
  starter: z.string().nullable(),
  /** Only the starter may guess. */
  solo: z.boolean(),
  /** `null` when the starter typed the words. */
  theme: z.enum(THEME_NAMES).nullable(),
  /** The theme was asked for, so Play again keeps it. */
  themeChosen: z.boolean(),
  tallies: z.array(z.object({ id: z.string(), found: z.int(), misses: z.int() })),
  /** The last few guesses, the oldest first. */
  latest: z.array(turnSchema),
});

export type HangmanTable = z.infer<typeof schema>;

/** A channel remembers the words that it has met, the oldest first, in one string: that is quick to load. */
export const hangmanTables: TableKind<HangmanTable, string> = {
  name: 'hangman',
  version: 1,
  schema,
  memory: { schema: z.string(), initial: '' },
  remembersFinished: 1,
  isOver: ({ game }) => statusOf(game) !== 'running',
  players: ({ starter, tallies }) => [...new Set([...(starter ? [starter] : []), ...tallies.map(({ id }) => id)])],
  result: ({ theme, tallies, game }) =>
    theme && tallies.length > 0 ? hangmanResult(tallies, statusOf(game)) : undefined,
  without(table, userId) {
    const isStarter = table.starter === userId;
    if (isStarter && (table.solo || !table.theme)) return undefined;
    return {
      ...table,
      starter: isStarter ? null : table.starter,
      tallies: table.tallies.filter(({ id }) => id !== userId),
      latest: table.latest.filter(({ by }) => by !== userId),
    };
  },
};

/** Why this player may not guess, if they may not. */
export function seatFault({ solo, starter, theme, tallies }: HangmanTable, player: Person): Refusal | undefined {
  if (solo && player.id !== starter) {
    return refuse(
      'not-seated',
      'Only its starter guesses in this game. Start your own in a thread, or try `/hangman daily`.',
    );
  }
  if (!theme && player.id === starter && tallies.some(({ id }) => id !== starter)) {
    return refuse('knows-the-words', 'You typed these words and others are guessing now, so leave it to them.');
  }
  return undefined;
}

export function guessAt(table: HangmanTable, player: Person, guess: Guess): HangmanTable | Refusal {
  const played = seatFault(table, player) ?? play(table.game, guess);
  if (isRefusal(played)) return played;
  const turn = { ...played.effect, by: player.id };
  return {
    ...table,
    game: played.game,
    names: { ...table.names, [player.id]: player.name },
    tallies: credit(table.tallies, turn),
    latest: [...table.latest, turn].slice(-TURNS_SHOWN),
  };
}

export function mayStop(table: HangmanTable, userId: string, isModerator: boolean, now: number): boolean {
  return isModerator || userId === table.starter || now >= table.touchedAt + ABANDONED_AFTER;
}

export function stopped(table: HangmanTable): HangmanTable {
  return { ...table, game: { ...table.game, stopped: true } };
}
