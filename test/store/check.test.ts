import { readdirSync } from 'node:fs';
import pg from 'pg';
import { expect, test } from 'vitest';
import { checkStore } from '../../src/store/check.js';
import { scratchFolder } from '../support/scratch.js';
import { freePort, STORE_PASSWORD, useServers } from '../support/servers.js';
import { openNotes } from './notes.js';

const servers = useServers();

test.for(['sqlite', 'redis', 'postgres'])(
  'a check of %s tells how it is, beside a bot too',
  async (backend, context) => {
    const url = await servers.newUrl(backend, context);
    const problemsWith = async (key?: string) => (await checkStore({ url, key })).problems;
    const well = { problems: [], risks: [] };
    expect(await checkStore({ url, key: 'other' })).toMatchObject({ ...well, state: 'new', isInUse: false });
    const { store, write, faults } = await openNotes(url, { key: 'right' });
    expect(await checkStore({ url, key: 'right' })).toMatchObject({ ...well, state: 'empty', isInUse: true });
    await write('a', 'x');
    expect(await problemsWith('wrong')).toEqual([expect.stringContaining('STORE_KEY is not the key')]);
    expect(await problemsWith()).toEqual([expect.stringContaining('Set STORE_KEY')]);
    await faults.backend.set('_store', '{"format":2}');
    expect(await problemsWith()).toEqual([expect.stringContaining('newer release')]);
    await faults.backend.set('_restoring', '{}');
    expect(await problemsWith()).toEqual([expect.stringContaining('half of a backup')]);
    await store.close();
    await expect.poll(() => checkStore({ url })).toMatchObject({ state: 'filled', isInUse: false });
  },
);

test('a check creates no file, key or table', async (context) => {
  const folder = scratchFolder();
  const [redis, postgres] = [await servers.redis(context), await servers.newUrl('postgres', context)];
  const keysBefore = await redis.command('INFO', 'keyspace');
  for (const url of [`sqlite://${folder}/data/store`, await redis.newUrl(), postgres]) await checkStore({ url });
  const client = new pg.Client(postgres);
  await client.connect();
  const tables = await client.query("SELECT FROM pg_tables WHERE schemaname = 'public'").finally(() => client.end());
  expect([readdirSync(folder), await redis.command('INFO', 'keyspace'), tables.rowCount]).toEqual([[], keysBefore, 0]);
});

test('a check of a store that is away gives one line, and no password', async () => {
  const report = await checkStore({ url: `redis://:${STORE_PASSWORD}@127.0.0.1:${await freePort()}` });
  expect(report).toMatchObject({ state: 'unreachable', problems: [expect.stringMatching(/ECONNREFUSED.*STORE_URL/)] });
  expect(JSON.stringify(report)).not.toContain(STORE_PASSWORD);
});
