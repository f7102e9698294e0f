import { z } from 'zod';

const LOCALES =
  'id da de en-GB en-US es-ES es-419 fr hr it lt hu nl no pl pt-BR ro fi sv-SE vi tr cs el bg ru uk hi th zh-CN ja zh-TW ko'.split(
    ' ',
  );

export type Localizations = Partial<Record<string, string>> | null | undefined;

export interface Translated {
  name: string;
  description?: string;
  name_localizations?: Localizations;
  description_localizations?: Localizations;
}

/** A translation keeps the limits of its field. */
export function localizationsOf(field: z.ZodType<string>): z.ZodOptional<z.ZodType<Localizations>> {
  return z.partialRecord(z.enum(LOCALES), field).nullable().optional();
}

/** Discord ignores a translation that equals the default. */
export function dropRepeats<Item extends Translated>(item: Item): Item {
  for (const field of ['name', 'description'] as const) {
    const translations = item[`${field}_localizations`] ?? {};
    for (const [locale, text] of Object.entries(translations)) if (text === item[field]) delete translations[locale];
  }
  return item;
}

/** The characters that count toward a command's limit: those of each field's longest variant. */
export function longestText({
  name,
  description = '',
  name_localizations,
  description_localizations,
}: Translated): number {
  const longest = (text: string, others: Localizations): number =>
    Math.max(text.length, ...Object.values(others ?? {}).map((other = '') => other.length));
  return longest(name, name_localizations) + longest(description, description_localizations);
}

/** No translated name is another's default name, or its name in the same locale. */
export function namesStayApart(items: Translated[]): boolean {
  return items.every((item) =>
    Object.entries(item.name_localizations ?? {}).every(([locale, name]) =>
      items.every((other) => other === item || (other.name !== name && other.name_localizations?.[locale] !== name)),
    ),
  );
}

export function withoutLocalizations(commands: object): object {
  return JSON.parse(JSON.stringify(commands, (key, value) => (key.endsWith('_localizations') ? undefined : value)));
}

/** A command, an option or a choice as a client in this locale shows it. Only a choice's name is translated. */
export function shownIn<Item extends Translated & { options?: Translated[]; choices?: Translated[] }>(
  locale: string,
  item: Item,
): Item {
  const { description, description_localizations, options, choices } = item;
  return {
    ...item,
    description: description_localizations?.[locale] ?? description,
    description_localizations: undefined,
    options: options?.map((option) => shownIn(locale, option)),
    choices: choices?.map(({ name, name_localizations, ...choice }) => ({
      ...choice,
      name: name_localizations?.[locale] ?? name,
    })),
  };
}
