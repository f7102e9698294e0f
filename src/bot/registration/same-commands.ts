import { isDeepStrictEqual } from 'node:util';

/** Discord adds ids and versions to what it was sent, and leaves out defaults, so only these are compared. */
const FIELDS = [
  'type',
  'name',
  'description',
  'value',
  'options',
  'choices',
  'required',
  'autocomplete',
  'min_value',
  'max_value',
  'min_length',
  'max_length',
  'default_member_permissions',
];
const TRANSLATIONS = ['name_localizations', 'description_localizations'];

function isSet(field: unknown): boolean {
  return Array.isArray(field) ? field.length > 0 : field !== undefined && field !== null && field !== false;
}

/** Discord ignores a translation that is the same as the default. */
function translationsIn(part: object): [string, unknown][] {
  return TRANSLATIONS.flatMap((field) => {
    const translations = Reflect.get(part, field) ?? {};
    const usual = Reflect.get(part, field.replace('_localizations', ''));
    return Object.entries(translations).flatMap(([locale, text]): [string, unknown][] =>
      isSet(text) && text !== usual ? [[`${field} ${locale}`, text]] : [],
    );
  });
}

function comparable(value: unknown, fields: readonly string[]): unknown {
  if (Array.isArray(value)) return value.map((item) => comparable(item, fields));
  if (typeof value !== 'object' || value === null) return value;
  const kept = Object.entries(value).filter(([name, field]) => fields.includes(name) && isSet(field));
  return Object.fromEntries([
    ...kept.map(([name, field]) => [name, comparable(field, fields)]),
    ...translationsIn(value),
  ]);
}

function byName<Named extends { name: string }>(commands: readonly Named[]): Named[] {
  return commands.toSorted((a, b) => a.name.localeCompare(b.name));
}

/** Whether two lists of commands say the same, in the usual fields and in `moreFields`. */
export function areSameCommands(
  one: readonly { name: string }[],
  other: readonly { name: string }[],
  moreFields: readonly string[],
): boolean {
  const fields = [...FIELDS, ...moreFields];
  return isDeepStrictEqual(comparable(byName(one), fields), comparable(byName(other), fields));
}
