import english from '../../../locales/en/data/hangman-words.json' with { type: 'json' };

/** The themes of the word list. */
export const THEME_NAMES = [
  'animals',
  'food',
  'home',
  'nature',
  'jobs',
  'sport',
  'travel',
  'clothes',
  'science',
  'arts',
] as const;

/** One of {@link THEME_NAMES}. */
export type ThemeName = (typeof THEME_NAMES)[number];

/** One language's bundled words. */
export type Themes = Readonly<Record<ThemeName, readonly string[]>>;

/** Reads a language's `hangman-words.json`, which has lines of words for each theme. */
export function themesFrom(lines: Themes): Themes {
  const wordsOf = (name: ThemeName): readonly string[] => lines[name].flatMap((line) => line.split(' '));
  return Object.fromEntries(THEME_NAMES.map((name) => [name, wordsOf(name)])) as Themes;
}

/**
 * The English words, whose order decides the dailies. To be fair with four lives, each has 5 to 12 letters, at least
 * four different ones, at least two of E A R I O T, and at most one of J K Q V X Z. A test holds the list to this.
 */
export const THEMES: Themes = themesFrom(english);

/** The words that come with Parlor in one language. */
export interface Bundled {
  /** Such as `pt`. */
  readonly language: string;
  readonly themes: Themes;
}

export const ENGLISH_WORDS: Bundled = { language: 'en', themes: THEMES };
