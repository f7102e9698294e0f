import { describe, expect, test } from 'vitest';
import { MINUTE } from '../../../src/clock.js';
import { OTHERS_TURN, TIME_TO_SEE } from '../../../src/games/hangman/pacing.js';
import { THEMES } from '../../../src/games/hangman/themes.js';
import { words } from '../../../src/games/hangman/words.js';
import { buttonsOf, labelsOf, textOf } from '../../../src/playground/index.js';
import { startParlor } from '../../support/parlor.js';
import { blocksOf, guess, livesOf, secretsOf, solve, startCustom, win, wordsOf } from './helpers.js';

describe('bun and bird', () => {
  test('are won by typed guesses', async () => {
    const { clock, alice, bob, carol } = await startParlor();
    const board = await startCustom(alice, ['bun', 'bird']);
    expect(wordsOf(board)).toEqual(['...', '....']);
    expect(textOf(board)).toContain('Typed by **Alice**');

    const hit = await guess(bob, 'b', 2);
    expect([wordsOf(hit.message), livesOf(hit.message)]).toEqual([
      ['...', 'B...'],
      [4, 4],
    ]);
    expect(hit.text).toContain('**Bob** guessed **B** on word 2: 1 hit');
    const miss = await guess(bob, 'x', 1);
    expect(livesOf(miss.message)).toEqual([3, 4]);
    expect(blocksOf(miss.message)[0]).toEqual(['+--+   ...', '|  O   3 letters', '|      miss X', '=']);

    await clock.advance(TIME_TO_SEE);
    for (const letter of 'bun') await guess(carol, letter, 1);
    expect((await guess(bob, 'z', 1)).privateText).toBe('Word 1 is already solved. Try word 2.');
    for (const letter of 'ir') await guess(bob, letter);
    const { message, text } = await guess(bob, 'd');
    expect(wordsOf(message)).toEqual(['BUN', 'BIRD']);
    expect(text).toContain('Won!');
    expect(text).toContain('**Bob**: 4 letters, 1 miss');
    expect(text).toContain('**Carol**: 3 letters, 0 misses');
    expect(labelsOf(message)).toEqual(['Play again']);
  });

  test('are lost by buttons, one call a press, and then revealed', async () => {
    const { alice, bob, discord, idle, clock } = await startParlor();
    const board = await startCustom(alice, ['bun', 'bird']);
    await clock.advance(OTHERS_TURN);
    await bob.press(board, 'Word 2 ›');
    expect(wordsOf((await bob.press(board, 'B')).updated)).toEqual(['...', 'B...']);
    await bob.press(board, 'Word 1 ›');
    const before = discord.callCount;
    for (const letter of 'ACEF') await bob.press(board, letter);
    await idle();
    expect(discord.callCount - before).toBe(4);
    const last = discord.latest(board);
    expect([wordsOf(last), livesOf(last)]).toEqual([
      ['BUN', 'BIRD'],
      [0, 4],
    ]);
    expect(textOf(last)).toContain('Word 1 ran out of lives');
    expect(blocksOf(last)[0].map((line) => line.slice(0, 5).trimEnd())).toEqual(['+--+', '|  O', '| /|\\', '= / \\']);
  });

  test('reach no message, button or log while hidden', async () => {
    const { alice, bob, discord, logged } = await startParlor();
    await startCustom(alice, ['bunting', 'birdsong'], { style: 'image' });
    await guess(bob, 'b', 1);
    await solve(bob, 'birdsong', 1);
    await bob.autocomplete('hangman guess', { letter: 'b', word: '' });
    const said = JSON.stringify(discord.calls) + logged.text();
    expect(said).toContain('B......');
    expect(said).not.toMatch(/bunting|birdsong/i);
  });
});

