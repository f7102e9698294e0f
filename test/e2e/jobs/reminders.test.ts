import { describe, expect, test } from 'vitest';
import { DAY, HOUR, MINUTE, SECOND } from '../../../src/clock.js';
import { CHANNELS, textOf } from '../../../src/playground/index.js';
import { startParlor } from '../../support/parlor.js';
import { startDuel, startSolo } from '../felli/helpers.js';
import { channelCalls, forget, keysOf, linkOf, noticesIn, outage, pass, pingedIn, STOP } from './helpers.js';

const TEXT = { style: 'text' };

async function startWithDuel(options = {}) {
  const parlor = await startParlor();
  return Object.assign(parlor, { board: await startDuel(parlor.alice, parlor.bob, { ...TEXT, ...options }) });
}

describe("a turn's ping", () => {
  test('comes by the last token after two minutes, with a link, and not again after a restart', async () => {
    const parlor = await startWithDuel();
    const { alice, board } = parlor;
    await pass(parlor, 2 * MINUTE - 1);
    expect(noticesIn(parlor)).toEqual([]);
    await pass(parlor, 1);
    expect(noticesIn(parlor).map(({ content, pings }) => [content, pings])).toEqual([
      [`<@${alice.player.id}>, it is your turn in Felli: ${linkOf(board)}`, [alice.player.id]],
    ]);
    await outage(parlor);
    await pass(parlor, HOUR);
    expect([pingedIn(parlor), channelCalls(parlor)]).toEqual([[alice.player.id], []]);
  });

  test('goes only to the player who lets a turn wait', async () => {
    const parlor = await startWithDuel();
    const { alice, bob, board } = parlor;
    await pass(parlor, MINUTE);
    await alice.press(board, 'b2-c3');
    await pass(parlor, MINUTE);
    expect(pingedIn(parlor)).toEqual([]);
    await pass(parlor, MINUTE);
    expect(pingedIn(parlor)).toEqual([bob.player.id]);
    await bob.press(board, 'd4xb2');
    await alice.command('felli resign');
    await pass(parlor, HOUR);
    expect(pingedIn(parlor)).toEqual([bob.player.id]);
  });

  test('keeps its time through a restart, and comes through the channel once however many follow', async () => {
    const parlor = await startWithDuel();
    await outage(parlor, 2 * MINUTE - SECOND);
    expect(noticesIn(parlor)).toEqual([]);
    await pass(parlor, SECOND);
    expect(parlor.discord.channelPosts().map(textOf)).toEqual([expect.stringContaining(linkOf(parlor.board))]);
    for (const downFor of [0, MINUTE, HOUR]) {
      await outage(parlor, downFor);
      await pass(parlor, MINUTE);
    }
    expect([pingedIn(parlor), channelCalls(parlor)]).toEqual([[parlor.alice.player.id], [200]]);
  });

  test('comes through the channel once the token has run out', async () => {
    const parlor = await startWithDuel();
    await pass(parlor, 15 * MINUTE);
    expect([pingedIn(parlor), channelCalls(parlor)]).toEqual([[parlor.alice.player.id], [200]]);
  });

  test('comes through the channel if Discord refuses the token', async () => {
    const parlor = await startWithDuel();
    parlor.discord.inject({ error: 10015, on: 'followUp' });
    await pass(parlor, 2 * MINUTE);
    expect([pingedIn(parlor), channelCalls(parlor)]).toEqual([[parlor.alice.player.id], [200]]);
  });

  test('comes once if a post counts although Discord answers with a server error', async () => {
    const parlor = await startWithDuel();
    parlor.discord.inject({ error: 502, afterEffect: true, on: 'channelPost' });
    await outage(parlor, HOUR);
    expect([pingedIn(parlor), channelCalls(parlor)]).toEqual([[parlor.alice.player.id], [502, 200]]);
  });

  test('waits for a store that is away, and then comes once', async () => {
    const parlor = await startWithDuel();
    await pass(parlor, MINUTE);
    parlor.faults.failWrite();
    await pass(parlor, MINUTE);
    expect(pingedIn(parlor)).toEqual([]);
    await pass(parlor, 5 * MINUTE);
    expect(pingedIn(parlor)).toEqual([parlor.alice.player.id]);
  });

  test('is not for solo and hot-seat games', async () => {
    const parlor = await startParlor();
    await startSolo(parlor.alice, TEXT);
    await parlor.bob.command('felli hotseat', TEXT);
    for (const wait of [2 * MINUTE, 22 * HOUR, 2 * HOUR]) await pass(parlor, wait);
    expect(noticesIn(parlor)).toEqual([]);
  });
});

