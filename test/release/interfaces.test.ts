// What could be typed or imported under a release still can be. Additions are free.
import { describe, expect, test } from 'vitest';
import { startParlorWithPages } from '../support/pages.js';
import { exportedBy } from './exported.js';
import { readFixtures } from './fixtures.js';

const valuesOf = (choices) => choices?.map(({ value }) => value);

/** A list that is left out allows everything. */
const allowsAll = (before, now) => !now || Boolean(before?.every((each) => now.includes(each)));

/** How a command, subcommand or option takes less than it did. */
function narrowings(before, now, path = `/${before.name}`): string[] {
  if (!now) return [`${path} is gone`];
  const isRaised = (limit) => (now[limit] ?? -Infinity) > (before[limit] ?? -Infinity);
  const isLowered = (limit) => (now[limit] ?? Infinity) < (before[limit] ?? Infinity);
  const optionOf = ({ options }, name) => options?.find((option) => option.name === name);
  const hasSubcommands = ({ options }) => Boolean(options?.some(({ type }) => type <= 2));
  const faults = {
    'has another type': now.type !== before.type,
    'has become required': now.required && !before.required,
    'has a new required option': now.options?.some(({ name, required }) => required && !optionOf(before, name)),
    'now needs a subcommand': hasSubcommands(now) && !hasSubcommands(before),
    'has lost a choice': !allowsAll(valuesOf(before.choices), valuesOf(now.choices)),
    'has lost its autocomplete': before.autocomplete && !now.autocomplete,
    'has a tighter limit': ['min_value', 'min_length'].some(isRaised) || ['max_value', 'max_length'].some(isLowered),
    'needs other permissions': now.default_member_permissions !== before.default_member_permissions,
    'is offered in fewer places': ['contexts', 'integration_types'].some((key) => !allowsAll(before[key], now[key])),
  };
  return [
    ...Object.keys(faults).flatMap((fault) => (faults[fault] ? `${path} ${fault}` : [])),
    ...(before.options ?? []).flatMap((old) => narrowings(old, optionOf(now, old.name), `${path} ${old.name}`)),
  ];
}

describe.each(readFixtures().filter(({ commands }) => commands))('since $name', ({ commands, exports }) => {
  test('every command takes all that it took', async () => {
    const registered = (await startParlorWithPages()).discord.commands.list();
    const today = new Map(registered.map((command) => [command.name, command]));
    expect(commands.flatMap((command) => narrowings(command, today.get(command.name)))).toEqual([]);
  });

  test.each(Object.keys(exports))('the entry %s exports every name that it did', async (entry) => {
    const today = await exportedBy(entry);
    for (const [sort, names] of Object.entries(exports[entry]))
      expect(names.filter((name) => !today[sort].includes(name))).toEqual([]);
  });
});
