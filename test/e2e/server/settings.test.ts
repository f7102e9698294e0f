import { expect, test } from 'vitest';
import { CHANNELS, textOf } from '../../../src/playground/index.js';
import { startParlor } from '../../support/parlor.js';
import { secretsOf, solve, startCustom, win } from '../hangman/helpers.js';

test('only a member with Manage Server gets in, and each press is checked again', async () => {
  const { moderator, admin, discord } = await startParlor();
  await expect(moderator.command('settings')).rejects.toThrow();
  expect((await moderator.raw.command('settings')).privateText).toContain('Manage Server');
  const { privateReplies } = await admin.command('settings');
  const demoted = discord.actor({ ...admin.player, permissions: moderator.player.permissions });
  expect((await demoted.press(privateReplies[0], 'Turn custom words off')).privateText).toContain('Manage Server');
  expect((await admin.command('settings')).text).toContain('Custom words: on');
});

test('custom words can be turned off and on, for this server, across a restart', async () => {
  const { alice, admin, restart } = await startParlor();
  const { message: panel } = await admin.command('settings');
  const { form: openedBefore } = await alice.command('hangman start', { custom: true });
  for (let tap = 0; tap < 2; tap++) await admin.raw.press(panel, 'Turn custom words off');
  await restart();
  expect((await admin.command('settings')).text).toContain('Custom words: off\nPlayers cannot type');
  expect((await alice.command('hangman start', { custom: true })).privateText).toContain('turned custom words off');
  expect((await alice.submit(openedBefore, 'bird')).privateText).toContain('turned custom words off');
  expect(textOf(await startCustom(alice.in(CHANNELS.secondServer), ['bird']))).toContain('Typed by');
  await admin.press(panel, 'Turn custom words on');
  expect(textOf(await startCustom(alice, ['bird']))).toContain('Typed by');
});

test('the default style applies to new games, unless a player asks for another', async () => {
  const { alice, admin } = await startParlor();
  await admin.select((await admin.command('settings')).message, 'Pictures for every game');
  expect((await alice.command('hangman start')).message.attachments).toHaveLength(1);
  expect((await alice.command('hangman daily')).message.attachments).toHaveLength(1);
  expect((await alice.in(CHANNELS.games).command('hangman start', { style: 'text' })).message.attachments).toEqual([]);
});

test("the standings are reset after a confirmation, and no other server's", async () => {
  const parlor = await startParlor();
  const { alice, admin } = parlor;
  const elsewhere = alice.in(CHANNELS.secondServer);
  for (const actor of [alice, elsewhere]) {
    await actor.command('hangman start');
    await win(parlor, actor);
  }
  const { message: panel } = await admin.command('settings');
  await admin.press(panel, 'Reset the standings…');
  await admin.press(panel, 'Keep them');
  expect((await alice.command('leaderboard')).text).toContain('1 player');
  await admin.press(panel, 'Reset the standings…');
  expect((await admin.press(panel, 'Erase the standings')).text).toContain('The standings are reset');
  expect((await alice.command('leaderboard')).text).toContain('0 players');
  expect((await elsewhere.command('leaderboard')).text).toContain('1 player');
});

test('a game that ended before a reset, and was not counted yet, does not count after it', async () => {
  const parlor = await startParlor();
  const { alice, admin, faults } = parlor;
  await alice.command('hangman start', { words: 1 });
  const [secret] = await secretsOf(parlor, alice);
  await faults.failWrite(2);
  await solve(alice, secret);
  const { message: panel } = await admin.command('settings');
  await admin.press(panel, 'Reset the standings…');
  await admin.press(panel, 'Erase the standings');
  await alice.command('tables');
  expect((await alice.command('leaderboard')).text).toContain('Nobody is ranked here');
});

test('a reset that the store cuts short says so, and finishes at the next press', async () => {
  const parlor = await startParlor({ expectErrors: true });
  const { alice, admin, faults } = parlor;
  await alice.command('hangman start');
  await win(parlor, alice);
  const { message: panel } = await admin.command('settings');
  await admin.press(panel, 'Reset the standings…');
  await faults.failWrite(1);
  expect((await admin.press(panel, 'Erase the standings')).privateText).toContain('only partly reset');
  await admin.press(panel, 'Erase the standings');
  expect((await alice.command('leaderboard')).text).toContain('Nobody is ranked here');
});
