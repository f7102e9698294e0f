import { expect, test } from 'vitest';
import { IDLE_LIMIT } from '../../../src/games/table.js';
import { MINUTE } from '../../../src/games/time.js';
import { menusOf, textOf } from '../../../src/playground/index.js';
import { tableOf } from '../../support/games.js';
import { startParlor } from '../../support/parlor.js';
import { forget, pressMoves, startSolo, toyDuel, wait } from './helpers.js';

/** From now on the function throws, but only for a table where `mark` was played. */
function breakAt(owner, name: string) {
  const sound = owner[name];
  owner[name] = (subject, ...rest) => {
    if ((subject.state ?? subject).played.includes('mark')) throw new Error(`A fault in ${name}`);
    return sound?.(subject, ...rest);
  };
}

const APOLOGY = 'Something went wrong';

test.each([
  ['rules', 'play', APOLOGY],
  ['rules', 'outcome', APOLOGY],
  ['rules', 'turn', APOLOGY],
  ['rules', 'legal', APOLOGY],
  ['look', 'text', APOLOGY],
  ['look', 'picture', 'Position:'],
  ['computer', 'play', 'The computer could not take its turn'],
  ['mode', 'result', 'wins'],
  ['mode', 'due', 'Position:'],
])('a throw in %s.%s harms only its own table', async (part, name, answer) => {
  const toy = toyDuel();
  const parlor = await startParlor({ services: { games: [toy] }, expectErrors: true });
  const { alice, bob, carol, admin, moderator, discord, logged } = parlor;
  const marked = [];
  for (const actor of [carol, admin, alice]) marked.push(await pressMoves([actor], await startSolo(actor), ['mark']));
  const [toClose, , toPlay] = marked;
  const closing = `toy/${(await tableOf(parlor, 'toy', carol)).id}`;
  const sound = await startSolo(bob);
  breakAt(part === 'mode' ? toy.mode : toy.mode.game[part], name);

  const pressed = await alice.press(toPlay, name === 'result' ? 'win' : 'pass');
  await parlor.idle();
  expect(pressed.text).toContain(answer);
  expect(logged.text()).toContain(`A fault in ${name}`);
  await wait(parlor, MINUTE);
  expect((await bob.press(sound, 'pass')).text).toContain('["pass","pass"]');
  expect((await bob.command('games')).text).toContain('**Toy**: your turn');
  expect((await carol.command('games')).text).toContain('Your running game');

  const { message: list } = await moderator.command('tables');
  expect(menusOf(list)[0].options).toHaveLength(name === 'result' ? 3 : 4);
  expect((await moderator.select(list, closing, 'Close a table, with no winner')).text).toContain('table is closed');
  await parlor.idle();
  expect(textOf(discord.latest(toClose))).toContain('a moderator closed this table');

  expect((await bob.press(sound, 'win')).text).toContain('wins');
  expect((await bob.command('stats', { style: 'text' })).text).toContain('1 won');
  expect(await forget(admin)).toContain('is erased.');
  expect([...(await parlor.stored())].join()).not.toContain(admin.id);

  await wait(parlor, IDLE_LIMIT);
  const [, room] = [...(await parlor.stored())].find(([key]) => key.startsWith('toy:'));
  expect(JSON.parse(room).data).toMatchObject({ tables: [], uncounted: [] });
  expect(logged.text()).not.toMatch(/could not be swept|A sweep failed/);
});

test('a ranking that throws leaves the others on /stats and /leaderboard', async () => {
  const games = [toyDuel({ name: 'bad', title: 'Bad' }), toyDuel()];
  const { alice, bob } = await startParlor({ services: { games }, expectErrors: true });
  for (const { name } of games) {
    const { message } = await alice.command(`${name} challenge`, { color: 'red' });
    await pressMoves([bob, alice], message, ['Accept', 'pass', 'pass', 'win']);
  }
  games[0].rankings[0].ledger.score = () => {
    throw new Error('A fault in score');
  };
  expect((await alice.command('stats', { style: 'text' })).text).toContain('Toy · #1 of 2');
  expect((await alice.command('leaderboard')).text).toContain('Leaderboard: Toy');
  expect((await alice.command('leaderboard', { game: 'bad' })).text).toContain(APOLOGY);
});
