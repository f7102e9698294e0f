// The channel's table, for a single game or a contest: what is stored, and who may do what.
import { z } from 'zod';
import type { Actor } from '../mode.js';
import { type Refusal, refuse } from '../refusal.js';
import { type Person, tableFields } from '../table.js';
import { contestSchema } from './contest/state.js';
import type { Played } from './game.js';
import { ABANDONED_AFTER, pacesSchema } from './pacing.js';
import { gameSchema, tallySchema, turnSchema } from './schema.js';
import { talliesAfter } from './tally.js';
import { THEME_NAMES } from './themes.js';
import { lettersOf, livesLost } from './word.js';
import { words } from './words.js';

const TURNS_SHOWN = 3;

export const NO_GAME = refuse('no-game', words.table.noGame);

export const tableSchema = z.object({
  ...tableFields,
  game: gameSchema,
  /** `null` once they have asked to be forgotten. */
  starter: z.string().nullable(),
  /** Only the starter may guess. */
  solo: z.boolean(),
  /** `null` when the words are a list's, or the starter typed them. */
  theme: z.enum(THEME_NAMES).nullable(),
  /** The theme was asked for, so Play again keeps it. */
  themeChosen: z.boolean(),
  list: z.object({ id: z.string(), name: z.string() }).optional(),
  /** Play again keeps it. */
  askedLanguage: z.string().optional(),
  tallies: z.array(tallySchema),
  /** The last few guesses, the oldest first. */
  latest: z.array(turnSchema),
  /** The style that it began in, if nobody asked for one. */
  defaultStyle: tableFields.style.optional(),
  paces: pacesSchema,
  /** The guessers who gave it up, which ends their streaks. */
  quitters: z.array(z.string()),
  /** A moderator ended it, and its typed words are never shown again. */
  isWithheld: z.boolean().optional(),
  contest: contestSchema.optional(),
});

export type HangmanTable = z.infer<typeof tableSchema>;

export const isTyped = ({ theme, list }: HangmanTable): boolean => !theme && !list;

/** Whether the board shows more than the starter has done. The tallies alone would miss a forgotten guesser. */
function haveOthersGuessed({ game, starter, tallies }: HangmanTable): boolean {
  const own = tallies.find(({ id }) => id === starter) ?? { found: 0, misses: 0 };
  const done = game.words.reduce((sum, word) => sum + lettersOf(word).length - word.hidden + livesLost(word), 0);
  return done > own.found + own.misses;
}

/** Why this player may not guess, if they may not. */
export function seatFault(table: HangmanTable, player: Person): Refusal | undefined {
  const { solo, starter } = table;
  if (solo && player.id !== starter) return refuse('not-seated', words.table.notSeated);
  if (isTyped(table) && player.id === starter && haveOthersGuessed(table)) {
    return refuse('knows-the-words', words.table.knowsTheWords);
  }
  return undefined;
}

export function mayStop(table: HangmanTable, { id, isModerator }: Actor, now: number): boolean {
  return isModerator || id === table.starter || now >= table.touchedAt + ABANDONED_AFTER;
}

/** The table with a player's guess on its board. */
export function withTurn<Seated extends HangmanTable>(table: Seated, player: Person, { game, effect }: Played): Seated {
  const turn = { ...effect, by: player.id };
  return {
    ...table,
    game,
    names: { ...table.names, [player.id]: player.name },
    tallies: talliesAfter(table.tallies, turn),
    latest: [...table.latest, turn].slice(-TURNS_SHOWN),
  };
}
