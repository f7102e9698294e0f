import { z } from 'zod';
import { type DailyRules, type DailyTable, dailyFields } from '../daily.js';
import { isRefusal } from '../refusal.js';
import { dailyWords } from './draw.js';
import { newGame, play, statusOf } from './game.js';
import { gameSchema, type Move, moveSchema, turnSchema } from './schema.js';
import { type Bundled, THEME_NAMES } from './themes.js';
import { type DailyView, viewOf } from './view.js';

const WORDS = 2;
/** More than in the channel: the player is alone, has one try, and has a streak at stake. */
const LIVES = 6;

const schema = z.object({ ...dailyFields, game: gameSchema, theme: z.enum(THEME_NAMES), turns: z.array(turnSchema) });

export type DailyHangman = z.infer<typeof schema>;

export function dealDaily(table: DailyTable, seed: number, { language, themes }: Bundled): DailyHangman {
  const { theme, words } = dailyWords(WORDS, table.day, seed, themes);
  return { ...table, theme, game: newGame(words, LIVES, language), turns: [] };
}

/** `deal` is added where files can be read, as it needs a language's words. */
export const dailyRules: Omit<DailyRules<DailyHangman, Move, DailyView>, 'deal'> = {
  name: 'hangman-daily',
  // Version 2 gives a word its language, which a release that reads version 1 would drop.
  version: 2,
  migrations: { 1: (table) => table },
  schema,
  moveSchema,
  play(table, move) {
    if (!('text' in move)) return table;
    const played = play(table.game, move);
    if (isRefusal(played)) return played;
    return { ...table, game: played.game, turns: [...table.turns, { ...played.effect, by: table.player }] };
  },
  isOver: ({ game }) => statusOf(game) !== 'running',
  isSolved: ({ game }) => statusOf(game) === 'won',
  view({ id, style, game, player, day, streakBefore, theme, turns }, streak) {
    return { id, style, game: viewOf(game), player, day, streakBefore, streak, theme, turns };
  },
};
