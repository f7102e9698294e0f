/**
 * Multi-Hangman: hangman on several words at once, each with its own lives.
 * @module hangman
 */
export { type Entry, type EntryFault, LONGEST_WORD } from '../lists/entries.js';
export type { ListFault } from '../lists/reader.js';
export { type Draw, type DrawRequest, drawWords } from './draw.js';
export {
  DEFAULT_LIVES,
  type Effect,
  type Game,
  type Guess,
  type GuessFault,
  livesLeft,
  MOST_LIVES,
  newGame,
  openWords,
  type Played,
  play,
  type Status,
  statusOf,
} from './game.js';
export { MOST_WORDS, parseSecrets, type SecretsFault } from './secrets.js';
export { THEME_NAMES, type ThemeName, type Themes } from './themes.js';
export type { TryFault } from './tries.js';
export { isSolved, type Tile, tilesOf, type Word } from './word.js';
