import { expect, test } from 'vitest';
import { labelsOf, player, textOf } from '../../../src/playground/index.js';
import { startParlor } from '../../support/parlor.js';
import { guess, livesOf, solve, startCustom, wordsOf } from './helpers.js';

test.for([
  ['es-419', {}, [3]],
  ['en-US', { language: 'es-ES' }, [3]],
  ['en-US', { language: 'Spanish' }, [3]],
  ['es-ES', { language: 'en' }, [4]],
  ['en-US', {}, [4]],
])('typed in %s with %o, año leaves %o lives after n, also after a restart', async ([locale, options, lives]) => {
  const { discord, bob, restart } = await startParlor();
  await startCustom(discord.actor(player('Typist', { locale })), ['año'], options);
  await restart();
  const { message, text } = await guess(bob, 'n');
  expect([livesOf(message), text.includes('Letters count as in **Spanish**')]).toEqual([lives, lives[0] === 3]);
});

test('a language is offered by its names, and one that cannot be used is refused', async () => {
  const { alice } = await startParlor();
  const offered = async (language) => (await alice.autocomplete('hangman start', { language })).choices;
  expect(await offered('deu')).toContainEqual({ name: 'German · Deutsch (de)', value: 'de' });
  expect(await offered('cy')).toEqual([{ name: 'Welsh · Cymraeg (cy)', value: 'cy' }]);
  expect((await offered(''))[0].value).toBe('en');
  expect((await alice.command('hangman start', { language: 'elvish' })).privateText).toContain('not a language');
  expect((await alice.command('hangman start', { language: 'ja' })).privateText).toContain('own words in English');
});

test('a Korean player wins on the keys, and loses no life', async () => {
  const { alice, bob, discord } = await startParlor();
  const board = await startCustom(alice, ['한글'], { language: 'ko' });
  expect(wordsOf((await bob.press(board, 'ㅎ')).updated)).toEqual(['(ㅎ..).']);
  for (const key of 'ㅏㄴㄱㅡㄹ') await bob.press(board, key);
  expect([wordsOf(discord.latest(board)), livesOf(discord.latest(board))]).toEqual([['한글'], [4]]);
});

test('a guess from another keyboard is free', async () => {
  const { alice, bob } = await startParlor();
  await startCustom(alice, ['шар']);
  for (const { privateText } of [await guess(bob, 'a'), await solve(bob, 'ball')])
    expect(privateText).toContain('written in Cyrillic');
  expect(livesOf((await guess(bob, 'а')).message)).toEqual([4]);
});

test.for([
  ['año', 'es', 'ABCDEFGHILMNÑOPRSTUV', 'J Q Z…'],
  ['hår', 'sv', 'ADEFGHIKLMNORSTUVÅÄÖ', 'B C P…'],
  ['жук', 'en', 'АБВГДЕЗИКЛМНОПРСТУЬЯ', 'Й Ч Ы…'],
  ['猫', 'zh', '', 'Letter…'],
])('%s in %s has the keys %s', async ([word, language, keys, other]) => {
  const { alice } = await startParlor();
  expect(labelsOf(await startCustom(alice, [word], { language }))).toEqual([...keys, other, 'Solve']);
});

test('a Hebrew word and its keys read from the right', async () => {
  const { alice, bob } = await startParlor();
  const board = await startCustom(alice, ['שלום']);
  expect(labelsOf(board).slice(0, 5)).toEqual([...'הדגבא']);
  expect(wordsOf((await bob.press(board, 'ש')).updated)).toEqual(['\u2067ש...\u2069']);
  expect((await bob.autocomplete('hangman guess', { letter: '' })).choices[0].value).toBe('י');
});

test.for([
  ['đường', 'đ', 1],
  ['cœur', 'o', 1],
  ['їжак', 'ї', 1],
  ['ωμέγα', 'ω', 0],
  ['小猫', '猫', 0],
])('%s, before and after %s, has %i pictures', async ([word, letter, pictures]) => {
  const { alice, bob } = await startParlor();
  const boards = [await startCustom(alice, [word], { style: 'image' }), (await guess(bob, letter)).message];
  boards.push((await solve(bob, word)).message);
  expect(boards.map(({ attachments }) => attachments.length)).toEqual([pictures, pictures, pictures]);
  expect(textOf(boards[2])).toContain('Won!');
});
