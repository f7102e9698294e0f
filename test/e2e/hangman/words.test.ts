import { expect, test } from 'vitest';
import { player, textOf } from '../../../src/playground/index.js';
import { startParlor } from '../../support/parlor.js';
import { blocksOf, guess, livesOf, startCustom, wordsOf } from './helpers.js';

test.each([
  ['low-level test', '...-..... ....', 'lowevts', 'LOW-LEVEL TEST'],
  ["don't", "...'.", 'dont', "DON'T"],
  ['ISO9000', '...9000', 'iso', 'ISO9000'],
  ['Dr. Who', '..· ...', 'drwho', 'DR. WHO'],
  ['straße', '......', 'straße', 'STRAẞE'],
  ['кошка', '.....', 'коша', 'КОШКА'],
  ['İzmir', '.....', 'izmr', 'İZMIR'],
  ['고양이', '...', '고양이', '고양이'],
])('%s starts as %s and is winnable', async (secret, start, letters, end) => {
  const { alice, bob } = await startParlor();
  expect(wordsOf(await startCustom(alice, [secret]))).toEqual([start]);
  for (const letter of letters) await guess(bob, letter);
  const { message, text } = await bob.command('hangman board');
  expect([wordsOf(message), livesOf(message)]).toEqual([[end], [4]]);
  expect(text).toContain('Won!');
});

test('case does not matter: one hit, then a free reminder', async () => {
  const { alice, bob } = await startParlor();
  await startCustom(alice, ['PaRiS']);
  expect(wordsOf((await guess(bob, 'p')).message)).toEqual(['P....']);
  expect((await guess(bob, 'P')).privateText).toContain('already tried');
  expect(livesOf((await bob.command('hangman board')).message)).toEqual([4]);
});

test('what is not one letter is refused in private, at no cost', async () => {
  const { alice, bob } = await startParlor();
  await startCustom(alice, ['bird']);
  for (const letter of [';-;', '7', ' ', '😀', 'ab', '`@everyone`', 'x'.repeat(6000)]) {
    const { posted, privateText, pings } = await bob.raw.command('hangman guess', { letter });
    expect(privateText).toContain('is not one letter');
    expect([posted, pings]).toEqual([[], []]);
  }
  expect(livesOf((await bob.command('hangman board')).message)).toEqual([4]);
});

test.each(['NFC', 'NFD'])('e reveals both letters of mère in %s, with the accent', async (form) => {
  const { alice, bob } = await startParlor();
  await startCustom(alice, ['mère'.normalize(form)]);
  expect(wordsOf((await guess(bob, 'e')).message)).toEqual(['.È.E']);
});

test('Markdown and pings in words and names stay text', async () => {
  const { discord, bob } = await startParlor();
  const trickster = discord.actor(player('**x** @everyone https://a.b'));
  await startCustom(trickster, ['a```b', '**bold**', '@everyone', `a<@${bob.player.id}>`]);
  const { message, pings } = await trickster.command('hangman stop');
  expect(pings).toEqual([]);
  expect(wordsOf(message).map((word) => word.replaceAll('\u200b', ''))).toEqual([
    'A```B',
    '**BOLD**',
    '@EVERYONE',
    `A<@${bob.player.id}>`,
  ]);
  expect(blocksOf(message).flat().join('\n')).not.toContain('``');
  expect(textOf(message)).toContain('Typed by **\\*\\*x\\*\\* \\@everyone https\\:\\/\\/a.b**');
});

test.each([
  [`heron\n${'a'.repeat(300)}`, 'Line 2 cannot be played: over 40 characters.'],
  ['heron\n1234', 'Line 2 cannot be played: no word with a letter'],
])('a bad line is named, never quoted, and can be mended (%#)', async (typed, reason) => {
  const { alice } = await startParlor();
  const refused = await alice.submit((await alice.command('hangman start', { custom: true, lives: 6 })).form, typed);
  expect(refused.privateText).toContain(reason);
  expect(refused.text).not.toContain('heron');
  const { form } = await alice.press(refused.message, 'Back to my words');
  expect(JSON.stringify(form)).toContain(JSON.stringify(typed));
  const { posted } = await alice.submit(form, 'heron');
  expect([wordsOf(posted[0]), livesOf(posted[0])]).toEqual([['.....'], [6]]);
});

test.for([
  ['cat, dog, bird', ['...', '...', '....'], 'Every item is a word**, which makes 3 words'],
  ['1. cat\n2. bird', ['...', '....'], 'Took the number or bullet off 2 words.'],
  ['cat\nbird\nCat', ['...', '....'], 'Skipped line 3: a repeat.'],
  ['cat: bird\nbird: cat', ['...: ....', '....: ...'], 'Every line is one phrase'],
  ['word, cat, bird\nant, cat', ['...'], 'Left out 2 columns.'],
  ['kata\ncat', ['...'], 'If that was a word to play'],
])('the form reads %j as a list, and says how without quoting it', async ([typed, shown, note]) => {
  const { alice, idle } = await startParlor();
  const { form } = await alice.command('hangman start', { custom: true });
  const outcome = await alice.submit(form, typed);
  await idle();
  expect([wordsOf(outcome.posted[0]), outcome.privateText]).toEqual([shown, expect.stringContaining(note)]);
  expect(outcome.text).not.toMatch(/cat|bird/i);
});

test('typed words may have clues', async () => {
  const { alice } = await startParlor();
  const board = await startCustom(alice, ['word;clue', 'heron;A Heron wades in heronries']);
  expect(textOf(board)).toContain('💡 A … wades in heronries');
});
