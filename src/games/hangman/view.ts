// What players may see. A view is plain JSON, and holds no hidden letter and no text of a wrong answer.
import type { Style } from '../table.js';
import type { ContestView } from './contest/view.js';
import { type Game, livesLeft, type Status, statusOf, UNLIMITED_LIVES } from './game.js';
import type { StartOptions } from './start-options.js';
import type { Tally, Turn } from './tally.js';
import type { ThemeName } from './themes.js';
import { isSolved, lettersOf, rulesOf, type Tile, tilesOf } from './word.js';

export interface WordView {
  /** From 1. */
  readonly number: number;
  readonly tiles: readonly Tile[];
  readonly language?: string | undefined;
  /** ISO 15924 codes, such as `Cyrl`. */
  readonly scripts: readonly string[];
  readonly clue?: string | undefined;
  readonly hits: readonly string[];
  readonly misses: readonly string[];
  readonly wrongAnswers: number;
  readonly livesLeft: number;
  readonly solved: boolean;
}

export interface GameView {
  readonly status: Status;
  /** What each word had at the start. */
  readonly lives: number;
  readonly words: readonly WordView[];
}

/** What the channel's table and a daily one both show. */
export interface TableView {
  readonly id: string;
  readonly style: Style;
  readonly game: GameView;
}

export interface ChannelView extends TableView {
  /** Display names by user id. */
  readonly names: Readonly<Record<string, string>>;
  readonly starter: string | null;
  readonly solo: boolean;
  readonly theme: ThemeName | null;
  /** The name of the server's list that the words are from. */
  readonly list: string | null;
  readonly tallies: readonly Tally[];
  readonly latest: readonly Turn[];
  /** A moderator closed it, so it has no words to show. */
  readonly isWithheld?: boolean;
  /** What Play again starts. */
  readonly again: StartOptions;
  readonly contest?: ContestView;
}

export interface DailyView extends TableView {
  readonly player: string;
  readonly day: number;
  readonly streakBefore: number;
  /** The streak that it leaves: 0 unless it is solved. */
  readonly streak: number;
  readonly theme: ThemeName;
  readonly turns: readonly Turn[];
}

/** Hidden letters are revealed only once the game is over. */
export function viewOf(game: Game): GameView {
  const status = statusOf(game);
  const words = game.words.map((word, index) => ({
    number: index + 1,
    tiles: tilesOf(word, status !== 'running'),
    ...(word.language && { language: word.language }),
    scripts: rulesOf(word).scriptsOf(lettersOf(word)),
    ...(word.clue && { clue: word.clue }),
    hits: word.hits,
    misses: word.misses,
    wrongAnswers: word.wrongAnswers.length,
    livesLeft: livesLeft(game, word),
    solved: isSolved(word),
  }));
  return { status, lives: game.lives, words };
}

/** In a contest the players have the lives, and the words have none to show. */
export const hasLives = ({ lives }: GameView): boolean => lives !== UNLIMITED_LIVES;

export function unsolved(game: GameView): WordView[] {
  return game.words.filter(({ solved }) => !solved);
}
