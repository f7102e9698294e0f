import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { DAY, MINUTE } from '../../../src/clock.js';
import { MOST_RUNS } from '../../../src/games/cat/table.js';
import { buttonsOf, CHANNELS, channel, labelsOf, player, textOf } from '../../../src/playground/index.js';
import { startParlor } from '../../support/parlor.js';
import { crash, ranked, runTo, safeOn, scoreOn, unsafeOn } from './helpers.js';

const start = async (actor, style = 'text') => (await actor.command('cat start', { style })).message;

describe('a run', () => {
  test('is played by buttons from its pictures, one call a press, and ends with a replay', async () => {
    const parlor = await startParlor();
    const { alice, discord, idle } = parlor;
    const { message: board } = await alice.command('cat start');
    expect(labelsOf(board)).toEqual(['Jump 1', 'Jump 2', 'Jump 3', 'Reset', 'Quit']);
    expect(board.attachments[0].alt).toMatch(/^(Weak|Normal|Super) cat, speed ×1, 0 points\. Jump: .* Marks: 1 at/);

    const before = discord.callCount;
    const { updated } = await alice.press(board, `Jump ${safeOn(board)}`);
    await idle();
    expect(discord.callCount - before).toBe(1);
    expect(textOf(updated)).toContain(`Mark ${safeOn(board)} cleared it: +${scoreOn(updated)}.`);

    const faster = await runTo(alice, updated, 10);
    expect(textOf(faster)).toMatch(/speed ×1\.2.*Faster!/s);
    const [end, score] = [await crash(alice, faster), scoreOn(faster)];
    expect(textOf(end)).toContain(`**Alice** scored **${score} points**.\n🏆 A new personal best: **${score}**!`);
    expect(textOf(end)).toContain(`Mark ${safeOn(faster)} was the one.`);
    expect(end.attachments.map(({ name }) => name)).toEqual(['replay.gif']);
    expect((await sharp(end.attachments[0].bytes).metadata()).pages).toBeGreaterThan(30);
    expect(await ranked(parlor, 'cat')).toEqual([{ id: alice.player.id, runs: 1, best: score }]);
    expect(await ranked(parlor, 'cat-live')).toEqual([]);
  });

  test('is played by typed jumps in the text style, and earlier boards shrink', async () => {
    const { alice, discord, idle } = await startParlor();
    const first = await start(alice);
    let board = first;
    while (scoreOn(board) < 5) board = (await alice.command('cat jump', { mark: safeOn(board) })).message;
    expect(board.attachments).toEqual([]);
    await idle();
    expect(textOf(discord.latest(first))).toContain('the board has moved');
    const { message, text } = await alice.command('cat jump', { mark: unsafeOn(board) });
    expect(text).toContain(`scored **${scoreOn(board)} points**`);

    const again = (await alice.press(message, 'Run again')).message;
    expect([scoreOn(again), again.attachments]).toEqual([0, []]);
    expect(textOf(await crash(alice, again))).toContain(`Personal best: **${scoreOn(board)}**.`);
  });

  test.each(['pressed', 'typed'])('counts when Reset or Quit is %s', async (way) => {
    const parlor = await startParlor();
    const { alice } = parlor;
    const act = (board, name) =>
      way === 'typed' ? alice.command(`cat ${name.toLowerCase()}`) : alice.press(board, name);
    const first = await runTo(alice, await start(alice), 4);
    const { message: fresh, text } = await act(first, 'Reset');
    expect(text).toContain(`The last run counts, with ${scoreOn(first)} points.`);
    expect(text).toContain(`speed ×1, 0 points. Best: ${scoreOn(first)}.`);

    const second = (await alice.press(fresh, `Jump ${safeOn(fresh)}`)).updated;
    const quit = await act(second, 'Quit');
    expect(quit.text).toMatch(
      new RegExp(`stopped at \\*\\*${scoreOn(second)} .*Personal best: \\*\\*${scoreOn(first)}`, 's'),
    );
    expect(quit.text).not.toContain('Marks:');
    expect(await ranked(parlor, 'cat')).toMatchObject([{ runs: 2, best: scoreOn(first) }]);
  });

  test('does not count if it is left before the first jump', async () => {
    const parlor = await startParlor();
    await parlor.alice.command('cat reset');
    await parlor.alice.command('cat reset');
    expect((await parlor.alice.command('cat quit')).text).toContain('stopped at **0 points**');
    expect(await ranked(parlor, 'cat')).toEqual([]);
  });

  test('tells of a better one that ended in another channel meanwhile', async () => {
    const { alice } = await startParlor();
    const here = await runTo(alice, await start(alice), 1);
    const elsewhere = alice.in(CHANNELS.thread);
    const better = await crash(elsewhere, await runTo(elsewhere, await start(elsewhere), 6));
    expect(textOf(await crash(alice, here))).toContain(`Personal best: **${scoreOn(better)}**.`);
  });
});

