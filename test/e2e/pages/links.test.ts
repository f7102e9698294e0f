import { once } from 'node:events';
import { describe, expect, test } from 'vitest';
import { HOUR, MINUTE } from '../../../src/clock.js';
import { LINK_LIFE, MOST_LINKS } from '../../../src/commands/pages/board-links.js';
import {
  addEvictingOldest,
  LARGEST_BODY,
  LINK_CONNECTIONS,
  PING_INTERVAL,
  PLAYER_MESSAGES,
  PLAYER_SOCKETS,
  REQUEST_TIME,
} from '../../../src/live/limits.js';
import { ManualClock } from '../../support/clock.js';
import { addressFor, startParlorWithPages } from '../../support/pages.js';
import { startDuel } from '../felli/helpers.js';
import * as kit from '../kit/helpers.js';
import { connect, openPage, pageOf, soon } from './page.js';

async function startAtDuel(options = {}) {
  const parlor = await startParlorWithPages(options);
  await startDuel(parlor.alice, parlor.bob, { style: 'text' });
  return parlor;
}

const reasonAt = async (address: string) => (await (await openPage(address)).ended()).reason;

describe('a link', () => {
  test("works only as it was given, and never as someone else's", async () => {
    const { alice, carol } = await startAtDuel();
    const address = await addressFor(carol);
    const altered = [
      address.replace(carol.id, alice.id),
      address.replace(/.$/, (last) => (last === 'A' ? 'B' : 'A')),
      address.replace('/0/', '/1/'),
      address.replace(/#.*/, ''),
    ];
    await addressFor(alice);
    for (const each of altered) expect(await reasonAt(each)).toBe('unknown-link');
    expect((await (await openPage(address)).send({ kind: 'resign' })).refusal.reason).toBe('bystander');
  });

  test('expires, also while its page is open', async () => {
    const { alice, clock } = await startAtDuel();
    const page = await pageOf(alice);
    await clock.advance(LINK_LIFE - 1);
    expect((await openPage(page.address)).snapshot.own).toEqual(['white']);
    await clock.advance(1);
    expect((await page.ended()).text).toBe(
      'This link has expired or is no longer valid. Use /play in Discord for a new one.',
    );
    expect(await reasonAt(page.address)).toBe('unknown-link');
  });

  test('to a challenge ends when that expires', async () => {
    const { alice, clock } = await startParlorWithPages();
    await alice.command('felli challenge');
    const page = await pageOf(alice);
    await clock.advance(HOUR);
    expect((await page.ended()).reason).toBe('expired');
  });

  test("makes way for its player's newer ones", async () => {
    const { alice } = await startAtDuel();
    const [oldest, next] = [await pageOf(alice), await addressFor(alice)];
    for (let count = 1; count < MOST_LINKS; count++) await addressFor(alice);
    expect((await oldest.ended()).reason).toBe('unknown-link');
    expect((await openPage(next)).snapshot.own).toEqual(['white']);
  });

  test.each(['running', 'finished'])('dies with /forget, as does the page of a %s game', async (stage) => {
    const parlor = await startAtDuel();
    const [hers, his] = [await pageOf(parlor.alice), await pageOf(parlor.bob)];
    if (stage === 'finished') await hers.send({ kind: 'resign' });
    await kit.forget(parlor.alice);
    expect([(await hers.ended()).reason, (await his.ended()).reason]).toEqual(['unknown-link', 'forgotten']);
    expect(await reasonAt(hers.address)).toBe('unknown-link');
    expect(await kit.keysOf(parlor, /^parlor-link/)).toEqual([expect.stringContaining(parlor.bob.id)]);
  });
});

describe('a socket', () => {
  test('is cut off if it says nothing, answers no ping, or says too much', async () => {
    const timers = new ManualClock();
    const { alice, bob } = await startAtDuel({ timers });
    const [deaf, well] = [await pageOf(alice, { autoPong: false }), await pageOf(bob)];
    const [silent, garbled] = [await connect(well.address), await connect(well.address)];
    garbled.socket.send('{');
    await garbled.closed;
    expect(garbled.heard).toMatchObject([{ kind: 'end', why: { reason: 'malformed' } }]);
    await timers.advance(REQUEST_TIME);
    await silent.closed;
    await Promise.all([once(well.socket, 'ping'), timers.advance(PING_INTERVAL)]);
    await well.send({ kind: 'claim' });
    await timers.advance(PING_INTERVAL);
    await deaf.closed;
    expect((await well.send({ kind: 'claim' })).refusal.reason).toBe('too-early');
    well.socket.send('x'.repeat(LARGEST_BODY + 1));
    expect(await well.closed).toBe(1009);
  });

  test('is cut off if it does not read, and holds nobody up', async () => {
    const { look } = kit.toyDuel().mode.game;
    const picture = async () => ({ name: 'board.png', data: Buffer.alloc(600_000), alt: 'A large board' });
    const { alice, bob } = await startParlorWithPages({
      services: { games: [kit.toyDuel({ look: { ...look, picture } })] },
    });
    await alice.command('toy hotseat', { style: 'text' });
    const [player, slow] = [await pageOf(alice), await pageOf(bob)];
    slow.socket.pause();
    for (let count = 0; count < 25; count++) await player.play('pass');
    slow.socket.resume();
    await slow.closed;
    expect(slow.snapshot.view.revision).toBeLessThan(player.snapshot.view.revision);
  });

  test("makes way for its player's newer ones, and a link opens only so many a minute", async () => {
    const { alice, bob, clock } = await startAtDuel();
    const first = await pageOf(alice);
    for (let count = 0; count < PLAYER_SOCKETS; count++) await openPage(first.address);
    expect((await first.ended()).reason).toBe('displaced');
    for (let count = PLAYER_SOCKETS + 1; count < LINK_CONNECTIONS; count++) await openPage(first.address);
    expect((await openPage(first.address)).heard).toEqual([]);
    expect((await pageOf(bob)).snapshot.own).toEqual(['black']);
    await clock.advance(MINUTE);
    expect((await openPage(first.address)).snapshot.own).toEqual(['white']);
  });

  test('that floods is refused and then cut off, which costs others nothing', async () => {
    const { alice, carol } = await startAtDuel();
    const [player, flooder] = [await pageOf(alice), await pageOf(carol)];
    const flood = () => Array.from({ length: PLAYER_MESSAGES }, () => flooder.say({ kind: 'beat' }));
    flood();
    expect((await flooder.send({ kind: 'claim' })).refusal.reason).toBe('too-many');
    flood();
    await flooder.closed;
    expect(await player.play('b2-c3')).toEqual({ notes: [] });
  });

  test('with a fresh link gets in amid bad ones', async () => {
    const parlor = await startAtDuel();
    const address = await addressFor(parlor.alice);
    const guesses = Array.from({ length: 100 }, (_, index) => reasonAt(address.replace(/.{4}$/, String(1000 + index))));
    const page = await openPage(address);
    expect([page.snapshot.own, [...new Set(await Promise.all(guesses))]]).toEqual([['white'], ['unknown-link']]);
  });

  test('is hung up on while the store is down, so that its page tries again', async () => {
    const parlor = await startAtDuel();
    const address = await addressFor(parlor.alice);
    await parlor.idle();
    parlor.faults.isDown = true;
    expect(await (await openPage(address)).ended()).toBeUndefined();
    parlor.faults.isDown = false;
    await soon(async () => (await openPage(address)).snapshot);
  });
});

test('the oldest connection makes way for a newcomer', () => {
  const held = new Set(['a']);
  expect([addEvictingOldest(held, 'b', 2), addEvictingOldest(held, 'c', 2), [...held]]).toEqual([
    undefined,
    'a',
    ['b', 'c'],
  ]);
});

test('a page is served compressed, under a strict policy', async () => {
  const address = await addressFor((await startAtDuel()).alice);
  const get = (encodings: string) => fetch(new URL('main.js', address), { headers: { 'accept-encoding': encodings } });
  const answers = await Promise.all(['gzip, br', 'gzip, br;q=0', 'identity'].map(get));
  expect(answers.map(({ headers }) => headers.get('content-encoding'))).toEqual(['br', 'gzip', null]);
  expect(new Set(await Promise.all(answers.map((answer) => answer.text()))).size).toBe(1);
  const { headers } = await fetch(address);
  expect(headers.get('content-security-policy')).toMatch(/^default-src 'self';.*frame-ancestors 'none'$/);
  expect(headers.get('referrer-policy')).toBe('no-referrer');
});
