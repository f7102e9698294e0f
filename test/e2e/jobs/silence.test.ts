import { describe, expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../../src/clock.js';
import { CHANNELS, channel, player } from '../../../src/playground/index.js';
import { startParlor } from '../../support/parlor.js';
import { startDuel } from '../felli/helpers.js';
import { channelCalls, outage, pass, pingedIn } from './helpers.js';

const TEXT = { style: 'text' };
const ALL = CHANNELS.general.appPermissions;
const without = (...lost) => ({ appPermissions: ALL.filter((name) => !lost.includes(name)) });
const MUTED = without('sendMessages', 'sendMessagesInThreads');

describe('where the bot may not post', () => {
  test.each([
    ['a group DM', CHANNELS.groupDm],
    ['a server that it is not in', CHANNELS.userInstall],
    ['a channel that it cannot see', channel('hidden', without('viewChannel'))],
    ['a channel that it cannot write in', channel('muted', MUTED)],
  ])('in %s it pings by a token, and with none it tries nothing', async (_where, place) => {
    const parlor = await startParlor();
    const [alice, bob] = [parlor.alice.in(place), parlor.bob.in(place)];
    const board = await startDuel(alice, bob, TEXT);
    await pass(parlor, 2 * MINUTE);
    await alice.press(board, 'b2-c3');
    await outage(parlor, 2 * MINUTE);
    for (const wait of [22 * HOUR, 2 * HOUR]) await pass(parlor, wait);
    expect([pingedIn(parlor), channelCalls(parlor)]).toEqual([[alice.player.id], []]);
    expect((await bob.press(board, 'd4xb2')).text).toContain('`d4xb2`');
  });

  test.each([CHANNELS.groupDm, CHANNELS.userInstall])('it edits nothing in $name after a restart', async (place) => {
    const parlor = await startParlor();
    const { message } = await parlor.alice.in(place).command('felli challenge', TEXT);
    await outage(parlor, HOUR);
    expect(channelCalls(parlor)).toEqual([]);
    expect((await parlor.bob.in(place).press(message, 'Accept')).text).toContain('no longer open');
  });
});

describe('a post that Discord refuses', () => {
  const { thread, general } = CHANNELS;

  test.each([
    [50001, general, (discord) => discord.channels.change(general, without('viewChannel'))],
    [50013, general, (discord) => discord.channels.change(general, MUTED)],
    [10003, general, (discord) => discord.channels.delete(general)],
    [160005, thread, (discord) => discord.channels.change(thread, { locked: true })],
    [200000, general, (discord) => discord.inject({ error: 200000, on: 'channelPost', times: 10 })],
  ])('with %i is the last that day, for any table there and through a restart', async (code, place, bar) => {
    const parlor = await startParlor();
    const [alice, bob, carol] = [parlor.alice, parlor.bob, parlor.carol].map((actor) => actor.in(place));
    await startDuel(alice, bob, TEXT);
    await startDuel(carol, parlor.discord.actor(player('Dave'), place), TEXT);
    await parlor.idle();
    bar(parlor.discord);
    await outage(parlor, 2 * MINUTE);
    await pass(parlor, HOUR);
    await outage(parlor, 21 * HOUR);
    await pass(parlor, 2 * HOUR - 2 * MINUTE);
    expect([channelCalls(parlor), pingedIn(parlor)]).toEqual([[code], []]);
  });

  async function startRefused(options = {}) {
    const parlor = await startParlor();
    const board = await startDuel(parlor.alice, parlor.bob, { ...TEXT, ...options });
    await parlor.idle();
    parlor.discord.channels.change(general, MUTED);
    await outage(parlor, 2 * MINUTE);
    return Object.assign(parlor, { board });
  }

  test('silences no other channel', async () => {
    const parlor = await startRefused();
    await startDuel(parlor.bob.in(CHANNELS.games), parlor.alice.in(CHANNELS.games), TEXT);
    await outage(parlor, 2 * MINUTE);
    expect([channelCalls(parlor), pingedIn(parlor)]).toEqual([[50013, 200], [parlor.bob.player.id]]);
  });

  test('is forgotten once a press shows that the permissions have changed', async () => {
    const parlor = await startRefused();
    const { alice, bob, board, discord } = parlor;
    await alice.press(board, 'b2-c3');
    await outage(parlor, 2 * MINUTE);
    discord.channels.change(general, { appPermissions: ALL });
    await bob.press(board, 'd4xb2');
    await outage(parlor, 2 * MINUTE);
    expect([channelCalls(parlor), pingedIn(parlor)]).toEqual([[50013, 200], [alice.player.id]]);
  });

  test('is forgotten after a day, if nobody presses', async () => {
    const parlor = await startRefused({ clock: '3d' });
    parlor.discord.channels.change(general, { appPermissions: ALL });
    await pass(parlor, 3 * DAY - 2 * HOUR);
    expect([channelCalls(parlor), pingedIn(parlor)]).toEqual([[50013, 200], [parlor.alice.player.id]]);
  });
});
