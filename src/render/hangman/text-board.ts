import type { APIEmbedField } from 'discord.js';
import stringWidth from 'string-width';
import { isRightToLeft } from '../../games/hangman/alphabets.js';
import { type GameView, hasLives, type WordView } from '../../games/hangman/view.js';
import type { Tile } from '../../games/hangman/word.js';
import { words } from '../../games/hangman/words.js';
import type { Language } from '../../games/words.js';
import { codeBlock } from '../text.js';
import { gallowsLines } from './gallows.js';
import { wrapTiles } from './wrap.js';

/** A phone shows 30 columns. */
const GALLOWS_WIDTH = 7;
const TEXT_WIDTH = 23;
const MOST_HEARTS = 6;
/** Of an embed's 6,000 characters, this leaves room for a clue and the latest guesses. */
const ROOM_FOR_WORDS = 4400;
/** A word that cannot be lost may gather any number. This holds an alphabet's. */
const ROOM_FOR_MISSES = 36;

function columnsOf({ shown }: Tile): number {
  // In a code block it may gain a zero-width space.
  if (shown === '`') return 2;
  return shown.length === 1 && shown < '\x7f' ? 1 : Math.max(stringWidth(shown), shown.length);
}

/** Dots have no direction of their own, so a word that reads from the right is isolated as one that does. */
export function inDirection({ scripts }: WordView, text: string): string {
  return isRightToLeft(scripts) ? `\u2067${text}\u2069` : text;
}

function wrapped(word: WordView, tiles: readonly Tile[], width: number): string[] {
  return wrapTiles(tiles, width, columnsOf).map((line) => inDirection(word, line.map(({ shown }) => shown).join('')));
}

/** A full stop of the phrase would look like a hidden letter. */
function distinctStops(tiles: readonly Tile[]): readonly Tile[] {
  if (!tiles.some(({ state }) => state === 'hidden' || state === 'partial')) return tiles;
  return tiles.map((tile) => (tile.state === 'given' && tile.shown === '.' ? { ...tile, shown: '·' } : tile));
}

function letterLines(word: WordView, label: string, indent: number, letters: readonly string[]): string[] {
  if (letters.length === 0) return [];
  const tiles = letters.flatMap((letter) => [' ', letter]).map((shown): Tile => ({ shown, state: 'given' }));
  return wrapped(word, tiles.slice(1), TEXT_WIDTH - indent).map(
    (line, index) => (index === 0 ? label : '').padEnd(indent) + line,
  );
}

function wordLines(word: WordView, t: Language): string[] {
  const { tiles, wrongAnswers } = word;
  const [hits, misses] = [t(words.text.hits), t(words.text.misses)];
  const indent = Math.max(hits.length, misses.length) + 1;
  return [
    ...wrapped(word, distinctStops(tiles), TEXT_WIDTH),
    t(words.text.letters, { count: tiles.filter(({ state }) => state !== 'given').length }),
    ...letterLines(word, hits, indent, word.hits),
    ...letterLines(word, misses, indent, word.misses),
    ...(wrongAnswers > 0 ? [t(words.text.wrongAnswers, { count: wrongAnswers })] : []),
  ];
}

function latestOf(misses: readonly string[]): readonly string[] {
  const first = misses.findIndex((_, index) => misses.slice(index).join('').length <= ROOM_FOR_MISSES);
  return first > 0 ? ['…', ...misses.slice(first)] : misses;
}

function besideGallows(text: readonly string[], lives: number, word: WordView): string[] {
  const gallows = gallowsLines(lives, lives - word.livesLeft);
  return Array.from({ length: Math.max(text.length, gallows.length) }, (_, row) =>
    ((gallows[row] ?? '').padEnd(GALLOWS_WIDTH) + (text[row] ?? '')).trimEnd(),
  );
}

function heading(game: GameView, { number, livesLeft, solved }: WordView, isChosen: boolean, t: Language): string {
  const { lives } = game;
  const mark = solved ? '✅ ' : livesLeft <= 0 ? '💀 ' : isChosen ? '👉 ' : '';
  if (!hasLives(game)) return mark + t(words.contest.word, { number });
  const hearts = lives <= MOST_HEARTS ? '❤️'.repeat(livesLeft) + '🖤'.repeat(lives - livesLeft) : '❤️';
  return mark + t(words.text.heading, { number, hearts, lives: livesLeft });
}

export const lengthOfFields = (fields: readonly APIEmbedField[]): number =>
  fields.reduce((sum, { name, value }) => sum + name.length + value.length, 0);

/** One field a word: its lives, gallows, dots and tried letters. Words that fill the embed go without their gallows. */
export function wordFields(game: GameView, t: Language, chosen: number | undefined): APIEmbedField[] {
  const fieldsOf = (linesOf: (word: WordView) => string[]): APIEmbedField[] =>
    game.words.map((word) => ({
      name: heading(game, word, word.number === chosen, t),
      value: codeBlock(linesOf(word)),
    }));
  if (!hasLives(game)) return fieldsOf((word) => wordLines({ ...word, misses: latestOf(word.misses) }, t));
  const fields = fieldsOf((word) => besideGallows(wordLines(word, t), game.lives, word));
  return lengthOfFields(fields) <= ROOM_FOR_WORDS ? fields : fieldsOf((word) => wordLines(word, t));
}
