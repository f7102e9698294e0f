import { pick, type Random, seededRandom, shuffled } from '../random.js';
import { THEME_NAMES, THEMES, type ThemeName, type Themes } from './themes.js';

/** Words from the list, and their theme as a clue. */
export interface Draw {
  /** The clue. */
  readonly theme: ThemeName;
  /** The secrets, all different. */
  readonly words: readonly string[];
}

/** What to draw. */
export interface DrawRequest {
  /** How many words. */
  readonly count: number;
  /** Any, if left out. */
  readonly theme?: ThemeName | undefined;
  /** Words to avoid, the oldest first. */
  readonly recent: readonly string[];
}

/** It stops looking once it has found so many. */
function hasSome(count: number, words: readonly string[], fits: (word: string) => boolean): boolean {
  let found = 0;
  return words.some((word) => fits(word) && ++found >= count);
}

/** Random words of one theme. Recent words come back only when the theme has no others, the oldest first. */
export function drawWords({ count, theme, recent }: DrawRequest, random: Random, themes: Themes = THEMES): Draw {
  const met = new Set(recent);
  const isUnmet = (word: string): boolean => !met.has(word);
  const withEnough = THEME_NAMES.filter((name) => hasSome(count, themes[name], isUnmet));
  const chosen = theme ?? pick(withEnough.length > 0 ? withEnough : THEME_NAMES, random);
  const words = shuffled(themes[chosen].filter(isUnmet), random, count);
  const repeats = words.length < count ? recent.filter((word) => themes[chosen].includes(word)) : [];
  return { theme: chosen, words: [...words, ...repeats].slice(0, count) };
}

/** A day's words. The seed fixes an order of the themes and of their words, which the days walk through. */
export function dailyWords(count: number, day: number, seed: number, themes: Themes = THEMES): Draw {
  const random = seededRandom(seed);
  const names = shuffled(THEME_NAMES, random);
  const theme = names[day % names.length] ?? pick(names, random);
  const order = shuffled(themes[theme], random);
  const first = (Math.floor(day / names.length) * count) % order.length;
  return { theme, words: [...order, ...order].slice(first, first + count) };
}