describe('starting', () => {
  test('takes no options: two words of one theme, which is the clue', async () => {
    const parlor = await startParlor();
    const { message, text } = await parlor.alice.command('hangman start');
    const secrets = await secretsOf(parlor, parlor.alice);
    const [theme] = Object.entries(THEMES).find(([, list]) => secrets.every((secret) => list.includes(secret)));
    expect(text).toContain(`Theme: **${words.theme[theme].english}**`);
    expect(wordsOf(message)).toEqual(secrets.map((secret) => '.'.repeat(secret.length)));
    expect(livesOf(message)).toEqual([4, 4]);
  });

  test('Play again keeps the settings, and meets no word again while the theme lasts', async () => {
    const parlor = await startParlor();
    const { alice } = parlor;
    await alice.command('hangman start', { words: 8, theme: 'food', lives: 7 });
    const met = [];
    for (let game = 0; game < 15; game++) {
      met.push(...(await secretsOf(parlor, alice)));
      const { message: last } = await alice.command('hangman stop');
      expect(livesOf((await alice.press(last, 'Play again')).posted[0])).toEqual(Array(8).fill(7));
    }
    expect(new Set(met).size).toBe(120);
    expect(THEMES.food).toEqual(expect.arrayContaining(met));
  });

  test('a second start shows the running game, and keeps typed words for later', async () => {
    const { alice, bob, idle } = await startParlor();
    await startCustom(alice, ['bun']);
    const second = await bob.command('hangman start');
    expect(second.text).toContain('A game is already running here. Wait for its end, or start yours in another');
    expect(wordsOf(second.message)).toEqual(['...']);

    const typed = await bob.submit((await bob.command('hangman start', { custom: true })).form, 'heron');
    await idle();
    await alice.command('hangman stop');
    const { form } = await bob.press(typed.privateReplies[0], 'Back to my words');
    expect(JSON.stringify(form)).toContain('heron');
  });

  test('players:me keeps the others out', async () => {
    const { alice, bob } = await startParlor();
    const { message } = await alice.command('hangman start', { players: 'me' });
    for (const key of ['E', 'Word 2 ›']) {
      expect((await bob.press(message, key)).privateText).toContain('Only its starter guesses');
    }
    expect((await alice.press(message, 'E')).text).toContain('**Alice** guessed **E** on word 1');
  });

  test('whoever typed the words may guess until someone else has', async () => {
    const { alice, bob } = await startParlor();
    await startCustom(alice, ['bird']);
    expect(wordsOf((await guess(alice, 'b')).message)).toEqual(['B...']);
    await guess(bob, 'i');
    expect((await guess(alice, 'r')).privateText).toContain('You typed these words');
    expect((await solve(alice, 'bird')).privateText).toContain('You typed these words');
  });
});

describe('the keys', () => {
  test("are the same 25 whatever the secret's letters", async () => {
    const { alice } = await startParlor();
    const latin = await startCustom(alice, ['jazz', 'quiz', 'kiwi']);
    await alice.command('hangman stop');
    const other = await startCustom(alice, ['cat', 'été', 'ore']);
    expect(labelsOf(latin)).toEqual([...'ABCDEFGHILMNOPRSTUWY', '‹ 3', '2 ›', 'J K V…', 'Solve']);
    expect(labelsOf(other)).toEqual(labelsOf(latin));
  });

  test('keep their places, and show hits and misses', async () => {
    const { alice, bob } = await startParlor();
    const board = await startCustom(alice, ['bun']);
    await bob.press(board, 'A');
    const { updated } = await bob.press(board, 'B');
    expect(buttonsOf(updated).slice(0, 3)).toMatchObject([
      { label: 'A', style: 4, disabled: true },
      { label: 'B', style: 3, disabled: true },
      { label: 'C', style: 2, disabled: false },
    ]);
  });

  test('play the word that their player saw, though someone has switched', async () => {
    const { alice, bob, carol } = await startParlor();
    const seen = await startCustom(alice, ['bun', 'bird']);
    await bob.press(seen, 'Word 2 ›');
    expect(wordsOf((await carol.raw.press(seen, 'B')).updated)).toEqual(['B..', '....']);
  });

  test('take other letters and whole answers in forms, and move on from a solved word', async () => {
    const { alice, bob } = await startParlor();
    const board = await startCustom(alice, ['жук', 'bird']);
    const through = async (label, text) => bob.submit((await bob.press(board, label)).form, text);
    expect(wordsOf((await through('Й Ч Ы…', 'ж')).updated)).toEqual(['Ж..', '....']);
    expect(livesOf((await through('Solve', 'жар')).updated)).toEqual([3, 4]);
    expect((await through('Solve', 'ЖАР')).privateText).toContain('already tried');
    const solved = await through('Solve', ' Жук ');
    expect([wordsOf(solved.updated), livesOf(solved.updated)]).toEqual([
      ['ЖУК', '....'],
      [3, 4],
    ]);
    expect(solved.text).toContain('The keys play word 2.');
  });
});

