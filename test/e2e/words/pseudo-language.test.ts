import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { expect, test } from 'vitest';
import { MINUTE } from '../../../src/clock.js';
import { createCommands } from '../../../src/commands/index.js';
import { THEMES } from '../../../src/games/hangman/themes.js';
import { words as hangman } from '../../../src/games/hangman/words.js';
import { catalogue, ENGLISH } from '../../../src/games/words.js';
import { shippedLanguages } from '../../../src/locales.js';
import { packagePath } from '../../../src/paths.js';
import { labelsOf, player, textOf } from '../../../src/playground/index.js';
import { drawPng } from '../../../src/render/canvas.js';
import { button, buttonRows } from '../../../src/render/controls.js';
import { embedMessage } from '../../../src/render/message.js';
import { GAMES } from '../../support/games.js';
import { startParlor } from '../../support/parlor.js';
import { englishIn, PSEUDO, pseudoLanguage } from '../../support/pseudo-language.js';
import { startLiveParlor } from '../cat/helpers.js';
import { AS_WHITE, BLOCKADE } from '../felli/helpers.js';
import { leftovers, textsIn, textsSent, watchPictures } from './leftovers.js';
import { SCENES, stage } from './scenes.js';

/** The product's name, and a move in PSynthesisPP's notation. */
const NOT_TRANSLATED = ['Parlor', 'pass'];
/** A board shows them in capitals. */
const SECRETS = Object.values(THEMES).flatMap((words) => words.map((word) => word.toUpperCase()));

/** The share of each catalogue that the scenes must bring up. */
const LEAST_REACHED = 0.8;

const keysIn = (group): string[] => (group.english ? [group.key] : Object.values(group).flatMap(keysIn));

/** These belong to web pages alone. */
const NOT_FOR_DISCORD = /^(board|activity|.*-touch)\.json$/;
const FILES = readdirSync(packagePath('locales/en')).filter(
  (file) => file.endsWith('.json') && !NOT_FOR_DISCORD.test(file),
);

/** The keys of each catalogue, less the words of web pages, which do not go to Discord. */
const CATALOGUES = FILES.map((file) => {
  const { page, ...english } = JSON.parse(readFileSync(packagePath(`locales/en/${file}`), 'utf8'));
  return { file, keys: keysIn(catalogue(basename(file, '.json'), english)) };
});

const definitionTexts = (games, t) => createCommands(games).flatMap((it) => textsIn(it.definition(t).toJSON(), true));

test('no English is left in any command, message or picture', async () => {
  const reached = new Set();
  const t = pseudoLanguage(({ key }) => reached.add(key));
  const drawn = watchPictures();
  const parlor = await startLiveParlor({
    expectErrors: true,
    services: { language: () => t, languages: shippedLanguages().slice(0, 1) },
  });
  for (const [name, play] of Object.entries(SCENES)) await play(stage(parlor, name));
  await parlor.idle();

  // The staged mishaps log errors, so a real fault shows only by its apology.
  expect.soft([...reached]).not.toContain('common.apology.bug');
  expect.soft(leftovers(definitionTexts(GAMES, t))).toEqual({});
  expect.soft(leftovers(textsSent(parlor.discord), [...NOT_TRANSLATED, ...SECRETS])).toEqual({});
  expect.soft(leftovers(drawn)).toEqual({});
  expect.soft(drawn).toContain(t(hangman.picture.word, { number: 1 }));
  expect.soft(parlor.discord.channelPosts()).not.toEqual([]);
  for (const { file, keys } of CATALOGUES) {
    const missed = keys.filter((key) => !reached.has(key));
    expect.soft(1 - missed.length / keys.length, `${file} without ${missed.join(', ')}`).toBeGreaterThan(LEAST_REACHED);
  }
});

test('a literal is found wherever it is planted', async () => {
  const drawn = watchPictures();
  const [game] = GAMES;
  const planted = {
    ...game,
    definition: (t) =>
      game.definition(t).addSubcommand((it) =>
        it
          .setName('unseen')
          .setDescription('description')
          .addStringOption((option) =>
            option.setName('unseen').setDescription('…').addChoices({ name: 'choice', value: 'unseen' }),
          ),
      ),
    lesson: () => ({
      draw: async () => ({
        name: 'unseen.png',
        alt: 'alt',
        data: await drawPng(9, 9, (pen) => pen.fillText('drawn', 0, 0)),
      }),
      message: (picture) => embedMessage({ title: 'title', fields: [{ name: 'name', value: 'value' }] }, picture, []),
    }),
    start: (call) => call.tell({ content: 'content', rows: buttonRows([button('unseen', 'label')]) }),
  };
  const { alice, discord } = await startParlor({ services: { games: [planted], language: () => PSEUDO } });
  const { message } = await alice.command('help', { game: game.name });
  await alice.press(message, `help:play:${game.name}`);

  const wordsIn = (texts) => Object.keys(leftovers(texts)).sort();
  expect(wordsIn(definitionTexts([planted], PSEUDO))).toEqual(['choice', 'description']);
  expect(wordsIn(textsSent(discord))).toEqual(['alt', 'content', 'label', 'name', 'title', 'value']);
  expect(wordsIn(drawn)).toEqual(['drawn']);
});

test.for([
  ['bg', 'en-US'],
  ['en-US', 'bg'],
])('a board started in %s stays so, and a player in %s is answered in their own language', async (locales) => {
  const language = (tag) => (tag === PSEUDO.tag ? PSEUDO : ENGLISH);
  const parlor = await startParlor({ services: { language } });
  const [starter, guest] = locales.map((locale, index) => parlor.discord.actor(player(`№${index}`, { locale })));
  const { use, wait } = stage(parlor, 'general');
  const localeOf = (message) => {
    const text = [textOf(message), ...labelsOf(message)].join('\n');
    const found = [/[áéíóú]/.test(text) && 'bg', englishIn(text).length > 0 && 'en-US'];
    return found.filter(Boolean).join(' and ');
  };

  const { message: board } = await starter.command('felli challenge', AS_WHITE);
  const shared = [board, (await use(guest, board, 'accept')).updated];
  const answers = [(await guest.press(board, BLOCKADE[0])).message];
  await starter.press(board, BLOCKADE[0]);
  await parlor.restart();
  shared.push((await guest.press(board, BLOCKADE[1])).updated);
  answers.push((await use(guest, board, 'resign')).message);
  await wait(20 * MINUTE);
  shared.push(parlor.discord.channelPosts().at(-1), (await guest.command('felli board')).message);

  expect(shared.map(localeOf)).toEqual(shared.map(() => locales[0]));
  expect(answers.map((it) => [it.private, localeOf(it)])).toEqual(answers.map(() => [true, locales[1]]));
});
