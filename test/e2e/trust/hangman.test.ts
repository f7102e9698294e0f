import { describe, expect, test } from 'vitest';
import { DAY, MINUTE, SECOND } from '../../../src/games/time.js';
import { buttonsOf, menusOf, player } from '../../../src/playground/index.js';
import { startParlor } from '../../support/parlor.js';
import { guess, livesOf, secretsOf, solve, startCustom, win, wordsOf } from '../hangman/helpers.js';

const missesFor = (secret: string) => [...'zqxjvkwyfb'].filter((letter) => !secret.includes(letter));
const choose = (actor, message, action: string) => {
  const { custom_id: id, options } = menusOf(message).find(({ custom_id }) => custom_id.startsWith(`tables:${action}`));
  return actor.raw.select(message, id, [options[0].value]);
};

describe('a crowd', () => {
  test('that presses at once loses one life', async () => {
    const { alice, discord, idle } = await startParlor();
    const board = await startCustom(alice, ['quiz', 'jazz']);
    const presses = [...'ABCDEFGHLMNO'].map((key) => discord.actor(player(`Player ${key}`)).press(board, key));
    const refused = (await Promise.all(presses)).filter(({ privateText }) => privateText.includes('just as you'));
    await idle();
    expect([refused.length, livesOf(discord.latest(board))]).toEqual([11, [3, 4]]);
  });

  test('gets the same refusal for a hit and a miss, and plays on once it has seen the board', async () => {
    const { alice, bob, carol, clock } = await startParlor();
    await startCustom(alice, ['bird']);
    await guess(bob, 'z');
    const [hit, miss, right] = [await guess(carol, 'b'), await guess(carol, 'q'), await solve(carol, 'bird')];
    expect(hit.privateText).toContain('Someone missed just as you guessed');
    expect([miss.privateText, right.privateText]).toEqual([hit.privateText, hit.privateText]);
    await clock.advance(2 * SECOND);
    const { message } = await guess(carol, 'b');
    expect([wordsOf(message), livesOf(message)]).toEqual([['B...'], [3]]);
  });

  test('keeps half of each word from one reckless player, for as long as anyone else plays', async () => {
    const { alice, bob, carol, clock, restart } = await startParlor();
    await startCustom(alice, ['bird', 'fish']);
    await guess(bob, 'z', 1);
    await solve(bob, 'wrong', 1);
    const [miss, hit] = [await guess(bob, 'q', 1), await guess(bob, 'b', 1)];
    expect(miss.privateText).toContain('You have cost word 1 half its lives');
    expect(hit.privateText).toBe(miss.privateText);
    expect(wordsOf((await guess(bob, 'f', 2)).message)).toEqual(['....', 'F...']);
    await clock.advance(50 * SECOND);
    await guess(carol, 'i', 1);
    await restart();
    await clock.advance(50 * SECOND);
    expect((await guess(bob, 'q', 1)).privateText).toContain('half its lives');
    await clock.advance(10 * SECOND);
    expect(livesOf((await guess(bob, 'q', 1)).message)).toEqual([1, 4]);
  });

  test('gets another minute after each further miss, until it has abandoned the game', async () => {
    const parlor = await startParlor();
    const { alice, bob, clock } = parlor;
    await alice.command('hangman start', { words: 1, lives: 6 });
    const [secret] = await secretsOf(parlor, alice);
    const miss = async (number) => (await solve(bob, `wrong ${number}`)).privateText;
    for (const number of [1, 2, 3]) await miss(number);
    await clock.advance(MINUTE);
    expect([await miss(4), await miss(5)]).toEqual(['', expect.stringContaining('half its lives')]);
    await clock.advance(9 * MINUTE);
    expect(await miss(5)).toBe('');
    expect((await solve(bob, secret)).text).toContain('Won!');
  });

  test('of one is never held back', async () => {
    const parlor = await startParlor();
    await parlor.alice.command('hangman start', { words: 1 });
    const misses = missesFor((await secretsOf(parlor, parlor.alice))[0]).slice(0, 4);
    const answers = [];
    for (const letter of misses) answers.push(await guess(parlor.alice, letter));
    expect(answers.at(-1).text).toContain('Lost.');
  });
});

describe('a win streak', () => {
  async function afterAWin() {
    const parlor = await startParlor();
    const { alice, bob } = parlor;
    await alice.command('hangman start');
    await win(parlor, alice);
    await parlor.clock.advance(MINUTE);
    const streak = async () =>
      Number(/streak \*\*(\d+)/.exec((await alice.command('stats', { style: 'text' })).text)[1]);
    expect(await streak()).toBe(1);
    return { ...parlor, streak, secret: async () => (await secretsOf(parlor, bob))[0] };
  }

  test('ends for the guesser who stops', async () => {
    const { alice, streak, secret } = await afterAWin();
    await alice.command('hangman start', { words: 1 });
    await guess(alice, missesFor(await secret())[0]);
    await alice.command('hangman stop');
    expect(await streak()).toBe(0);
  });

  test.for([
    [2, 0],
    [4, 1],
  ])('after a miss with %i lives and a stop by someone else is %i', async ([lives, left]) => {
    const { alice, bob, streak, secret } = await afterAWin();
    await bob.command('hangman start', { words: 1, lives });
    await guess(alice, missesFor(await secret())[0]);
    await bob.command('hangman stop');
    expect(await streak()).toBe(left);
  });

  test.for(['walks away', 'has it closed'])('ends on the last life for a player who %s', async (how) => {
    const { alice, moderator, clock, streak, secret } = await afterAWin();
    await alice.command('hangman start', { words: 1, lives: 2 });
    await guess(alice, missesFor(await secret())[0]);
    if (how === 'walks away') await clock.advance(8 * DAY);
    else await choose(moderator, (await moderator.command('tables')).message, 'close');
    expect(await streak()).toBe(0);
  });
});