describe('typed guesses', () => {
  test('need a word that exists while several are open', async () => {
    const { alice, bob } = await startParlor();
    expect((await guess(bob, 'b')).privateText).toContain('`/hangman start`');
    await startCustom(alice, ['bun', 'bird']);
    expect((await guess(bob, 'b')).privateText).toContain('choose word 1 or 2');
    for (const word of [0, 3, -1])
      expect((await guess(bob, 'b', word)).privateText).toContain(`There is no word ${word}`);
    expect(livesOf((await bob.command('hangman board')).message)).toEqual([4, 4]);
  });

  test('are offered open words and untried letters', async () => {
    const { alice, bob } = await startParlor();
    const offered = async (values) => (await bob.autocomplete('hangman guess', values)).choices;
    expect(await offered({ letter: '' })).toEqual([]);
    await startCustom(alice, ['bun', 'bird', 'owl']);
    await guess(bob, 'e', 1);
    await guess(bob, 'b', 2);
    await solve(bob, 'owl', 3);
    expect(await offered({ letter: 'a', word: '' })).toEqual([
      { name: '1: ... (3 lives)', value: 1 },
      { name: '2: B... (4 lives)', value: 2 },
    ]);
    const letters = (await offered({ word: 1, letter: '' })).map(({ value }) => value);
    expect(letters.toSorted().join('')).toBe('ABCDFGHIJKLMNOPQRSTUVWXYZ');
    expect(await offered({ letter: 'ж' })).toEqual([{ name: 'Ж', value: 'Ж' }]);
  });

  test('post a fresh board, and shrink the one before to a link', async () => {
    const { alice, bob, discord, idle } = await startParlor();
    const first = await startCustom(alice, ['bird'], { style: 'image' });
    const { message: second } = await guess(bob, 'b');
    await idle();
    expect(discord.latest(first)).toMatchObject({ embeds: [], components: [], attachments: [] });
    expect(discord.latest(first).content).toMatch(new RegExp(`^[^\n]+/${second.id}\\)\\.$`));
    expect(labelsOf(discord.latest(second))).toContain('Solve');
  });
});

describe('stopping', () => {
  test.each(['alice', 'moderator'])('is open to %s at once', async (who) => {
    const parlor = await startParlor();
    await parlor.alice.command('hangman start', { words: 1 });
    const [secret] = await secretsOf(parlor, parlor.alice);
    const { message, text } = await parlor[who].command('hangman stop');
    expect(text).toContain('Stopped');
    expect(wordsOf(message)).toEqual([secret.toUpperCase()]);
  });

  test('is open to anyone after 10 idle minutes', async () => {
    const { alice, bob, carol, clock } = await startParlor();
    await startCustom(alice, ['bird']);
    await clock.advance(9 * MINUTE);
    await guess(carol, 'b');
    await clock.advance(10 * MINUTE - 1);
    expect((await bob.command('hangman stop')).privateText).toContain('Only its starter or a moderator');
    await clock.advance(1);
    expect((await bob.command('hangman stop')).text).toContain('Stopped');
  });
});

describe('the board', () => {
  test('fits 30 columns with eight long phrases', async () => {
    const { alice, bob } = await startParlor();
    const phrases = ['a'.repeat(40), 'the quick brown fox jumps over a big dog', '猫'.repeat(40), `a${'`'.repeat(39)}`];
    await startCustom(alice, [...phrases, ...phrases.map((phrase) => phrase.slice(0, -1))], { lives: 10 });
    for (const letter of 'thequickbrownfxjmpsv') await guess(bob, letter, 2);
    const { message } = await alice.command('hangman stop');
    const widths = blocksOf(message)
      .flat()
      .map((line) => line.replaceAll('猫', '..').length);
    expect(Math.max(...widths)).toBe(30);
    expect(blocksOf(message)).toHaveLength(8);
  });

  test('is a picture with alt text on request, and keeps that style', async () => {
    const { alice, bob } = await startParlor();
    await startCustom(alice, ['bun', 'bird']);
    const { message } = await bob.command('hangman board', { style: 'image' });
    const { updated } = await bob.press(message, 'B');
    expect(updated.attachments).toMatchObject([{ alt: 'Word 1: B.., 4 lives; Word 2: ...., 4 lives' }]);
    expect(updated.attachments[0].bytes.subarray(1, 4).toString()).toBe('PNG');
  });

  test('of the last game can be shown again', async () => {
    const parlor = await startParlor();
    expect((await parlor.bob.command('hangman board')).privateText).toContain('No hangman game');
    await parlor.alice.command('hangman start');
    await win(parlor, parlor.bob);
    expect((await parlor.bob.command('hangman board')).text).toContain('Won!');
  });
});
