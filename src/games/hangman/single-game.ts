// The channel's rules for one game, in which all players share each word's lives.
import { z } from 'zod';
import type { Actor, ModeRules } from '../mode.js';
import { isRefusal, type Refusal, refuse } from '../refusal.js';
import type { Person } from '../table.js';
import { relativeTime } from '../time.js';
import { type Guess, livesLeft, play, statusOf } from './game.js';
import { hangmanResult } from './ledger.js';
import { ABANDONED_AFTER, paceFault, pacesAfter } from './pacing.js';
import { type Move, moveSchema } from './schema.js';
import type { StartOptions } from './start-options.js';
import { type HangmanTable, isTyped, mayStop, NO_GAME, seatFault, tableSchema, withTurn } from './table.js';
import { pointsOf } from './tally.js';
import { type ChannelView, viewOf } from './view.js';
import { isSolved, livesLost } from './word.js';
import { words } from './words.js';

/** Its room remembers the words that it has met, the oldest first, in one string: that is quick to load. */
export type ChannelRules = ModeRules<HangmanTable, Move, ChannelView, string>;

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

function playAgainOptions(table: HangmanTable): StartOptions {
  const { game, solo, style, defaultStyle, theme, themeChosen, list, askedLanguage: language } = table;
  return {
    custom: isTyped(table),
    count: game.words.length,
    lives: game.lives,
    solo,
    ...(style !== defaultStyle && { style }),
    ...(themeChosen && theme && { theme }),
    ...(language && { language }),
    ...(list && { list: list.id }),
  };
}

export const singleGameRules = {
  name: 'hangman',
  version: 2,
  migrations: { 1: (table) => ({ ...z.looseObject({}).parse(table), paces: [], quitters: [] }) },
  schema: tableSchema,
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
      again: playAgainOptions(table),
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
  // An abandoned game counts, or walking away would wipe out misses.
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
