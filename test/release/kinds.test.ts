import { expect, test } from 'vitest';
import { OWN_KINDS } from '../../src/tables/unplugged.js';
import { LEDGERS } from '../support/games.js';
import { startParlor } from '../support/parlor.js';
import { keyFor, openCopy, readFixtures } from './fixtures.js';

test('some fixture holds every kind of document, in the version that is written now', async () => {
  const [stored, modes] = [[], []];
  for (const fixture of readFixtures().filter(({ name }) => !keyFor(name))) {
    const parlor = await openCopy(fixture);
    for (const [key, text] of await parlor.stored()) {
      const { version, data } = JSON.parse(text);
      stored.push(`${key.split(':')[0]} ${version}`);
      modes.push(`${key.split(':')[0]} ${data?.tableVersion}`);
    }
  }
  const kinds = Object.values(LEDGERS).flatMap(({ sheet, shelf }) => [sheet, shelf]);
  const { rooms } = await (await startParlor()).services.tables.holdings();
  kinds.push(...OWN_KINDS, ...rooms.flatMap(({ kind, archive }) => [kind, archive.kind]));
  // A link never finishes.
  const written = kinds.filter(({ name }) => name !== 'parlor-link-finished');
  expect(written.map(({ name, version }) => `${name} ${version}`).filter((kind) => !stored.includes(kind))).toEqual([]);
  // A mode's own version is inside its rooms.
  expect(modes).toEqual(expect.arrayContaining(rooms.map(({ mode }) => `${mode.name} ${mode.version}`)));
});
