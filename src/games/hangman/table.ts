import { z } from 'zod';
import type { Actor, ModeRules } from '../mode.js';
import { isRefusal, type Refusal, refuse } from '../refusal.js';
import { type Person, tableFields } from '../table.js';
import { relativeTime } from '../time.js';
import { contestSchema } from './contest/state.js';
import { type Guess, livesLeft, type Played, play, statusOf } from './game.js';
import { hangmanResult } from './ledger.js';
import { ABANDONED_AFTER, paceFault, pacesAfter, pacesSchema } from './pacing.js';
import { gameSchema, type Move, moveSchema, tallySchema, turnSchema } from './schema.js';
import type { StartOptions } from './start-options.js';
import { credit, pointsOf } from './tally.js';
import { THEME_NAMES } from './themes.js';
import { type ChannelView, viewOf } from './view.js';
import { isSolved, lettersOf, livesLost } from './word.js';
import { words } from './words.js';

const TURNS_SHOWN = 3;

export const NO_GAME = refuse('no-game', words.table.noGame);

const schema = z.object({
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

export type HangmanTable = z.infer<typeof schema>;
export type ChannelRules = ModeRules<HangmanTable, Move, ChannelView, string>;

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
    tallies: credit(table.tallies, turn),
    latest: [...table.latest, turn].slice(-TURNS_SHOWN),
  };
}

function guessAt(table: HangmanTable, player: Person, guess: Guess, now: number): HangmanTable | Refusal {
  const played = play(table.game, guess);
  if (isRefusal(played)) return played;
  const typist = isTyped(table) ? table.starter : null;
  const wait = paceFault(table.paces, { id: player.id, word: played.effect.word, now }, table.game.lives, typist);
  return wait ?? { ...withTurn(table, player, played), paces: pacesAfter(table.paces, player.id, played.effect, now) };
}

/** It ends the streak of a guesser who stops it. On a last life it ends everyone's, as the next miss would have. */
function stopped(table: HangmanTable, by?: string): HangmanTable {
  const { game, tallies } = table;
  const isLastLife = game.words.some((word) => !isSolved(word) && livesLost(word) > 0 && livesLeft(game, word) === 1);
  const quitters = tallies.map(({ id }) => id).filter((id) => isLastLife || id === by);
  return { ...table, quitters, game: { ...game, stopped: true } };
}

const closed = (table: HangmanTable): HangmanTable => ({ ...stopped(table), isWithheld: isTyped(table) });

function stoppedBy(table: HangmanTable, { id, isModerator }: Actor): HangmanTable {
  return isModerator && isTyped(table) && id !== table.starter ? closed(table) : stopped(table, id);
}

function optionsOf(table: HangmanTable): StartOptions {
  const { game, solo, style, defaultStyle, theme, themeChosen, list, askedLanguage: language } = table;
  return {
    ...{ custom: isTyped(table), count: game.words.length, lives: game.lives, solo },
    ...(style !== defaultStyle && { style }),
    ...(themeChosen && theme && { theme }),
    ...(language && { language }),
    ...(list && { list: list.id }),
  };
}

/** A single game. Its room remembers the words that it has met, the oldest first, in one string: that is quick to load. */
export const channelRules = {
  name: 'hangman',
  version: 2,
  migrations: { 1: (table) => ({ ...z.looseObject({}).parse(table), paces: [], quitters: [] }) },
  schema,
  moveSchema,
  memory: { schema: z.string(), initial: '' },
  remembersFinished: 1,
  over: refuse('over', words.table.over),
  tableOf: ([table]) => table ?? NO_GAME,
  act(table, move, { actor, room }) {
    if (move.kind !== 'stop')
      return seatFault(table, actor) ?? ('text' in move ? guessAt(table, actor, move, room.now) : table);
    if (mayStop(table, actor, room.now)) return stoppedBy(table, actor);
    return refuse('not-yours', words.table.notYours, { when: relativeTime(table.touchedAt + ABANDONED_AFTER) });
  },
  view(table): ChannelView {
    const { id, style, game, names, starter, solo, theme, list, tallies, latest, isWithheld } = table;
    const shown = isWithheld
      ? { game: { ...viewOf(game), words: [] }, latest: [], isWithheld }
      : { game: viewOf(game), latest };
    return {
      id,
      style,
      names,
      starter,
      solo,
      theme,
      list: list?.name ?? null,
      tallies,
      again: optionsOf(table),
      ...shown,
    };
  },
  isOver: ({ game }) => statusOf(game) !== 'running',
  players: ({ starter, tallies }) => [...new Set([...(starter ? [starter] : []), ...tallies.map(({ id }) => id)])],
  mayPlay: ({ solo, starter }, userId) => !solo || userId === starter,
  hiddenText: (table) => (isTyped(table) ? table.game.words.map(({ text }) => text) : []),
  status: ({ solo, starter }) => ({ waitsFor: (solo && starter) || undefined }),
  result: ({ theme, tallies, game, quitters }) =>
    theme && tallies.length > 0 ? hangmanResult(tallies, statusOf(game), quitters) : undefined,
  winners: ({ game, tallies }) => (statusOf(game) === 'won' ? tallies.map(({ id }) => id) : []),
  scores: ({ tallies }) => Object.fromEntries(tallies.map((tally) => [tally.id, pointsOf(tally)])),
  keeping: ({ tallies }) => (tallies.length > 0 ? 'month' : 'until-next'),
  // Or walking away would wipe out misses.
  expired: (table) => (table.theme && table.tallies.length > 0 ? stopped(table) : undefined),
  closed,
  without(table, userId) {
    const isStarter = table.starter === userId;
    if (isStarter && (table.solo || isTyped(table))) return undefined;
    return {
      ...table,
      paces: table.paces.filter(({ id }) => id !== userId),
      quitters: table.quitters.filter((id) => id !== userId),
      starter: isStarter ? null : table.starter,
      tallies: table.tallies.filter(({ id }) => id !== userId),
      latest: table.latest.filter(({ by }) => by !== userId),
    };
  },
} satisfies ChannelRules;
