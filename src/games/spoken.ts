/** A language that Parlor speaks. */
export interface Spoken {
  /** The name of its folder in `locales`, such as `pt-BR`. */
  readonly tag: string;
  readonly discordLocales: readonly string[];
}

/** What a web page is sent of one language. */
export interface PageWords {
  readonly tag: string;
  /** By key. */
  readonly messages: Readonly<Record<string, string>>;
}

/** `pt-BR` is written as `pt` is. */
export const languageOf = (locale: string): string => locale.toLowerCase().replace(/[-_].*/s, '');

/** The tag of the language for a Discord locale, a stored tag or a browser's, such as `de-AT`. */
export function closestTo(locale: string, spoken: readonly Spoken[]): string | undefined {
  const exact = spoken.find(({ tag, discordLocales }) => tag === locale || discordLocales.includes(locale));
  return (exact ?? spoken.find(({ tag }) => languageOf(tag) === languageOf(locale)))?.tag;
}
