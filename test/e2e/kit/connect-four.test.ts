import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { loadGames } from '../../../src/commands/load-games.js';
import { HOUR, MINUTE } from '../../../src/games/time.js';
import { packagePath } from '../../../src/paths.js';
import { CHANNELS, labelsOf, PLAYERS, textOf } from '../../../src/playground/index.js';
import { startParlor } from '../../support/parlor.js';
import { spawnParlor } from '../../support/program.js';
import { scratchFolder } from '../../support/scratch.js';
import { forget, pagesOf, pressMoves, recordOf, startDuel, startSolo, wait } from './helpers.js';

const GAME = 'connect-four';
const FOLDER = packagePath('examples/connect-four');
const RED_WINS = '1212121';

const games = await loadGames(['hangman', 'felli', 'psynthesis', 'cat', FOLDER]);
const start = () => startParlor({ services: { games } });
const movesOf = async (actor) => JSON.parse(await recordOf(actor, GAME)).moves;

test('it is at most three files and 200 lines', () => {
  const files = readdirSync(FOLDER).map((name) => readFileSync(join(FOLDER, name), 'utf8'));
  expect(files.length).toBeLessThanOrEqual(3);
  expect(files.join('').split('\n').length).toBeLessThanOrEqual(200);
});

test('a challenge is played out, rated, shown in the standings, and played again with the sides swapped', async () => {
  const { alice, bob, carol } = await start();
  const board = await startDuel(alice, bob, GAME);
  expect(labelsOf(board)).toEqual([...'1234567', 'Claim win', 'Offer draw', 'Resign']);
  expect((await bob.press(board, '1')).privateText).toContain('not your turn');
  expect((await carol.press(board, '1')).privateText).toContain('not your game');
  const last = await pressMoves([alice, bob], board, RED_WINS);
  expect(textOf(last)).toMatch(/🏆 \*\*Alice\*\* wins\. Four in a line\./i);
  expect(last.attachments).toMatchObject([
    { name: 'connect-four.png', alt: expect.stringContaining('Red Red Red Red') },
  ]);

  const ranked = (await carol.command('leaderboard', { game: GAME })).text;
  expect(ranked).toMatch(new RegExp(`Connect Four\n🥇 <@${alice.id}> .*1 won.*\n🥈 <@${bob.id}> .*1 lost`));
  expect((await alice.command('stats', { style: 'text' })).text).toMatch(/Connect Four · #1 of 2\nrating \*\*\d+/);

  const offer = (await bob.press(last, 'Rematch')).message;
  expect(textOf((await alice.press(offer, 'Accept')).updated)).toMatch(/🔴 \*\*Bob\*\* to move/i);
});

test.each(['easy', 'medium', 'hard'])('the computer answers at %s, and the result is kept by level', async (level) => {
  const parlor = await start();
  const { alice, discord } = parlor;
  const board = await startSolo(alice, GAME, { level, style: 'text' });
  await alice.press(board, '4');
  await parlor.idle();
  expect(await movesOf(alice)).toEqual(['4', expect.stringMatching(/^[1-7]$/)]);
  expect(textOf(discord.latest(board))).toMatch(/^(⚫|🔴)*🟡.*\*\*Alice\*\* to move/ims);
  await alice.command(`${GAME} resign`);
  expect((await alice.command('stats', { style: 'text' })).text).toContain(`Against ${level}: 0 won, 0 drawn, 1 lost`);
});

test('two people share a seat, type their moves, and are offered the columns that have room', async () => {
  const { alice } = await start();
  const type = (move) => alice.command(`${GAME} move`, { move });
  const offered = async (move) =>
    (await alice.autocomplete(`${GAME} move`, { move })).choices.map(({ value }) => value);
  const { message } = await alice.command(`${GAME} hotseat`, { player1: 'Ann', player2: 'Ben', style: 'text' });
  await pressMoves([alice], message, '33333');
  expect((await type(' 3 ')).text).toContain('**Ann** to move');
  expect(await offered('')).toEqual([...'124567']);
  expect(await offered('5')).toEqual(['5']);
  expect((await type('3')).privateText).toContain('Column 3 is full');
  const stray = await type('@everyone');
  expect([stray.privateText, stray.pings]).toEqual([expect.stringContaining('There is no column'), []]);
  const last = await pressMoves([alice], (await type('1')).message, RED_WINS.slice(1));
  expect(textOf(last)).toContain('**Ann** wins');
});

test('a slow player is reminded and warned, and then loses to a claim', async () => {
  const parlor = await start();
  const { alice, bob } = parlor;
  const pinged = () => alice.messages().filter((message) => labelsOf(message).includes('Stop my reminders'));
  const board = await pressMoves([alice], await startDuel(alice, bob, GAME, { clock: '1d' }), '4');
  expect((await alice.press(board, 'Claim win')).privateText).toContain('still has time');
  for (const duration of [3 * MINUTE, 22 * HOUR, 2 * HOUR]) await wait(parlor, duration);
  expect(pinged().map(({ pings, content }) => [pings, content])).toEqual([
    [[bob.id], expect.stringContaining('your turn in Connect Four')],
    [[bob.id], expect.stringContaining('your time in Connect Four runs out')],
    [[alice.id], expect.stringContaining('run out of time in Connect Four')],
  ]);
  expect((await alice.press(board, 'Claim win')).text).toContain('Yellow ran out of time');
});

test('a hint and `parlor replay --hint` both find the winning column of an exported game', async () => {
  const { alice } = await start();
  const board = await pressMoves([alice], (await alice.command(`${GAME} hotseat`)).message, '525253');
  expect((await alice.press(board, 'Hint')).privateText).toContain('would play `5`');
  const answer = execFileSync(process.execPath, [packagePath('dist/main.js'), 'replay', '--hint', '-'], {
    cwd: scratchFolder(),
    env: { PARLOR_GAMES: FOLDER },
    input: await recordOf(alice, GAME),
  });
  expect(JSON.parse(answer)).toMatchObject({ result: null, turn: 'red', hint: '5' });
});

test('/help lists it on a second page, teaches it and starts it', async () => {
  const { alice } = await start();
  const [, second] = await pagesOf(alice, 'help');
  expect(textOf(second)).toContain('**Connect Four** (`/connect-four`)');
  expect((await alice.press(second, 'Rules')).text).toContain('Four of yours in a line win');
  expect((await alice.command('help', { game: GAME })).text).toContain('Four of yours in a line win');
  expect(labelsOf((await alice.press(second, 'Play Connect Four')).posted[0])).toContain('7');
});

test('/forget erases a player from its running games, finished games and standings', async () => {
  const parlor = await start();
  const { alice, bob } = parlor;
  const stored = async () => [...(await parlor.stored())].join();
  await pressMoves([alice, bob], await startDuel(alice, bob, GAME), RED_WINS);
  await startDuel(alice, bob, GAME);
  expect(await stored()).toContain(alice.id);
  expect(await forget(alice)).toContain('is erased.');
  expect(await stored()).not.toContain(alice.id);
  expect((await bob.command('stats', { style: 'text' })).text).toContain('0 won, 0 drawn, 1 lost');
});

test('the playground offers it, and plays it', async () => {
  const program = spawnParlor(scratchFolder(), { PORT: '0', PARLOR_GAMES: FOLDER }, [], 'playground');
  const [, url] = await vi.waitUntil(() => /open at (\S+)\n/.exec(program.output.stderr), { timeout: 90_000 });
  async function type(name, values) {
    const body = { player: PLAYERS.alice.id, channel: CHANNELS.general.id, action: { kind: 'command', name, values } };
    return (await fetch(new URL('/actions', url), { method: 'POST', body: JSON.stringify(body) })).json();
  }
  expect(await type(`${GAME} hotseat`, {})).toEqual({});
  for (const move of RED_WINS) expect(await type(`${GAME} move`, { move })).toEqual({});
  let shown = '';
  for await (const chunk of (await fetch(new URL('/events', url))).body) {
    shown += Buffer.from(chunk);
    if (shown.endsWith('\n\n')) break;
  }
  expect(shown).toContain('Four in a line.');
  expect(shown).toContain('"breaches":[]');
});
