import type { APIEmbedField } from 'discord.js';
import stringWidth from 'string-width';
import { type Game, livesLeft, statusOf } from '../../games/hangman/game.js';
import { isSolved, livesLost, type Tile, tilesOf, type Word } from '../../games/hangman/word.js';
import { codeBlock, counted } from '../text.js';
import { gallowsLines } from './gallows.js';
import { wrapTiles } from './wrap.js';

/** A phone shows 30 columns. */
const GALLOWS_WIDTH = 7;
const TEXT_WIDTH = 23;
const LABEL_WIDTH = 5;
const MOST_HEARTS = 6;

function columnsOf({ shown }: Tile): number {
  // In a code block it may gain a zero-width space.
  if (shown === '`') return 2;
  return shown.length === 1 && shown < '\x7f' ? 1 : Math.max(stringWidth(shown), shown.length);
}

function wrapped(tiles: readonly Tile[], width: number): string[] {
  return wrapTiles(tiles, width, columnsOf).map((line) => line.map(({ shown }) => shown).join(''));
}

/** A full stop of the phrase would look like a hidden letter. */
function distinctStops(tiles: readonly Tile[]): readonly Tile[] {
  if (!tiles.some(({ state }) => state === 'hidden')) return tiles;
  return tiles.map((tile) => (tile.state === 'given' && tile.shown === '.' ? { ...tile, shown: '·' } : tile));
}

function letterLines(label: string, letters: readonly string[]): string[] {
  if (letters.length === 0) return [];
  const tiles = letters.flatMap((letter) => [' ', letter]).map((shown): Tile => ({ shown, state: 'given' }));
  return wrapped(tiles.slice(1), TEXT_WIDTH - LABEL_WIDTH).map(
    (line, index) => (index === 0 ? label : '').padEnd(LABEL_WIDTH) + line,
  );
}

function wordLines(game: Game, word: Word, reveal: boolean): string[] {
  const tiles = tilesOf(word, reveal);
  const text = [
    ...wrapped(distinctStops(tiles), TEXT_WIDTH),
    counted(tiles.filter(({ state }) => state !== 'given').length, 'letter'),
    ...letterLines('hit', word.hits),
    ...letterLines('miss', word.misses),
    ...(word.wrongAnswers.length > 0 ? [counted(word.wrongAnswers.length, 'wrong answer')] : []),
  ];
  const gallows = gallowsLines(game.lives, livesLost(word));
  return Array.from({ length: Math.max(text.length, gallows.length) }, (_, row) =>
    ((gallows[row] ?? '').padEnd(GALLOWS_WIDTH) + (text[row] ?? '')).trimEnd(),
  );
}

function heading(game: Game, word: Word, number: number, isChosen: boolean): string {
  const left = livesLeft(game, word);
  const mark = isSolved(word) ? '✅ ' : left <= 0 ? '💀 ' : isChosen ? '👉 ' : '';
  const hearts = game.lives <= MOST_HEARTS ? '❤️'.repeat(left) + '🖤'.repeat(game.lives - left) : '❤️';
  return `${mark}Word ${number} · ${hearts} ${counted(left, 'life', 'lives')}`;
}

/** One field a word: its lives, gallows, dots and tried letters. */
export function wordFields(game: Game, chosen: number | undefined): APIEmbedField[] {
  const reveal = statusOf(game) !== 'running';
  return game.words.map((word, index) => ({
    name: heading(game, word, index + 1, index + 1 === chosen),
    value: codeBlock(wordLines(game, word, reveal)),
  }));
}