describe('the clock', () => {
  test.each([
    ['1d', DAY],
    ['3d', 3 * DAY],
  ])('of %s brings one warning two hours before the deadline, and one word of the claim', async (clock, length) => {
    const parlor = await startWithDuel({ clock });
    const { alice, bob, board } = parlor;
    const deadline = parlor.clock.now() + length;
    const later = () =>
      noticesIn(parlor)
        .map(({ content, pings }) => [pings, content])
        .slice(1);
    await pass(parlor, 2 * MINUTE);
    await pass(parlor, length - 2 * HOUR - 2 * MINUTE - 1);
    expect(later()).toEqual([]);
    await pass(parlor, 1);
    const warning = [
      [alice.player.id],
      expect.stringContaining(`runs out <t:${deadline / SECOND}:R>: ${linkOf(board)}`),
    ];
    expect(later()).toEqual([warning]);
    await outage(parlor, 2 * HOUR - 1);
    expect(later()).toEqual([warning]);
    await pass(parlor, 1);
    await outage(parlor, HOUR);
    await pass(parlor, DAY);
    expect(later()).toEqual([warning, [[bob.player.id], expect.stringContaining('**Claim win**')]]);
    await bob.press(board, 'Claim win');
    expect((await bob.command('games')).text).toContain('no running game');
  });

  test.each(['5m', '1h'])('of %s brings neither', async (clock) => {
    const parlor = await startWithDuel({ clock });
    for (const wait of [2 * MINUTE, 3 * MINUTE, 55 * MINUTE, 21 * HOUR, 2 * HOUR]) await pass(parlor, wait);
    expect(noticesIn(parlor).map(textOf)).toEqual([expect.stringContaining('it is your turn')]);
  });

  test('starts again with a move, which calls off the claim', async () => {
    const parlor = await startWithDuel();
    const { alice, bob, board } = parlor;
    await pass(parlor, 23 * HOUR);
    await alice.press(board, 'b2-c3');
    await pass(parlor, 2 * HOUR);
    expect(noticesIn(parlor).map(({ content }) => content)).toEqual([
      expect.stringContaining(`<@${alice.player.id}>, your time`),
      expect.stringContaining(`<@${bob.player.id}>, it is your turn`),
    ]);
  });
});

describe('after an outage', () => {
  test.each([
    ['5m', 5 * MINUTE, []],
    ['1d', 21 * HOUR, ['it is your turn']],
    ['1d', 23 * HOUR, ['runs out']],
    ['1d', 2 * DAY, ['Claim win']],
    ['1d', 7 * DAY, []],
  ])('a clock of %s that ran for %i ms brings only what still has a point', async (clock, downFor, said) => {
    const parlor = await startWithDuel({ clock });
    await outage(parlor, downFor);
    await pass(parlor, MINUTE);
    expect(noticesIn(parlor).map(textOf)).toEqual(said.map((part) => expect.stringContaining(part)));
  });
});

describe('turning reminders off', () => {
  test('by the button under one holds for whoever presses it, in that server, and through a restart', async () => {
    const parlor = await startWithDuel();
    const { alice, bob } = parlor;
    await pass(parlor, 2 * MINUTE);
    const [ping] = noticesIn(parlor);
    expect((await alice.press(ping, STOP)).privateText).toContain('no more reminders');
    await startDuel(alice.in(CHANNELS.games), bob.in(CHANNELS.games), TEXT);
    await startDuel(alice.in(CHANNELS.secondServer), bob.in(CHANNELS.secondServer), { ...TEXT, clock: '1h' });
    await outage(parlor, 2 * MINUTE);
    for (const wait of [22 * HOUR, 2 * HOUR]) await pass(parlor, wait);
    const later = noticesIn(parlor).slice(1);
    expect(later.map(({ pings, channel }) => [...pings, channel.name]).sort()).toEqual(
      [
        [alice.player.id, 'lobby'],
        [bob.player.id, 'games'],
        [bob.player.id, 'general'],
      ].sort(),
    );
  });

  test('in /games can be undone there, and what was kept back does not come late', async () => {
    const parlor = await startWithDuel();
    const { alice } = parlor;
    const { message } = await alice.command('games');
    expect((await alice.press(message, 'Turn reminders off')).text).toContain('Reminders are off');
    await pass(parlor, 2 * MINUTE);
    expect((await alice.press(message, 'Turn reminders on')).text).toContain('Reminders are on');
    await pass(parlor, MINUTE);
    expect([noticesIn(parlor), await keysOf(parlor, 'reminders-off')]).toEqual([[], []]);
    await pass(parlor, 22 * HOUR);
    expect(noticesIn(parlor).map(textOf)).toEqual([expect.stringContaining('runs out')]);
  });

  const turnOff = async (actor) => actor.press((await actor.command('games')).message, 'Turn reminders off');
  const isOff = async (actor) => (await actor.command('games')).text.includes('Reminders are off');

  test('is erased by /forget, for that player in that server', async () => {
    const parlor = await startParlor();
    const { alice, bob } = parlor;
    const actors = [alice, bob, alice.in(CHANNELS.secondServer)];
    for (const actor of actors) await turnOff(actor);
    await forget(alice);
    expect(await keysOf(parlor, 'reminders-off')).toHaveLength(2);
    expect(await Promise.all(actors.map(isOff))).toEqual([false, true, true]);
  });

  test('expires after a year in which it kept nothing back', async () => {
    const parlor = await startParlor();
    const { alice, bob, carol } = parlor;
    for (const actor of [alice, carol]) await turnOff(actor);
    await pass(parlor, 300 * DAY);
    await startDuel(alice, bob, { ...TEXT, clock: '1h' });
    await pass(parlor, 2 * MINUTE);
    await pass(parlor, 64 * DAY);
    expect(await keysOf(parlor, 'reminders-off')).toHaveLength(2);
    await pass(parlor, DAY);
    expect(await keysOf(parlor, 'reminders-off')).toEqual([expect.stringContaining(alice.player.id)]);
  });
});
