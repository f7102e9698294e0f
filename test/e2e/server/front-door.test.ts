import { describe, expect, test } from 'vitest';
import { CHANNELS, channel, labelsOf, menusOf, player, textOf } from '../../../src/playground/index.js';
import { startParlor } from '../../support/parlor.js';
import { movesOn, startSolo } from '../felli/helpers.js';

const GAMES = { hangman: 'Multi-Hangman', felli: 'Felli', psynthesis: 'PSynthesisPP', cat: 'Cat runner' };
const STARTS = { hangman: 'hangman start', felli: 'felli solo', psynthesis: 'psynthesis hotseat', cat: 'cat start' };

describe('/help', () => {
  test('is private, names only commands that exist, and says what is kept', async () => {
    const { admin } = await startParlor();
    const pages = await Promise.all(
      [{}, ...Object.keys(GAMES).map((game) => ({ game }))].map((it) => admin.command('help', it)),
    );
    expect(pages.flatMap(({ posted }) => posted)).toEqual([]);
    expect(pages[0].text).toMatch(/7 days.*after 30.*`\/forget`/s);
    const named = pages.flatMap(({ text }) =>
      [...text.matchAll(/`\/([a-z]+(?: [a-z]+)?)[` ]/g)].map(([, name]) => name),
    );
    const offered = [...admin.commands().map(({ name }) => name), ...Object.keys(GAMES)];
    expect(named.length).toBeGreaterThan(15);
    expect(named.filter((name) => !offered.includes(name))).toEqual([]);
  });

  test.each(Object.entries(GAMES))(
    'leads to the rules of %s and back, and starts it in public',
    async (game, title) => {
      const { alice } = await startParlor();
      const { message, text: home } = await alice.command('help');
      expect((await alice.press(message, `help:rules:${game}`)).text).toBe(
        (await alice.command('help', { game })).text,
      );
      expect((await alice.press(message, 'All games')).text).toBe(home);
      const { posted } = await alice.press(message, `Play ${title}`);
      expect(textOf(posted[0])).toContain(title);
      expect((await alice.command('tables')).text).toContain(`1. ${title}`);
    },
  );

  test.each(['Daily hangman', 'Daily Felli'])('opens the %s in private, and stays', async (title) => {
    const { alice } = await startParlor();
    const { updated, privateText } = await alice.press((await alice.command('help')).message, title);
    expect([updated, privateText]).toEqual([undefined, expect.stringContaining(`${title}, 2027-01-04`)]);
  });
});

describe('/tables', () => {
  const entries = (message) => menusOf(message)[0].options;

  test("lists this channel's games, and brings back each board", async () => {
    const { alice, bob, discord } = await startParlor();
    for (const start of Object.values(STARTS)) discord.deleteMessage((await alice.command(start)).message);
    expect((await bob.in(CHANNELS.games).command('tables')).privateText).toContain('No game is running');
    const { message, privateText } = await bob.command('tables');
    expect(privateText).toContain('4 games in this channel');
    expect(menusOf(message)).toHaveLength(1);
    for (const { value } of entries(message)) {
      const [board] = (await alice.select((await alice.command('tables')).message, value)).posted;
      expect(textOf(board)).toContain(GAMES[value.split('/')[0]]);
      expect(labelsOf(board).length).toBeGreaterThan(2);
    }
  });

  test.each(Object.keys(GAMES))('lets a moderator, and nobody else, close a table of %s', async (game) => {
    const { alice, bob, moderator, discord, idle } = await startParlor();
    const { message: board } = await alice.command(STARTS[game]);
    const { message: bobs } = await bob.command('tables');
    const [{ value }] = entries(bobs);
    expect((await bob.raw.select(bobs, 'tables:close:0', [value])).privateText).toContain('Manage Messages');

    const { message } = await moderator.command('tables');
    expect((await moderator.select(message, value, 'tables:close:0')).text).toMatch(/is closed. No game is running/);
    await idle();
    expect(labelsOf(discord.latest(board)).length).toBeLessThan(3);
    expect((await moderator.raw.select(message, 'tables:close:0', [value])).text).toContain('had already ended');
  });

  test('has menus that show names as typed, with no Markdown, and say which one closes', async () => {
    const { discord, moderator } = await startParlor();
    await discord.actor(player('*_Ann_*')).command('felli challenge', { color: 'white' });
    const { message } = await moderator.command('tables');
    const description = expect.stringMatching(/^⚪ \*_Ann_\* v ⚫ anyone/);
    expect(menusOf(message).map(({ options }) => options[0])).toMatchObject([
      { label: '1. Felli', description },
      { label: 'Close 1. Felli', description },
    ]);
  });

  test('reaches all of 25 tables whose players have the longest names', async () => {
    const { discord, moderator } = await startParlor();
    const crowded = channel('crowded');
    for (let seat = 10; seat < 35; seat++) {
      await startSolo(discord.actor(player(`${seat}${'*'.repeat(30)}`), crowded), { style: 'text' });
    }
    const there = moderator.in(crowded);
    const pages = [(await there.command('tables')).message];
    while (labelsOf(pages.at(-1)).includes('More ›')) pages.push((await there.press(pages[0], 'More ›')).updated);
    const values = pages.flatMap(entries).map(({ value }) => value);
    expect(new Set(values).size).toBe(25);
    expect(movesOn((await there.select(pages[0], values.at(-1), 'tables:show')).posted[0])).toHaveLength(3);
  });
});
