import { z } from 'zod';
import type { Actor, ModeRules } from '../mode.js';
import { isRefusal, type Refusal, refuse } from '../refusal.js';
import { type Person, tableFields } from '../table.js';
import { MINUTE, relativeTime } from '../time.js';
import { type Guess, play, statusOf } from './game.js';
import { hangmanResult } from './ledger.js';
import { gameSchema, type Move, moveSchema, turnSchema } from './schema.js';
import { credit, pointsOf } from './tally.js';
import { THEME_NAMES } from './themes.js';
import { type ChannelView, viewOf } from './view.js';
import { words } from './words.js';

/** After this long without a guess, anyone may stop a game. */
const ABANDONED_AFTER = 10 * MINUTE;
const TURNS_SHOWN = 3;

export const NO_GAME = refuse('no-game', words.table.noGame);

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

/** Why this player may not guess, if they may not. */
export function seatFault({ solo, starter, theme, tallies }: HangmanTable, player: Person): Refusal | undefined {
  if (solo && player.id !== starter) return refuse('not-seated', words.table.notSeated);
  if (!theme && player.id === starter && tallies.some(({ id }) => id !== starter)) {
    return refuse('knows-the-words', words.table.knowsTheWords);
  }
  return undefined;
}

export function mayStop(table: HangmanTable, { id, isModerator }: Actor, now: number): boolean {
  return isModerator || id === table.starter || now >= table.touchedAt + ABANDONED_AFTER;
}

function guessAt(table: HangmanTable, player: Person, guess: Guess): HangmanTable | Refusal {
  const played = play(table.game, guess);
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

const stopped = (table: HangmanTable): HangmanTable => ({ ...table, game: { ...table.game, stopped: true } });

/** The channel's game. Its room remembers the words that it has met, the oldest first, in one string: that is quick to load. */
export const channelRules: ModeRules<HangmanTable, Move, ChannelView, string> = {
  name: 'hangman',
  version: 1,
  schema,
  moveSchema,
  memory: { schema: z.string(), initial: '' },
  remembersFinished: 1,
  over: refuse('over', words.table.over),
  tableOf: ([table]) => table ?? NO_GAME,
  act(table, move, { actor, room }) {
    if (move.kind !== 'stop') return seatFault(table, actor) ?? ('text' in move ? guessAt(table, actor, move) : table);
    if (mayStop(table, actor, room.now)) return stopped(table);
    return refuse('not-yours', words.table.notYours, { when: relativeTime(table.touchedAt + ABANDONED_AFTER) });
  },
  view({ id, style, game, names, starter, solo, theme, themeChosen, tallies, latest }) {
    const kept = themeChosen && theme ? { theme } : {};
    const again = { custom: !theme, count: game.words.length, lives: game.lives, solo, style, ...kept };
    return { id, style, game: viewOf(game), names, starter, solo, theme, tallies, latest, again };
  },
  isOver: ({ game }) => statusOf(game) !== 'running',
  players: ({ starter, tallies }) => [...new Set([...(starter ? [starter] : []), ...tallies.map(({ id }) => id)])],
  status: ({ solo, starter }) => ({ waitsFor: (solo && starter) || undefined }),
  result: ({ theme, tallies, game }) =>
    theme && tallies.length > 0 ? hangmanResult(tallies, statusOf(game)) : undefined,
  winners: ({ game, tallies }) => (statusOf(game) === 'won' ? tallies.map(({ id }) => id) : []),
  scores: ({ tallies }) => Object.fromEntries(tallies.map((tally) => [tally.id, pointsOf(tally)])),
  closed: stopped,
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