describe('custom words', () => {
  test('are open to others even with players:me', async () => {
    const { alice, bob } = await startParlor();
    await startCustom(alice, ['bird'], { players: 'me' });
    expect(wordsOf((await guess(bob, 'b')).message)).toEqual(['B...']);
  });

  test('stay closed to their typist when their only guesser is forgotten', async () => {
    const { alice, bob } = await startParlor();
    await startCustom(alice, ['bird']);
    await guess(bob, 'b');
    await bob.press((await bob.command('forget')).message, 'Erase my data');
    expect((await guess(alice, 'i')).privateText).toContain('You typed these words');
  });

  test('can be read by a moderator alone, in private', async () => {
    const { alice, bob, moderator } = await startParlor();
    await startCustom(alice, ['rude word', '@everyone']);
    const list = (await moderator.command('tables')).message;
    const read = await choose(moderator, list, 'read');
    expect([read.posted, read.privateText]).toEqual([[], expect.stringContaining('```\nrude word\n@everyone\n```')]);
    expect(menusOf((await bob.command('tables')).message)).toHaveLength(1);
    const { custom_id: id, options } = menusOf(list)[1];
    const own = (await bob.command('tables')).message;
    expect((await bob.raw.select(own, id, [options[0].value])).privateText).toContain('Manage Messages');
  });

  test("unlike the list's words, which a moderator cannot read", async () => {
    const { alice, moderator } = await startParlor();
    await alice.command('hangman start');
    const list = (await moderator.command('tables')).message;
    expect(menusOf(list)).toHaveLength(2);
    const forged = await moderator.raw.select(list, 'tables:read', [menusOf(list)[0].options[0].value]);
    expect(forged.privateText).not.toContain('```');
  });

  test.for(['stop', 'close'])("show no letter after a moderator's %s, then or later", async (how) => {
    const { alice, bob, moderator, discord, idle } = await startParlor();
    await startCustom(alice, ['bird']);
    const board = (await guess(bob, 'b')).message;
    if (how === 'close') await choose(moderator, (await moderator.command('tables')).message, 'close');
    const last = how === 'close' ? board : (await moderator.command('hangman stop')).message;
    await idle();
    for (const message of [discord.latest(last), (await bob.command('hangman board')).message]) {
      expect(JSON.stringify(message.embeds)).toContain('A moderator closed');
      expect(JSON.stringify(message.embeds)).not.toMatch(/BIRD|B\.\.\./);
    }
  });

  test('that are over are shown again in private only', async () => {
    const { alice, bob } = await startParlor();
    await startCustom(alice, ['bird']);
    await alice.command('hangman stop');
    const again = await bob.command('hangman board');
    expect([again.posted, wordsOf(again.message)]).toEqual([[], ['BIRD']]);
  });

  test('can be for staff only, also once the form is open', async () => {
    const { alice, moderator, admin } = await startParlor();
    const { form } = await alice.command('hangman start', { custom: true });
    const panel = await admin.press((await admin.command('settings')).message, 'Custom words for staff only');
    expect(panel.text).toContain('Custom words: staff only');
    expect((await alice.submit(form, 'bird')).privateText).toContain('only staff');
    expect((await alice.command('hangman start', { custom: true })).privateText).toContain('only staff');
    expect(wordsOf(await startCustom(moderator, ['bird']))).toEqual(['....']);
  });
});

describe('a bystander', () => {
  test("leaves the board of another's own game where it is", async () => {
    const { alice, bob, discord, idle } = await startParlor();
    const { message } = await alice.command('hangman start', { players: 'me' });
    const answers = [
      await bob.command('hangman board'),
      await bob.command('hangman start'),
      await choose(bob, (await bob.command('tables')).message, 'show'),
    ];
    await idle();
    expect(answers.map((answer) => [answer.posted, wordsOf(answer.message).length])).toEqual([
      [[], 2],
      [[], 2],
      [[], 2],
    ]);
    expect(buttonsOf(discord.latest(message))).not.toEqual([]);
  });

  test('does not restart the idle time with a style', async () => {
    const { alice, bob, carol, clock } = await startParlor();
    await alice.command('hangman start');
    await clock.advance(9 * MINUTE);
    await bob.command('hangman board', { style: 'image' });
    await clock.advance(MINUTE);
    expect((await carol.command('hangman stop')).text).toContain('Stopped.');
  });
});

test('a score below zero gets no medal', async () => {
  const parlor = await startParlor();
  const { alice } = parlor;
  await alice.command('hangman start', { words: 1, lives: 1 });
  await guess(alice, missesFor((await secretsOf(parlor, alice))[0])[0]);
  const { text } = await alice.command('leaderboard', { game: 'hangman' });
  expect(text).toMatch(/1\\\. <@\d+> \*\*-1\*\*/);
});

test.for([
  [{}, 1],
  [{ style: 'text' }, 0],
] as const)('with pictures as the new default, Play again after %o has %i', async ([options, pictures]) => {
  const { alice, admin } = await startParlor();
  await alice.command('hangman start', options);
  const { message } = await alice.command('hangman stop');
  await admin.raw.select((await admin.command('settings')).message, 'settings:style', ['image']);
  expect((await alice.press(message, 'Play again')).message.attachments).toHaveLength(pictures);
});
