import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { describe, expect, test } from 'vitest';
import { DAY } from '../../src/clock.js';
import { PAGE_SIZE } from '../../src/store/backend.js';
import { ManualClock } from '../support/clock.js';
import { useServers } from '../support/servers.js';
import { notes, openNotes } from './notes.js';

const servers = useServers();

describe.for(['sqlite', 'redis', 'postgres'])('%s', (backend) => {
  const newUrl = (context) => servers.newUrl(backend, context);

  test('keeps any text through a restart, and forgets what is removed', async (context) => {
    const url = await newUrl(context);
    const text = `кошка İ 🐈 \0 \ud800 :base64: "\\' ${'x'.repeat(1_000_000)}`;
    const before = await openNotes(url);
    await Promise.all([before.write('g1/2', text), before.write('g1/3', 'gone')]);
    await before.remove('g1/3');
    await before.remove('g1/never');
    await before.store.close();
    const after = await openNotes(url);
    expect((await after.read('g1/2')) === text).toBe(true);
    expect(await after.read('g1/3')).toBeUndefined();
    expect(after.logged.text()).toBe('');
  });

  test('loses none of 50 simultaneous changes to one key', async (context) => {
    const { append, read } = await openNotes(await newUrl(context));
    await Promise.all(Array.from({ length: 50 }, () => append('a', 'x')));
    expect(await read('a')).toHaveLength(50);
  });

  test('lists ids by a literal prefix, within their kind', async (context) => {
    const { store, write, ids } = await openNotes(await newUrl(context));
    const all = ['G1/1', 'c1/1', 'g%/1', 'g*/1', 'g1/', 'g1/1', 'g1/é', 'g10/1', 'g[1]/1', 'g_/1'];
    await Promise.all(all.map((id) => write(id, 'x')));
    await store.locked({ ...notes, name: 'note-book' }, 'g1/9', (book) => book.save({ text: 'x' }));
    expect(await ids()).toEqual(all);
    expect(await ids('g1/')).toEqual(['g1/', 'g1/1', 'g1/é']);
    for (const prefix of ['g%', 'g*', 'g[1]', 'g_']) expect(await ids(prefix)).toEqual([`${prefix}/1`]);
  });

  test('a scan passes corrupt values, and misses and harms nothing that is rewritten meanwhile', async (context) => {
    const { store, write, remove, ids, faults } = await openNotes(await newUrl(context));
    const all = Array.from({ length: 2 * PAGE_SIZE + 1 }, (_, n) => String(n).padStart(4, '0'));
    await Promise.all(all.map((id) => faults.backend.set(`note:${id}`, '{"expires":1,')));
    const seen: string[] = [];
    for await (const id of store.ids(notes)) {
      if (seen.push(id) % 100 > 0) continue;
      await faults.backend.delete(`note:${id}`);
      await write(id, 'x');
      await remove(id);
      await write(id, 'y');
    }
    expect(seen.sort()).toEqual(all);
    expect(await ids()).toEqual(all);
  });

  test('sets a corrupt document aside for a week, and leaves a newer one', async (context) => {
    const [url, clock] = [await newUrl(context), new ManualClock()];
    const first = await openNotes(url, { clock });
    await first.faults.backend.set('note:corrupt', '');
    await first.faults.backend.set('note:newer', '{"version":2,"data":0}');
    await expect(first.read('corrupt')).rejects.toMatchObject({ fault: 'corrupt' });
    await expect(first.read('newer')).rejects.toMatchObject({ fault: 'newer' });
    expect(await first.ids()).toEqual(['newer']);
    await first.store.close();
    const copyAfter = async (days: number) => {
      await clock.advance(days * DAY);
      const { store, faults } = await openNotes(url, { clock });
      return faults.backend.get(first.logged.entries()[0].movedTo).finally(() => store.close());
    };
    expect([await copyAfter(6), await copyAfter(1)]).toEqual(['', undefined]);
  });

  test('encrypts values, and a wrong or missing key stops the start and harms nothing', async (context) => {
    const url = await newUrl(context);
    const { store, write, faults } = await openNotes(url, { key: 'right' });
    await write('a', 'walrus');
    expect(await faults.backend.get('note:a')).toMatch(/^aes1:\w{12}:[\w+/=]+$/);
    await store.close();
    await expect(openNotes(url, { key: 'wrong' })).rejects.toThrow('STORE_KEY is not the key');
    await expect(openNotes(url)).rejects.toThrow('Set STORE_KEY');
    expect(await (await openNotes(url, { key: 'right' })).read('a')).toBe('walrus');
  });

  test('refuses a second process, and lets the next in right after kill -9', async (context) => {
    const url = await newUrl(context);
    const script = `
      import { createLog } from './dist/log.js';
      import { openStore } from './dist/store/open.js';
      await openStore({ url: process.argv[1], log: createLog('silent') });
      await new Promise((resolve) => setTimeout(resolve, 100));
      gc();
      console.log('open');
      process.stdin.resume().on('end', process.exit);`;
    const holder = spawn(process.execPath, ['--expose-gc', '--input-type=module', '-e', script, url]);
    context.onTestFinished(() => void holder.kill('SIGKILL'));
    await once(holder.stdout, 'data');
    await expect(openNotes(url)).rejects.toThrow(/^Another Parlor process is using .* Stop it first/);
    holder.kill('SIGKILL');
    await once(holder, 'exit');
    await (await openNotes(url)).write('a', 'x');
  });
});
