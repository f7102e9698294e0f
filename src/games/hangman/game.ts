import type { Entry } from '../lists/entries.js';
import { isRefusal, type Refusal, refuse } from '../refusal.js';
import type { List } from '../words.js';
import { type TryFault, tryAnswer, tryLetter } from './tries.js';
import { isSolved, livesLost, newWord, type Word } from './word.js';
import { words } from './words.js';

/** The lives of each word, unless the players choose otherwise. */
export const DEFAULT_LIVES = 4;
/** The most lives that a word can have. */
export const MOST_LIVES = 10;
/** The lives of a word that cannot be lost. */
export const UNLIMITED_LIVES = Number.MAX_SAFE_INTEGER;

/** A game of Multi-Hangman. It is plain JSON, and every move returns a new one. */
export interface Game {
  /** What each word had at the start. */
  readonly lives: number;
  /** Word number 1 comes first. */
  readonly words: readonly Word[];
  /** Whether it was ended before a win or a loss. */
  readonly stopped: boolean;
}

/** How a game stands. */
export type Status = 'running' | 'won' | 'lost' | 'stopped';

/** A try at one word. */
export interface Guess {
  /** One letter, or the whole word. */
  readonly kind: 'letter' | 'answer';
  /** As typed. */
  readonly text: string;
  /** From 1. It may be left out while only one word is open. */
  readonly word?: number | undefined;
}

/** What a guess did. It never holds the text of an answer, which could be another word's secret. */
export interface Effect {
  /** The word's number. */
  readonly word: number;
  /** `null` for a whole answer. */
  readonly letter: string | null;
  /** How many letters it revealed. None means that it cost a life. */
  readonly found: number;
  /** Whether it completed the word. */
  readonly solved: boolean;
}

/** An accepted guess. */
export interface Played {
  /** The game after it. */
  readonly game: Game;
  /** What it did. */
  readonly effect: Effect;
}

/** Why a guess can be refused. None of these costs a life. */
export type GuessFault = 'over' | 'no-such-word' | 'which-word' | 'solved' | TryFault;

/**
 * Starts a game on words from {@link parseSecrets} or {@link drawWords}, or on words with clues. Their language, such
 * as `es`, decides what counts as one letter.
 */
export function newGame(secrets: readonly (string | Entry)[], lives: number = DEFAULT_LIVES, language = 'en'): Game {
  const entries = secrets.map((secret) => (typeof secret === 'string' ? { word: secret } : secret));
  return { lives, words: entries.map((entry) => newWord(entry, language)), stopped: false };
}

/** The lives that a word of this game still has. */
export function livesLeft(game: Game, word: Word): number {
  return game.lives - livesLost(word);
}

/** Won when every word is solved, and lost as soon as one has no lives left. */
export function statusOf(game: Game): Status {
  if (game.stopped) return 'stopped';
  if (game.words.every(isSolved)) return 'won';
  return game.words.some((word) => livesLeft(game, word) <= 0) ? 'lost' : 'running';
}

/** The numbers of the words that are not solved yet. */
export function openWords(game: Game): number[] {
  return game.words.flatMap((word, index) => (isSolved(word) ? [] : [index + 1]));
}

const anyOf = (numbers: readonly number[]): List => ({ or: numbers.map(String) });

function chooseWord(game: Game, asked: number | undefined): { number: number; word: Word } | Refusal<GuessFault> {
  const open = openWords(game);
  const number = asked ?? (open.length === 1 ? open[0] : undefined);
  if (number === undefined) return refuse('which-word', words.guess.whichWord, { open: anyOf(open) });
  const word = game.words[number - 1];
  if (!word) return refuse('no-such-word', words.guess.noSuchWord, { number, open: anyOf(open) });
  if (isSolved(word)) return refuse('solved', words.guess.solved, { number, open: anyOf(open) });
  return { number, word };
}

/** Plays a guess on its word alone. */
export function play(game: Game, guess: Guess): Played | Refusal<GuessFault> {
  if (statusOf(game) !== 'running') return refuse('over', words.guess.over);
  const target = chooseWord(game, guess.word);
  if (isRefusal(target)) return target;
  const { number, word: before } = target;
  const tried = (guess.kind === 'letter' ? tryLetter : tryAnswer)(before, number, guess.text);
  if (isRefusal(tried)) return tried;
  const { word: after, letter } = tried;
  return {
    game: { ...game, words: game.words.with(number - 1, after) },
    effect: { word: number, letter, found: before.hidden - after.hidden, solved: isSolved(after) },
  };
}
