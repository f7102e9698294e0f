import pg from 'pg';
import { describe, expect, test, vi } from 'vitest';
import { TIMING } from '../../src/store/backends/connection.js';
import { MAX_CALLS_IN_FLIGHT } from '../../src/store/backends/server.js';
import { startRelay } from '../support/relay.js';
import { freePort, STORE_PASSWORD, useServers } from '../support/servers.js';
import { notes, openNotes } from './notes.js';

const servers = useServers();
const timing = { ...TIMING, patience: 300, reconnect: 50 };
const shards = (first: number, last: number, count: number) => ({ timing, claim: { first, last, count } });
const isBack = (store) => vi.waitFor(() => store.ping(), 30_000);

describe.for(['redis', 'postgres'])('%s', (backend) => {
  const newUrl = (context) => servers.newUrl(backend, context);

  test('with its server away a call fails at once and is never applied, and the store comes back', async (context) => {
    const server = await servers[backend](context);
    const { store, write, read, ids, faults, logged } = await openNotes(await newUrl(context), { timing });
    await write('a', 'acknowledged');
    await store.locked(notes, 'a', async (note) => {
      await server.crash();
      await expect.poll(logged.text).toContain('The store server is away');
      await expect(note.save({ text: 'queued' })).rejects.toMatchObject({ fault: 'unavailable' });
    });
    await expect(read('a')).rejects.toMatchObject({ fault: 'unavailable' });
    await expect(ids()).rejects.toMatchObject({ fault: 'unavailable' });
    // Before even the next turn of the event loop.
    const turn = new Promise((resolve) => setImmediate(resolve, 'waited'));
    expect(await Promise.race([faults.backend.get('note:a').catch(() => 'failed'), turn])).toBe('failed');
    await server.start(context);
    await isBack(store);
    expect(await read('a')).toBe('acknowledged');
    expect(logged.text()).not.toContain(STORE_PASSWORD);
  });

  test('a scan that loses its server throws instead of ending early', async (context) => {
    const server = await servers[backend](context);
    const { store, write } = await openNotes(await newUrl(context));
    await Promise.all(Array.from({ length: 1200 }, (_, n) => write(`${n}`, 'x')));
    const scan = async () => {
      for await (const _id of store.ids(notes)) await server.crash();
    };
    await expect(scan()).rejects.toMatchObject({ fault: 'unavailable' });
  });

  test('a write that is stuck in the network is uncertain, and cannot undo a later one', async (context) => {
    const relay = await startRelay(await newUrl(context));
    const { store, write, read } = await openNotes(relay.url, { timing: { ...timing, stalled: 2000 } });
    let deliver = () => {};
    const stuck = store.locked(notes, 'a', (note) => {
      deliver = relay.cut();
      return note.save({ text: 'stuck' });
    });
    await expect(stuck).rejects.toMatchObject({ fault: 'uncertain' });
    relay.mend();
    await isBack(store);
    await write('a', 'later');
    deliver();
    await write('b', 'a round trip');
    expect(await read('a')).toBe('later');
  });

  test('calls that the server has not answered have a bound', async (context) => {
    const relay = await startRelay(await newUrl(context));
    const { read } = await openNotes(relay.url);
    relay.cut();
    for (let call = 0; call < MAX_CALLS_IN_FLIGHT; call++) read('a').catch(() => {});
    await expect(read('a')).rejects.toMatchObject({ fault: 'busy' });
  });

  test('shards share a store, unless their ranges overlap or their counts differ', async (context) => {
    const url = await newUrl(context);
    await Promise.all([openNotes(url, shards(0, 1, 4)), openNotes(url, shards(2, 2, 4))]);
    await expect(openNotes(url, shards(2, 3, 4))).rejects.toThrow('shard 2 of 4, and this one needs shards 2-3 of 4');
    await expect(openNotes(url, shards(7, 7, 8))).rejects.toThrow('the same PARLOR_SHARDS');
    await expect(openNotes(url, { timing })).rejects.toThrow('this one needs the whole store');
    await openNotes(url, shards(3, 3, 4));
    await openNotes(await newUrl(context), shards(0, 3, 4));
  });

  test('of processes that start together, exactly one gets in', async (context) => {
    const url = await newUrl(context);
    const starts = await Promise.allSettled([1, 2, 3].map(() => openNotes(url)));
    expect(starts.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected', 'rejected']);
  });

  test('a host that fell silent is replaced, and learns of it when it returns', async (context) => {
    const url = await newUrl(context);
    const relay = await startRelay(url);
    const onDisplaced = vi.fn();
    const silent = await openNotes(relay.url, { timing: { ...timing, heartbeat: 200, stalled: 1000 }, onDisplaced });
    relay.cut();
    const successor = await openNotes(url, { timing: { ...timing, patience: 10_000, abandoned: 1500 } });
    relay.mend();
    await expect.poll(() => onDisplaced.mock.calls[0]?.[0].message).toContain('Another Parlor process');
    await expect(silent.write('a', 'x')).rejects.toMatchObject({ fault: 'unavailable' });
    await successor.write('a', 'y');
  });

  test('a quiet process keeps its claim', async (context) => {
    const url = await newUrl(context);
    await openNotes(url, { timing: { ...timing, heartbeat: 100 } });
    const rival = openNotes(url, { timing: { ...timing, patience: 3500, abandoned: 3000 } });
    await expect(rival).rejects.toThrow('Another Parlor process');
  });

  test('a wrong password, a closed port and a mute server each stop the start in one line', async (context) => {
    const url = await newUrl(context);
    const closed = Object.assign(new URL(url), { port: await freePort() }).href;
    const relay = await startRelay(url, { isMute: true });
    for (const [badUrl, reason] of [
      [url.replace(STORE_PASSWORD, `${STORE_PASSWORD}2`), /password/],
      [closed, /ECONNREFUSED/],
      [relay.url, /No answer/],
    ]) {
      const error = await openNotes(badUrl, {
        timing: { ...timing, connect: badUrl === relay.url ? 100 : 5000 },
      }).catch((error) => error);
      expect(error).toMatchObject({ name: 'OperatorError', message: expect.stringMatching(reason) });
      expect(error.message).toMatch(/^The store at \w+:\/\/127[^\n]+ Check STORE_URL\.$/);
      expect(error.message).not.toContain(STORE_PASSWORD);
    }
  });
});

test('a Redis that can lose writes is warned of, and one that is full refuses them loudly', async (context) => {
  const redis = await servers.redis(context);
  context.onTestFinished(redis.crash);
  await redis.command('CONFIG', 'SET', 'appendfsync', 'everysec');
  const { write, read, logged } = await openNotes(await redis.newUrl());
  expect(logged.entries()).toMatchObject([{ level: 'warn', msg: expect.stringContaining('appendfsync everysec') }]);
  await redis.command('CONFIG', 'SET', 'maxmemory', '1');
  await expect(write('a', 'x')).rejects.toMatchObject({ fault: 'unavailable' });
  expect(await read('a')).toBeUndefined();
});

test('what keeps a server out of reach is logged once, not at each attempt', async (context) => {
  const redis = await servers.redis(context);
  context.onTestFinished(redis.crash);
  await redis.command('ACL', 'SETUSER', 'bot', 'on', `>${STORE_PASSWORD}`, '~*', '+@all');
  const { logged } = await openNotes((await redis.newUrl()).replace('//', '//bot'), { timing });
  await redis.command('ACL', 'DELUSER', 'bot');
  const refusals = () => logged.entries().filter(({ err }) => err?.message.includes('WRONGPASS'));
  await vi.waitUntil(() => refusals().length >= 3, 30_000);
  expect(refusals().slice(0, 3)).toMatchObject([{ level: 'warn' }, { level: 'debug' }, { level: 'debug' }]);
});

test('PostgreSQL calls off a write that waits too long, so it does not land later', async (context) => {
  const url = `${await servers.newUrl('postgres', context)}?statement_timeout=1000&application_name=other`;
  const { write, read } = await openNotes(url);
  const blocker = new pg.Client(url);
  await blocker.connect();
  await blocker.query('BEGIN; LOCK parlor IN SHARE MODE');
  await expect(write('a', 'x')).rejects.toMatchObject({ fault: 'unavailable' });
  await blocker.end();
  expect(await read('a')).toBeUndefined();
  await expect(openNotes(url, { timing })).rejects.toThrow('Another Parlor process');
});

test('a PostgreSQL database that cannot hold every alphabet is refused', async (context) => {
  const url = await (await servers.postgres(context)).newUrl("TEMPLATE template0 ENCODING 'LATIN1'");
  await expect(openNotes(url)).rejects.toThrow('UTF8');
});
