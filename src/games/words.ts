// What players read is kept in catalogues of ICU messages, and is put into a language only when it is shown.
import { type Formatters, IntlMessageFormat } from 'intl-messageformat';

/** Something to say, in no language yet. It is plain JSON. */
export interface Phrase<Key extends string = string> {
  /** Where a translation has it, such as `felli.hint.title`. */
  readonly key: Key;
  /** The ICU message in English, which also stands in where a translation has none. */
  readonly english: string;
  /** The values of its placeholders. */
  readonly args?: Args | undefined;
}

/** Items that a language joins in its own way, as in "a, b or c". */
export type List = { readonly or: readonly (string | Phrase)[] } | { readonly and: readonly (string | Phrase)[] };

/** Languages such as `es`, or scripts such as `Cyrl`, which each language has its own names for. */
export type Named =
  { readonly language: string } | { readonly languages: readonly string[] } | { readonly scripts: readonly string[] };

/** The values of a message's placeholders, by name. */
export type Args = Readonly<Record<string, string | number | Phrase | List | Named>>;

/** Puts a phrase into one language. Code calls it `t`. */
export interface Language {
  (phrase: Phrase, args?: Args): string;
  /** Its BCP 47 tag. */
  readonly tag: string;
}

/** ICU messages, in groups. A list is the lines of one message. */
export interface Messages {
  readonly [name: string]: string | readonly string[] | Messages;
}

/** The shape of some {@link Messages}, with a phrase for each. */
export type Catalogue<Source, Path extends string> = {
  readonly [Name in keyof Source & string]: Source[Name] extends string | readonly string[]
    ? Phrase<`${Path}.${Name}`>
    : Catalogue<Source[Name], `${Path}.${Name}`>;
};

const isMessage = (entry: Messages[string]): entry is string | readonly string[] =>
  typeof entry === 'string' || Array.isArray(entry);

/** The phrases of a game, from its English messages. Their keys start with `name`. */
export function catalogue<Name extends string, Source extends Messages>(
  name: Name,
  english: Source,
): Catalogue<Source, Name> {
  const entries = Object.entries(english).map(([own, entry]) => {
    const key = `${name}.${own}`;
    return [own, isMessage(entry) ? { key, english: [entry].flat().join('\n') } : catalogue(key, entry)];
  });
  return Object.fromEntries(entries);
}

/** A phrase with its placeholders filled, to be said later or inside another. */
export function phrase({ key, english }: Phrase, args: Args): Phrase {
  return { key, english, args };
}

/** Every board counts lives, letters or points, and the platform takes microseconds over each number. */
function formattersOf(tag: string): Formatters {
  const [numbers, plurals] = [new Intl.NumberFormat(tag), new Intl.PluralRules(tag)];
  const forms: Intl.LDMLPluralRule[] = [];
  const figures: string[] = [];
  const format = (count: number): string => figures[count] ?? numbers.format(count);
  const select = (count: number): Intl.LDMLPluralRule => forms[count] ?? plurals.select(count);
  for (let count = 0; count < 100; count++) {
    forms.push(select(count));
    figures.push(format(count));
  }
  return {
    getNumberFormat: (_, options) =>
      options ? new Intl.NumberFormat(tag, options as Intl.NumberFormatOptions) : ({ format } as Intl.NumberFormat),
    getPluralRules: (_, options) =>
      options?.type === 'ordinal' ? new Intl.PluralRules(tag, options) : ({ select } as Intl.PluralRules),
    getDateTimeFormat: (_, options) => new Intl.DateTimeFormat(tag, options),
  };
}

const ENGLISH_TAG = 'en-GB';

/** A language whose ICU message for each phrase comes from `messageOf`, or else is the English. A missing argument throws. */
export function createLanguage(tag: string, messageOf: (phrase: Phrase) => string | undefined): Language {
  /** A message with no placeholder is kept as its text. */
  const formats = new Map<string, IntlMessageFormat | string>();
  const options = { ignoreTag: true, formatters: formattersOf(tag) };
  const lists = {
    or: new Intl.ListFormat(tag, { type: 'disjunction' }),
    and: new Intl.ListFormat(tag, { type: 'conjunction' }),
  };
  const nameOf = (type: 'language' | 'script', code: string): string =>
    new Intl.DisplayNames(tag, { type }).of(code) ?? code;
  const item = (value: string | Phrase): string => (typeof value === 'string' ? value : say(value));

  function spelt(value: Args[string]): string | number {
    if (typeof value !== 'object') return value;
    if ('language' in value) return nameOf('language', value.language);
    if ('languages' in value) return lists.and.format(value.languages.map((code) => nameOf('language', code)));
    if ('scripts' in value) return lists.and.format(value.scripts.map((code) => nameOf('script', code)));
    if ('or' in value) return lists.or.format(value.or.map(item));
    return 'and' in value ? lists.and.format(value.and.map(item)) : say(value);
  }

  function prepare(message: string, isOwn: boolean): IntlMessageFormat | string {
    // By Russian rules, English would have "21 life".
    const format = isOwn
      ? new IntlMessageFormat(message, tag, undefined, options)
      : new IntlMessageFormat(message, ENGLISH_TAG, undefined, { ignoreTag: true });
    const prepared = message.includes('{') ? format : String(format.format());
    formats.set(message, prepared);
    return prepared;
  }

  function say(phrase: Phrase, args = phrase.args): string {
    const own = messageOf(phrase);
    const message = own ?? phrase.english;
    const format = formats.get(message) ?? prepare(message, own !== undefined);
    if (typeof format === 'string') return format;
    const values: Record<string, string | number> = {};
    for (const name in args) values[name] = spelt(args[name] as Args[string]);
    let text = '';
    for (const part of format.formatToParts(values)) text += part.value;
    return text;
  }

  return Object.assign(say, { tag });
}

/** The language that catalogues are written in. */
export const ENGLISH: Language = createLanguage(ENGLISH_TAG, ({ english }) => english);

/** Text as it is compared with what a player types. Whether an i has its dot depends on the keyboard. */
export function folded(text: string): string {
  return text
    .trim()
    .toLowerCase()
    .replace(/i\u0307|ı/g, 'i');
}
