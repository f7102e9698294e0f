import { DEFAULT_LIVES, MOST_LIVES } from '../../games/hangman/game.js';
import { MOST_WORDS } from '../../games/hangman/secrets.js';
import { THEME_NAMES, type ThemeName } from '../../games/hangman/themes.js';
import { controlId } from '../../render/controls.js';
import type { HangmanTable } from '../../tables/hangman/table.js';
import { STYLES, type Style } from '../../tables/table.js';
import type { Options } from '../call.js';
import { oneOf } from '../options.js';
import { DEFAULT_WORDS } from './definition.js';

/** What a new game should be like. It fits in a control's id, so forms and Play again need nothing stored. */
export interface Wishes {
  readonly custom: boolean;
  readonly count: number;
  readonly lives: number;
  readonly solo: boolean;
  readonly theme: ThemeName | undefined;
  readonly style: Style | undefined;
}

function upTo(most: number, value: unknown): number | undefined {
  const number = Number(value);
  return Number.isInteger(number) && number >= 1 && number <= most ? number : undefined;
}

export function wishesId(action: string, { custom, count, lives, solo, theme, style }: Wishes): string {
  return controlId(
    'hangman',
    action,
    custom ? 'custom' : count,
    lives,
    solo ? 'me' : 'anyone',
    theme ?? '',
    style ?? '',
  );
}

/** Reads the arguments of {@link wishesId}. Whatever is missing takes its default. */
export function parseWishes([count, lives, players, theme, style]: readonly unknown[]): Wishes {
  return {
    custom: count === 'custom',
    count: upTo(MOST_WORDS, count) ?? DEFAULT_WORDS,
    lives: upTo(MOST_LIVES, lives) ?? DEFAULT_LIVES,
    solo: players === 'me',
    theme: oneOf(THEME_NAMES, theme),
    style: oneOf(STYLES, style),
  };
}

export function wishesFromOptions(options: Options): Wishes {
  const count = options.getBoolean('custom') ? 'custom' : options.getInteger('words');
  const choices = ['players', 'theme', 'style'].map((name) => options.getString(name));
  return parseWishes([count, options.getInteger('lives'), ...choices]);
}

export function wishesForAnother({ game, theme, themeChosen, solo, style }: HangmanTable): Wishes {
  const count = game.words.length;
  return { custom: !theme, count, lives: game.lives, solo, theme: (themeChosen && theme) || undefined, style };
}
