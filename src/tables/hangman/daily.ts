import { z } from 'zod';
import { dailyWords } from '../../games/hangman/draw.js';
import { type Guess, newGame, play, statusOf } from '../../games/hangman/game.js';
import { THEME_NAMES } from '../../games/hangman/themes.js';
import { isRefusal, type Refusal } from '../../games/refusal.js';
import { type DailyKind, type DailyTable, dailyFields, dailyKind } from '../daily.js';
import { LEDGERS } from '../standings/ledgers.js';
import { gameSchema, turnSchema } from './schema.js';

const WORDS = 2;
/** More than in the channel: the player is alone, has one try, and has a streak at stake. */
const LIVES = 6;

const schema = z.object({ ...dailyFields, game: gameSchema, theme: z.enum(THEME_NAMES), turns: z.array(turnSchema) });

export type DailyHangman = z.infer<typeof schema>;

export const dailyHangmanTables: DailyKind<DailyHangman> = dailyKind({
  name: 'hangman-daily',
  version: 1,
  schema,
  ledger: LEDGERS['hangman-daily'],
  isOver: ({ game }) => statusOf(game) !== 'running',
  isSolved: ({ game }) => statusOf(game) === 'won',
});

export function dealDaily(table: DailyTable, seed: number): DailyHangman {
  const { theme, words } = dailyWords(WORDS, table.day, seed);
  return { ...table, theme, game: newGame(words, LIVES), turns: [] };
}

export function guessAtDaily(table: DailyHangman, guess: Guess): DailyHangman | Refusal {
  const played = play(table.game, guess);
  if (isRefusal(played)) return played;
  return { ...table, game: played.game, turns: [...table.turns, { ...played.effect, by: table.player }] };
}
