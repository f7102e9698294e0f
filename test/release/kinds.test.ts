import { expect, test } from 'vitest';
import { keepers } from '../../src/tables/keepers.js';
import { LEDGERS } from '../../src/tables/standings/ledgers.js';
import { startParlor } from '../support/parlor.js';
import { keyFor, openCopy, readFixtures } from './fixtures.js';

test('some fixture holds every kind of document, in the version that is written now', async () => {
  const stored = [];
  for (const fixture of readFixtures().filter(({ name }) => !keyFor(name))) {
    const parlor = await openCopy(fixture);
    for (const [key, text] of await parlor.stored()) stored.push(`${key.split(':')[0]} ${JSON.parse(text).version}`);
  }
  const kinds = Object.values(LEDGERS).flatMap(({ sheet, shelf }) => [sheet, shelf]);
  for (const keeper of keepers((await startParlor()).services))
    await keeper.sweep(async (kind) => void kinds.push(kind));
  expect(stored).toEqual(
    expect.arrayContaining([...kinds.map(({ name, version }) => `${name} ${version}`), 'settings 1', 'daily-seed 1']),
  );
});
