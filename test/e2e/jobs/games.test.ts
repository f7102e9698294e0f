import { describe, expect, test } from 'vitest';
import { DAY, HOUR, MINUTE, SECOND } from '../../../src/clock.js';
import { CHANNELS, channel, labelsOf } from '../../../src/playground/index.js';
import { startParlor } from '../../support/parlor.js';
import { startDuel } from '../felli/helpers.js';
import { keysOf, linkOf, outage, pass } from './helpers.js';

const TEXT = { style: 'text' };
const entriesOn = (message): string[] => message.embeds[0].description.split('\n\n');
const linksOn = (message): string[] => message.embeds[0].description.match(/https:\S+/g) ?? [];
const listOf = async (actor) => (await actor.command('games')).message;

describe('/games', () => {
  test('lists own turns first and then by deadline, each with its time and a link, also after a restart', async () => {
    const parlor = await startParlor();
    const { alice, bob, clock } = parlor;
    const at = (wait: number) => `<t:${(clock.now() + wait) / SECOND}:R>`;
    const duelIn = (name, white, black, length) =>
      startDuel(white.in(channel(name)), black.in(channel(name)), { ...TEXT, clock: length });
    const theirsLate = await duelIn('one', bob, alice, '1d');
    const ownLate = await duelIn('two', alice, bob, '3d');
    const theirsSoon = await duelIn('three', bob, alice, '5m');
    const ownSoon = await duelIn('four', alice, bob, '1h');
    const { message: hangman } = await alice.in(CHANNELS.thread).command('hangman start');
    await outage(parlor);
    const list = await listOf(alice);
    expect([list.private, list.embeds[0].title]).toEqual([true, 'Your 5 running games']);
    expect(entriesOn(list).map((entry) => [entry.includes('your turn'), entry.split('\n').at(-1)])).toEqual([
      [true, `Deadline ${at(HOUR)} · ${linkOf(ownSoon)}`],
      [true, `Deadline ${at(3 * DAY)} · ${linkOf(ownLate)}`],
      [false, `Deadline ${at(5 * MINUTE)} · ${linkOf(theirsSoon)}`],
      [false, `Deadline ${at(DAY)} · ${linkOf(theirsLate)}`],
      [false, `Closes ${at(7 * DAY)} · ${linkOf(hangman)}`],
    ]);
  });

  test("leaves out other servers, DMs, other players' games and whatever has ended", async () => {
    const parlor = await startParlor();
    const { alice, bob, carol } = parlor;
    for (const place of [CHANNELS.secondServer, CHANNELS.games]) await alice.in(place).command('felli hotseat', TEXT);
    const { message: inDm } = await alice.in(CHANNELS.dm).command('felli hotseat', TEXT);
    await alice.in(CHANNELS.games).command('felli resign');
    await startDuel(bob, carol, TEXT);
    await bob.command('felli daily', TEXT);
    await alice.command('felli challenge', TEXT);
    await pass(parlor, HOUR);
    expect((await listOf(alice)).embeds[0].title).toBe('You have no running game');
    expect(linksOn(await listOf(alice.in(CHANNELS.dm)))).toEqual([linkOf(inDm)]);
  });

  test("counts a challenge as its guest's turn, and follows a board that moves", async () => {
    const { alice, bob, idle } = await startParlor();
    const { message: offer } = await alice.command('felli challenge', { ...TEXT, opponent: bob.player });
    await idle();
    const lists = [await listOf(alice), await listOf(bob)];
    expect(lists.map((list) => [entriesOn(list)[0].includes('your turn'), ...linksOn(list)])).toEqual([
      [false, linkOf(offer)],
      [true, linkOf(offer)],
    ]);
    await bob.press(offer, 'Accept');
    const { message } = await bob.command('felli board');
    await idle();
    expect(linksOn(await listOf(alice))).toEqual([linkOf(message)]);
  });

  test('lists unfinished dailies from any channel, with no link to their private boards', async () => {
    const { alice } = await startParlor();
    for (const game of ['felli', 'hangman']) await alice.in(CHANNELS.games).command(`${game} daily`, TEXT);
    const list = await listOf(alice);
    expect([entriesOn(list), linksOn(list)]).toEqual([Array(2).fill(expect.stringMatching(/daily.*<t:/is)), []]);
  });

  test('pages, and keeps the page when reminders are switched', async () => {
    const parlor = await startParlor();
    const { alice } = parlor;
    const links = [];
    for (let index = 0; index < 10; index++) {
      links.push(linkOf((await alice.in(channel(`room ${index}`)).command('felli hotseat', TEXT)).message));
      await pass(parlor, SECOND);
    }
    const list = await listOf(alice);
    const [later] = labelsOf(list);
    expect(linksOn(list)).toEqual(links.slice(0, 8));
    expect(linksOn((await alice.press(list, later)).updated)).toEqual(links.slice(8));
    const { updated } = await alice.press(list, 'Turn reminders off');
    expect(linksOn(updated)).toEqual(links.slice(8));
    expect(linksOn((await alice.press(list, labelsOf(updated)[0])).updated)).toEqual(links.slice(0, 8));
  });

  test.each([
    ['is from a newer release', '{"version":99,"data":{}}'],
    ['is corrupt', 'scrambled'],
  ])("is not held up by someone else's room that %s", async (_what, text) => {
    const parlor = await startParlor({ expectErrors: true });
    const { alice, bob, faults } = parlor;
    await bob.in(CHANNELS.games).command('felli hotseat', TEXT);
    await parlor.idle();
    await faults.backend.set((await keysOf(parlor, 'felli'))[0], text);
    const { message } = await alice.command('felli hotseat', TEXT);
    await parlor.idle();
    expect((await alice.command('games')).text).toContain(linkOf(message));
  });
});