describe('several people', () => {
  test('each have a run in one channel, and cannot touch the others', async () => {
    const { alice, bob, carol } = await startParlor();
    const [hers, his] = [await start(alice), await start(bob)];
    for (const name of ['Jump 1', 'Reset', 'Quit']) {
      expect((await bob.press(hers, name)).privateText).toContain("someone else's cat");
    }
    const ended = await crash(bob, his);
    expect(scoreOn(await runTo(alice, hers, 1))).toBeGreaterThan(0);
    expect((await carol.press(ended, 'Run again')).text).toContain('**Carol**:');
  });

  test('fill a channel, until a run has been left for a while', async () => {
    const { alice, discord, clock } = await startParlor();
    for (let seat = 0; seat < MOST_RUNS; seat++) await start(discord.actor(player(`Tester ${seat}`)));
    expect((await alice.command('cat start')).privateText).toContain('Try a thread');
    await clock.advance(10 * MINUTE);
    expect(labelsOf(await start(alice))).toContain('Jump 1');
  });
});

describe('mistakes', () => {
  test('get a private reason, and lose nothing', async () => {
    const { alice } = await startParlor();
    for (const [name, values] of [['cat jump', { mark: 1 }], ['cat quit'], ['cat board']]) {
      expect((await alice.command(name, values)).privateText).toContain('`/cat start` begins one');
    }
    const board = await runTo(alice, await start(alice), 1);
    expect((await alice.command('cat jump', { mark: 5 })).privateText).toBe('Pick a mark from 1 to 3.');
    const garbled = buttonsOf(board)[0].custom_id.replace(/\d$/, 'x');
    expect((await alice.raw.press(board, garbled)).privateText).toBe('Pick a mark from 1 to 3.');
    const again = await alice.command('cat start');
    expect(again.text).toContain('You have a run here already');
    expect(scoreOn(again.message)).toBe(scoreOn(board));
  });

  test('a double press is one jump, and an old board never jumps unseen', async () => {
    const { alice, discord, idle } = await startParlor();
    const board = await start(alice);
    const press = () => alice.raw.press(board, `Jump ${safeOn(board)}`);
    const outcomes = await Promise.all([press(), press()]);
    await idle();
    expect(outcomes.map(({ privateText }) => privateText).join('')).toContain('nothing was played');
    expect(textOf(discord.latest(board))).toContain(`cleared it: +${scoreOn(discord.latest(board))}.`);
  });

  test('a crash pressed twice on a slow store counts once', async () => {
    const parlor = await startParlor();
    const { alice, faults, idle } = parlor;
    const board = await runTo(alice, await start(alice), 1);
    faults.delay = 20;
    const outcomes = await Promise.all([1, 2].map(() => alice.raw.press(board, `Jump ${unsafeOn(board)}`)));
    await idle();
    expect(outcomes.map(({ privateText }) => privateText).join('')).toContain('This run is over');
    expect(await ranked(parlor, 'cat')).toMatchObject([{ runs: 1 }]);
  });
});

describe('the board', () => {
  test('works after a restart and after 16 minutes, and comes back when deleted', async () => {
    const { alice, discord, clock, restart } = await startParlor();
    const before = await runTo(alice, await start(alice), 1);
    await restart();
    await clock.advance(16 * MINUTE);
    const after = await runTo(alice, before, scoreOn(before) + 1);
    discord.deleteMessage(after);
    const { message } = await alice.command('cat board', { style: 'image' });
    expect(scoreOn(message)).toBe(scoreOn(after));
    expect((await runTo(alice, message, scoreOn(after) + 1)).attachments).toHaveLength(1);
    await alice.command('cat quit');
    expect((await alice.command('cat board', { style: 'text' })).text).toContain('stopped at');
  });

  test('is text where files are not allowed', async () => {
    const { alice } = await startParlor();
    const bare = alice.in(channel('bare', { appPermissions: ['embedLinks'] }));
    const end = await crash(bare, await runTo(bare, await start(bare, 'image'), 1));
    expect([end.attachments, textOf(end).includes('=x.x=')]).toEqual([[], true]);
  });

  test('never shows the seed', async () => {
    const { alice, stored } = await startParlor();
    const board = await start(alice, 'image');
    const [, seed] = [...(await stored()).values()].join().match(/"seed":(\d+)/);
    expect(JSON.stringify([board.embeds, board.components, board.attachments[0].alt])).not.toContain(seed);
  });

  test('closes after a week', async () => {
    const { alice, clock, discord, idle } = await startParlor();
    const board = await start(alice);
    await clock.advance(7 * DAY);
    expect(textOf(discord.latest(board))).toContain('this table is closed');
    const late = await alice.raw.press(board, buttonsOf(board)[0].custom_id);
    await idle();
    expect(late.privateText).toContain('This run is over');
    expect((await alice.command('cat start')).text).not.toContain('already');
  });
});

test('/help teaches the game, and its button starts a run', async () => {
  const { alice } = await startParlor();
  const { message, text } = await alice.command('help', { game: 'cat' });
  expect(text).toContain('**Super** jumps 16 high, for 3 points');
  expect(message.attachments).toHaveLength(1);
  expect(labelsOf((await alice.press(message, 'Play Cat runner')).posted[0])).toContain('Jump 1');
});
