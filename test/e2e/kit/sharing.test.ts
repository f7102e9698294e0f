// Parlor beside commands that are not its own.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, onTestFinished, test, vi } from 'vitest';
import { packagePath } from '../../../src/paths.js';
import { PLAYERS } from '../../../src/playground/index.js';
import { startParlor } from '../../support/parlor.js';
import { startHost } from '../../support/program.js';
import { BLOCKADE, startDuel } from '../felli/helpers.js';
import { pressMoves, registeredNames, toyDuel } from './helpers.js';

const OTHERS = [
  { name: 'ping', description: 'Ping', name_localizations: { de: 'klingeln' } },
  { name: 'cat', description: 'A picture of a cat' },
  { name: 'High Five', type: 2 },
  { name: 'felli', type: 3 },
];

const registrations = ({ calls }) => calls.filter(({ kind }) => kind === 'register').length;
const unversioned = (commands) => commands.map(({ version: _version, ...command }) => command);

test("`parlor start` leaves another program's commands registered and unanswered, and says so", async () => {
  const { discord, start } = await startHost({ PARLOR_GAMES: 'felli' });
  const planted = unversioned(discord.commands.replace(OTHERS));
  const program = await start();
  expect(unversioned(discord.commands.list())).toEqual(expect.arrayContaining(planted));
  expect(program.entries()).toContainEqual(expect.objectContaining({ others: OTHERS.map(({ name }) => name) }));

  const alice = discord.actor();
  const [ping, help] = await Promise.all([alice.command('ping'), alice.command('help')]);
  expect([ping.calls, help.text]).toEqual([[], expect.stringContaining('Felli')]);
  // It is the other program that is missing.
  expect(discord.breaches.splice(0)).toEqual([expect.stringContaining('ping')]);
});

test('the commands that a release with no record of them registered are known, also after a failed start', async () => {
  const { discord, launch, start } = await startHost({ PARLOR_GAMES: 'felli' });
  const released = [
    'hangman',
    'felli',
    'psynthesis',
    'cat',
    'help',
    'tables',
    'stats',
    'leaderboard',
    'settings',
    'forget',
  ];
  discord.commands.replace(released.map((name) => ({ name, description: 'As released' })));
  discord.inject({ on: 'register', error: 50001 });
  expect(await launch().ended).toBeGreaterThan(0);
  discord.clearFaults();
  await start();
  expect(registeredNames(discord)).toEqual([
    'felli',
    'help',
    'tables',
    'games',
    'stats',
    'leaderboard',
    'settings',
    'forget',
  ]);
});

test('the commands are registered again when only a translation has changed, and not otherwise', async () => {
  const toy = toyDuel();
  const inGerman = (de) => ({ ...toy, definition: (t) => toy.definition(t).setDescriptionLocalizations({ de }) });
  const services = { games: [toy] };
  const parlor = await startParlor({ services });
  const counts = [];
  for (const game of [toy, inGerman('Ein Spiel'), inGerman('Ein Spiel'), inGerman('Noch ein Spiel'), toy]) {
    services.games = [game];
    await parlor.restart();
    counts.push([registrations(parlor.discord), parlor.discord.commands.list()[0].description_localizations?.de]);
  }
  expect(counts).toEqual([
    [1, undefined],
    [2, 'Ein Spiel'],
    [2, 'Ein Spiel'],
    [3, 'Noch ein Spiel'],
    [4, undefined],
  ]);
});

test('examples/own-bot keeps its commands and its button, and pays a win once, also across a restart', async () => {
  const { discord, folder } = await startHost();
  async function startOwnBot() {
    const env = { DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.apiUrl };
    const child = spawn(process.execPath, [packagePath('examples/own-bot/index.js')], { cwd: folder, env });
    const ended = once(child, 'close');
    onTestFinished(async () => void (child.kill('SIGKILL') && (await ended)));
    let output = '';
    for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text));
    await vi.waitUntil(() => output.includes('Ready') || child.exitCode !== null, { timeout: 90_000 });
    expect(output).toContain('Ready');
    return () => child.kill() && ended;
  }

  const stop = await startOwnBot();
  const [alice, bob] = [PLAYERS.alice, PLAYERS.bob].map((player) => discord.actor(player));
  expect(registeredNames(discord)).toEqual(expect.arrayContaining(['points', 'help', 'hangman', 'felli', 'stats']));
  expect((await bob.command('help')).text).toBe('Win at /felli or /hangman, and see your /points.');
  const { message: points } = await bob.command('points');
  const refresh = async () => (await bob.press(points, 'Refresh')).text;
  expect(await refresh()).toBe('0 points');

  await pressMoves([alice, bob], await startDuel(alice, bob), BLOCKADE);
  await expect.poll(refresh).toBe('10 points');
  const unfinished = await pressMoves([alice, bob], await startDuel(alice, bob), BLOCKADE.slice(0, 4));
  expect(await stop()).toEqual([0, null]);

  await startOwnBot();
  expect((await bob.command('help')).text).toContain('see your /points');
  expect(await refresh()).toBe('10 points');
  await pressMoves([alice, bob], unfinished, BLOCKADE.slice(4));
  await expect.poll(refresh).toBe('20 points');
  expect((await alice.command('points')).text).toBe('0 points');
});
