// The stand-in fails a test for any message or command that is over one of Discord's limits.
import { expect, test } from 'vitest';
import { loadGames } from '../../../src/commands/load-games.js';
import { labelsOf, menusOf, player, textOf } from '../../../src/playground/index.js';
import { startParlor } from '../../support/parlor.js';
import { forget, pagesOf, pressMoves, recordOf, startDuel, startSolo, toyDuel } from './helpers.js';

const numbered = (count, nameOf) => Array.from({ length: count }, (_, index) => nameOf(index + 10));
const optionsOf = (message) => menusOf(message).flatMap(({ options }) => options.map(({ value }) => value));
const missingFrom = (pages, titles) => titles.filter((title) => !pages.map(textOf).join().includes(title));

test('25 games with the longest names fit every list and menu', async () => {
  const names = numbered(25, (number) => `game-${number}`.padEnd(32, 'x'));
  const titles = numbered(25, (number) => `Game ${number} `.padEnd(50, 'W'));
  const toys = names.map((name, index) => toyDuel({ name, title: titles[index] }));
  const games = await loadGames(toys.map((toy) => ({ ...toy, onceForgotten: toy.pitch })));
  const parlor = await startParlor({ services: { games } });
  const { discord, moderator } = parlor;
  const [red, blue] = ['_', '*'].map((mark) => discord.actor(player(mark.repeat(32))));
  for (const name of names) {
    const last = await pressMoves([red, blue], await startDuel(red, blue, name), ['pass', 'pass', 'win']);
    await red.press((await blue.press(last, 'Rematch')).message, 'Accept');
  }

  const help = await pagesOf(red, 'help');
  expect(help.flatMap(labelsOf).filter((label) => label.startsWith('Play'))).toEqual(titles.map((it) => `Play ${it}`));
  expect((await red.command('help', { game: names[24] })).text).toBe(`The rules of ${titles[24]}.`);

  const { message: leaders } = await red.command('leaderboard');
  expect(optionsOf(leaders)).toEqual([...names, 'tournament']);
  expect((await red.select(leaders, names[24])).text).toContain(`${titles[24]}\n🥇 <@${red.id}>`);

  expect(missingFrom(await pagesOf(red, 'stats', { style: 'text' }), titles)).toEqual([]);
  const cards = (await pagesOf(red, 'stats', { style: 'image' })).map(({ attachments }) => attachments[0].alt);
  expect(cards.map((alt) => alt.slice(0, 50))).toEqual([0, 8, 16, 24].map((first) => titles[first]));
  expect(missingFrom(await pagesOf(red, 'games'), titles)).toEqual([]);

  const tables = await pagesOf(moderator, 'tables');
  expect(missingFrom(tables, titles)).toEqual([]);
  const closed = await moderator.select(tables[0], optionsOf(tables.at(-1))[0], 'Close a table, with no winner');
  expect(closed.text).toContain('24 games in this channel');

  expect(await forget(red)).toContain('is erased.');
  expect([...(await parlor.stored())].join()).not.toContain(red.id);
});

test('25 games with more than 25 rankings between them are all on the leaderboard', async () => {
  const toys = numbered(21, (number) => toyDuel({ name: `toy-${number}`, title: `Toy ${number}` }));
  const games = await loadGames(['hangman', 'felli', 'psynthesis', 'cat', ...toys]);
  const ledgers = games.flatMap(({ rankings }) => rankings.map(({ ledger }) => ledger.name));
  const { alice } = await startParlor({ services: { games } });
  expect(ledgers.length).toBeGreaterThan(25);
  const { message } = await alice.command('leaderboard');
  expect(optionsOf(message)).toEqual([...ledgers, 'tournament']);
  expect((await alice.select(message, 'toy-30')).text).toContain('Leaderboard: Toy 30');
  expect((await alice.autocomplete('leaderboard', { game: 'toy 3' })).choices).toEqual([
    { name: 'Toy 30', value: 'toy-30' },
  ]);
  expect((await alice.command('leaderboard', { game: 'toy-30' })).text).toContain('Leaderboard: Toy 30');
  expect((await alice.command('leaderboard', { game: 'toy 30' })).text).toContain('Leaderboard: Toy 30');
  expect(labelsOf((await alice.command('help')).message)).toContain('More ›');
});

test('a duel with 60 legal moves offers each in a menu with pages, and 25 at a time to a typist', async () => {
  const moves = numbered(60, (number) => `to:${number}`);
  const { alice, bob } = await startParlor({ services: { games: [toyDuel({ moves })] } });
  const pages = [await startSolo(alice)];
  for (let turn = 0; turn < 3; turn++) pages.push((await alice.press(pages[0], /^More…/)).updated);
  expect(pages.map(optionsOf)).toEqual([moves.slice(0, 25), moves.slice(25, 50), moves.slice(50), moves.slice(0, 25)]);
  expect((await bob.press(pages[0], /^More…/)).privateText).toContain('not your game');
  await alice.press(pages[0], /^More…/);
  expect(optionsOf((await alice.select(pages[0], 'to:40')).updated)).toEqual(moves.slice(0, 25));
  expect(JSON.parse(await recordOf(alice, 'toy')).moves).toEqual(['to:40', 'to:10']);
  expect((await alice.autocomplete('toy move', { move: '' })).choices).toHaveLength(25);
  expect((await alice.autocomplete('toy move', { move: 'TO:69' })).choices).toMatchObject([{ value: 'to:69' }]);
});

test.each([
  { count: 20, length: 5, asButtons: 20 },
  { count: 21, length: 5, asButtons: 0 },
  { count: 3, length: 100, asButtons: 0 },
])('$count moves of $length characters can each be played', async ({ count, length, asButtons }) => {
  const moves = numbered(count, (number) => `${number}:`.padEnd(length, 'x'));
  const { alice } = await startParlor({ services: { games: [toyDuel({ moves })] } });
  const board = await startSolo(alice);
  expect(labelsOf(board).filter((label) => moves.includes(label))).toHaveLength(asButtons);
  await (asButtons ? alice.press(board, moves.at(-1)) : alice.select(board, moves.at(-1)));
  expect(JSON.parse(await recordOf(alice, 'toy')).moves).toEqual([moves.at(-1), moves[0]]);
});
