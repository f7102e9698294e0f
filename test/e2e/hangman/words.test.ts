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

test('a board that the font cannot draw comes as text', async () => {
  const { alice, bob } = await startParlor();
  await startCustom(alice, ['кошка', '小猫'], { style: 'image' });
  expect((await guess(bob, 'к', 1)).message.attachments).toHaveLength(1);
  const { message } = await guess(bob, '猫', 2);
  expect([message.attachments, wordsOf(message)]).toEqual([[], ['К..К.', '.猫']]);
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
  [`heron\n${'a'.repeat(300)}`, 'Line 2 has 300 characters, and the limit is 40.'],
  ['heron\n1234', 'Line 2 has no letter'],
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
