import { oneOf, STYLES, type Style } from '../table.js';
import { DEFAULT_LIVES, MOST_LIVES } from './game.js';
import { MOST_WORDS } from './secrets.js';
import { THEME_NAMES, type ThemeName } from './themes.js';

export const DEFAULT_WORDS = 2;
export const MOST_ROUNDS = 20;

/** What a new game should be like. It fits in a control's id, so forms and Play again need nothing stored. */
export interface StartOptions {
  readonly custom: boolean;
  readonly count: number;
  readonly lives: number;
  readonly solo: boolean;
  readonly theme?: ThemeName | undefined;
  readonly style?: Style | undefined;
  /** Of the words, if it was asked for. */
  readonly language?: string | undefined;
  /** The id of one of the server's lists. */
  readonly list?: string | undefined;
  /** More than one makes a contest. */
  readonly rounds?: number | undefined;
}

function upTo(most: number, value: unknown): number | undefined {
  const number = Number(value);
  return Number.isInteger(number) && number >= 1 && number <= most ? number : undefined;
}

/** The options as the arguments of a control's id. */
export function startArgs(options: StartOptions): (string | number)[] {
  const { custom, count, lives, solo, theme, style, language, list, rounds = 1 } = options;
  const contest = rounds > 1 ? [rounds] : [];
  const more = language || list || rounds > 1 ? [language ?? '', list ?? '', ...contest] : [];
  return [custom ? 'custom' : count, lives, solo ? 'me' : 'anyone', theme ?? '', style ?? '', ...more];
}

/** Undoes {@link startArgs}. Whatever is missing takes its default. */
export function parseStartOptions(args: readonly unknown[]): StartOptions {
  const [count, lives, players, theme, style, language, list, rounds] = args;
  return {
    custom: count === 'custom',
    count: upTo(MOST_WORDS, count) ?? DEFAULT_WORDS,
    lives: upTo(MOST_LIVES, lives) ?? DEFAULT_LIVES,
    solo: players === 'me',
    theme: oneOf(THEME_NAMES, theme),
    style: oneOf(STYLES, style),
    language: typeof language === 'string' && /^[a-z]{2,3}$/.test(language) ? language : undefined,
    list: typeof list === 'string' && list ? list : undefined,
    rounds: upTo(MOST_ROUNDS, rounds),
  };
}
