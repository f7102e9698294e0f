// Who gets which language. Every game is played in every language by `npm run test:languages`.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { DAY, HOUR } from '../../../src/clock.js';
import { bundledIn } from '../../../src/commands/hangman/bundled.js';
import { words as common } from '../../../src/games/common-words.js';
import { words as day } from '../../../src/games/day/words.js';
import { dailyWords } from '../../../src/games/hangman/draw.js';
import { words as hangman } from '../../../src/games/hangman/words.js';
import { closestTo } from '../../../src/games/spoken.js';
import { catalogue, createLanguage, ENGLISH, folded } from '../../../src/games/words.js';
import { inPrivate, slashCommand, stringOption } from '../../../src/kit.js';
import { loadLanguage, shippedLanguages } from '../../../src/locales.js';
import { dmOf, labelsOf, PLAYERS, textOf } from '../../../src/playground/index.js';
import { GAMES, tableOf } from '../../support/games.js';
import { startParlor } from '../../support/parlor.js';
import { scratchFolder } from '../../support/scratch.js';
import { openLink, playLive, startLiveParlor } from '../cat/helpers.js';
import { solveDaily } from '../day/helpers.js';
import { stage } from './scenes.js';

const languages = shippedLanguages().filter(({ tag }) => ['en', 'de', 'ru'].includes(tag));
const [de, ru] = ['de', 'ru'].map((tag) => loadLanguage(tag, []));
const said = async (acting) => (await acting).message;

/** Alice's Discord is in German, Bob's in Russian, and the others' in English. */
async function start(begin = startParlor, services = {}) {
  const parlor = await begin({ services: { languages, ...services } });
  const speaking = (who, locale) => parlor.discord.actor({ ...who, locale });
  const cast = { alice: speaking(PLAYERS.alice, 'de'), bob: speaking(PLAYERS.bob, 'ru') };
  return { ...stage(parlor, 'general'), ...cast, carol: parlor.carol, admin: parlor.admin };
}

const accepting = (message) =>
  [ENGLISH, de, ru].find((t) => labelsOf(message).includes(t(common.duel.offer.accept)))?.tag;

test("a board is in the server's language or else its starter's, and a private copy in its reader's", async () => {
  const { alice, bob, carol, admin, use, latest } = await start();
  const offer = await said(alice.command('felli challenge', { opponent: bob.player }));
  expect(accepting(offer)).toBe('de');
  expect(accepting(await said(carol.command('felli board')))).toBe('en-GB');
  expect((await use(alice, offer, 'accept')).privateText).toBe(de(common.duel.refusal.ownChallenge));

  expect((await admin.command('settings', { language: 'русский' })).text).toContain('is now **Russian**');
  await use(bob, offer, 'accept');
  expect(labelsOf(latest(offer))).toContain(de(common.duel.givingUp.resign.button));
  const end = await said(bob.command('felli resign'));
  const rematch = await said(use(alice, end, 'rematch'));
  expect(accepting(rematch)).toBe('ru');
  await use(alice, rematch, 'withdraw');

  await admin.command('settings', {
    language: (await admin.autocomplete('settings', { language: '' })).choices[0].name,
  });
  expect(accepting(await said(carol.command('felli challenge')))).toBe('en-GB');
});

test('a language that Parlor does not speak is refused, and changes nothing else', async () => {
  const { admin } = await start();
  const { text } = await admin.command('settings', { language: 'ja', timezone: 'Asia/Tokyo' });
  expect(text).toContain('It speaks English, German and Russian');
  expect((await admin.command('settings')).text).toContain('`UTC`');
  expect((await admin.autocomplete('settings', { language: 'deu' })).choices).toEqual([
    { name: 'German · Deutsch (de)', value: 'de' },
  ]);
});

test("all else that the channel sees is in the server's language", async () => {
  const { parlor, alice, carol, admin, use, wait } = await start(startLiveParlor);
  await admin.command('schedule daily', { time: '9' });
  await admin.command('settings', { language: 'ru' });
  await solveDaily(parlor, alice);
  const puzzle = await said(alice.command('hangman daily'));
  expect(labelsOf(puzzle)).toEqual([de(common.daily.share)]);
  await use(alice, puzzle, 'daily-share');
  const leaderboard = await said(alice.command('leaderboard'));
  await use(alice, leaderboard, 'period');
  expect(labelsOf(await said(use(carol, leaderboard, 'period')))).toContain('Last month');
  await alice.command('stats', { style: 'text' });
  await alice.command('cat start', { style: 'text' });
  await admin.command('tournament create', { game: 'felli' });
  const link = await openLink(alice);
  await link.post('scores', (await playLive(parlor, link, 2)).claim);
  await wait(DAY);

  const shown = parlor.discord.messages.all().filter((message) => !message.private);
  expect(shown).toHaveLength(7);
  expect(shown.map(textOf).filter((text) => !/[а-я]{4}/.test(text))).toEqual([]);
  expect(labelsOf(parlor.discord.latest(leaderboard))).toContain(ru(day.race.buttons['last-month']));
  const answer = await fetch(new URL('runs', link.address), {
    method: 'POST',
    headers: { authorization: `Bearer ${new URL((await openLink(alice)).address).hash.slice(1)}` },
  });
  expect(answer.headers.get('content-language')).toBe('de');
});

