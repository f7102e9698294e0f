// Adds each language's descriptions and choices to the commands. The names of commands and options stay as they are.
import type { Command } from '../../commands/command.js';
import type { Services } from '../../commands/services.js';
import { loadLanguage } from '../../locales.js';

/** Of a command's names, descriptions and values, each counted in its longest language. */
const MOST_CHARACTERS = 8000;

type Translations = Readonly<Record<string, string | null>> | null;

/** A command, an option or a choice. */
interface Part {
  readonly name: string;
  readonly value?: string | number;
  readonly description?: string;
  readonly name_localizations?: Translations;
  readonly description_localizations?: Translations;
  readonly options?: readonly Part[];
  readonly choices?: readonly Part[];
}

/** What a game has translated by itself is left as it is. */
function translated<Own extends Part>(part: Own, other: Part | undefined, locales: readonly string[]): Own {
  const field = part.value === undefined ? 'description' : 'name';
  const text = other?.[field];
  const given = part[`${field}_localizations`];
  const added = text === undefined || text === part[field] ? [] : locales.map((locale) => [locale, text]);
  const each = (parts: readonly Part[], others: readonly Part[] = [], key: 'name' | 'value'): Part[] =>
    parts.map((one) =>
      translated(
        one,
        others.find((another) => another[key] === one[key]),
        locales,
      ),
    );
  return {
    ...part,
    ...(added.length > 0 && { [`${field}_localizations`]: { ...Object.fromEntries(added), ...given } }),
    ...(part.options && { options: each(part.options, other?.options, 'name') }),
    ...(part.choices && { choices: each(part.choices, other?.choices, 'value') }),
  };
}

function sizeOf(part: Part): number {
  const longest = (usual = '', others?: Translations): number =>
    Math.max(usual.length, ...Object.values(others ?? {}).map((text) => text?.length ?? 0));
  const own =
    longest(part.name, part.name_localizations) +
    longest(part.description, part.description_localizations) +
    String(part.value ?? '').length;
  return [...(part.options ?? []), ...(part.choices ?? [])].reduce((sum, inner) => sum + sizeOf(inner), own);
}

/** A translation that Discord would refuse is left out, so that the command is still there in English. */
export function translateCommands<Definition extends Part>(
  definitions: readonly Definition[],
  commands: readonly Command[],
  { languages, games, log }: Pick<Services, 'languages' | 'games' | 'log'>,
): Definition[] {
  let all = [...definitions];
  for (const { tag, discordLocales } of languages.filter((each) => each.tag !== 'en')) {
    // Not `services.language`, which would keep every language in memory.
    const t = loadLanguage(tag, games);
    all = all.map((definition) => {
      const command = commands.find(({ name }) => name === definition.name);
      try {
        const next = translated(definition, command?.definition(t).toJSON(), discordLocales);
        if (sizeOf(next) > MOST_CHARACTERS) throw new RangeError(`It would have over ${MOST_CHARACTERS} characters`);
        return next;
      } catch (err) {
        log.warn({ err, command: definition.name, language: tag }, "A command's translation is left out");
        return definition;
      }
    });
  }
  return all;
}