test("hangman's words follow its option or else its board, and the daily's change the next day", async () => {
  const { parlor, alice, bob, carol, admin, wait } = await start();
  async function languageDealt(actor, command: string, options = {}) {
    const { text } = await actor.command(`hangman ${command}`, options);
    const { game, theme } = await tableOf(parlor, command === 'daily' ? 'hangman-daily' : 'hangman', actor);
    const [{ text: word, language }] = game.words;
    expect(bundledIn(language).themes[theme]).toContain(word);
    await (command === 'daily' ? solveDaily(parlor, actor) : actor.command('hangman stop'));
    return text.includes(de(hangman.board.wordsIn, { language: { language } })) ? `${language}, and says so` : language;
  }
  expect(await languageDealt(bob, 'start')).toBe('ru');
  expect(await languageDealt(alice, 'start', { language: 'ru', rounds: 2 })).toBe('ru, and says so');
  expect(await languageDealt(alice.in(dmOf(alice.player)), 'daily')).toBe('de');

  await admin.command('settings', { language: 'de' });
  expect((await admin.command('settings', { language: 'ru' })).text).toContain('change with the next puzzles');
  expect(await languageDealt(carol, 'start')).toBe('ru');
  expect(await languageDealt(alice, 'daily')).toBe('en, and says so');
  await wait(DAY + HOUR);
  await admin.command('settings', { language: 'none' });
  expect(await languageDealt(carol, 'daily')).toBe('ru');
});

test('English dailies are those of release 0.2', () => {
  expect([20_000, 20_013, 21_777].map((number) => dailyWords(2, number, 123_456_789).words)).toEqual([
    ['ravine', 'field'],
    ['boots', 'earmuffs'],
    ['tunnel', 'bridge'],
  ]);
});

test('commands are registered in each language, once, and a plug-in with what it has', async () => {
  const own = catalogue('tiny', { title: 'Tiny', pitch: 'A tiny game', size: 'How large' });
  const folder = scratchFolder();
  writeFileSync(join(folder, 'de.json'), JSON.stringify({ pitch: 'Ein winziges Spiel' }));
  writeFileSync(join(folder, 'ru.json'), JSON.stringify({ pitch: 'я'.repeat(101) }));
  const tiny = {
    ...{ name: 'tiny', title: own.title, pitch: own.pitch, modes: [], rankings: [] },
    translations: pathToFileURL(folder),
    definition: (t) => slashCommand('tiny', t(own.pitch)).addStringOption(stringOption('size', t(own.size))),
    routes: { tiny: inPrivate(({ tell, t }) => tell(`${t(own.pitch)}. ${t(own.size)}`)) },
  };
  const { parlor, alice } = await start(startParlor, { games: [GAMES[0], tiny] });
  await parlor.restart();

  const puts = parlor.discord.calls.filter(({ method }) => method === 'PUT');
  expect(puts).toHaveLength(1);
  const named = (name) => puts[0].body.find((command) => command.name === name);
  expect(named('hangman').options[0].options[1].choices[0]).toEqual({
    name: 'Animals',
    name_localizations: { de: de(hangman.theme.animals), ru: ru(hangman.theme.animals) },
    value: 'animals',
  });
  expect(named('hangman').name_localizations).toBeUndefined();
  expect(named('tiny').description_localizations).toEqual({ de: 'Ein winziges Spiel' });
  expect((await alice.command('tiny')).text).toBe('Ein winziges Spiel. How large');
});

test('a missing message is English, with English plurals', () => {
  const t = createLanguage('ru', () => undefined);
  expect(t(hangman.text.letters, { count: 21 })).toBe('21 letters');
});

test('locales and typed names find their language', () => {
  const spoken = ['en', 'pt-BR', 'zh-CN', 'zh-TW'].map((tag) => ({ tag, discordLocales: [tag] }));
  const found = ['pt-PT', 'zh-TW', 'en-GB', 'ja', '../en'].map((it) => closestTo(it, spoken));
  expect(found).toEqual(['pt-BR', 'zh-TW', 'en', undefined, undefined]);
  expect(['İNGİLİZCE', 'INGILIZCE', 'ıngılızce'].map(folded)).toEqual(Array(3).fill('ingilizce'));
});
