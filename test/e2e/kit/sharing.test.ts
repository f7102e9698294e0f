// Parlor beside commands that are not its own.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { Client, Events } from 'discord.js';
import { expect, onTestFinished, test, vi } from 'vitest';
import { addParlor } from '../../../src/host.js';
import { packagePath } from '../../../src/paths.js';
import { labelsOf, PLAYERS, startStandIn } from '../../../src/playground/index.js';
import { readFixtures } from '../../release/fixtures.js';
import { GAMES } from '../../support/games.js';
import { startParlor } from '../../support/parlor.js';
import { startHost } from '../../support/program.js';
import { scratchFolder } from '../../support/scratch.js';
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
  // A menu command of the same name is another command.
  expect((await alice.press(help.message, 'Play Felli')).text).toContain('Felli');
  expect((await alice.command('felli board')).text).toContain('Felli');
  expect([ping.calls, help.text]).toEqual([[], expect.stringContaining('Felli')]);
  // It is the other program that is missing.
  expect(discord.breaches.splice(0)).toEqual([expect.stringContaining('ping')]);
});

test("another program's /forget and /games stay its own, with a warning, and so does its /cat", async () => {
  const { discord, start } = await startHost({ PARLOR_GAMES: 'felli' });
  const theirs = ['forget', 'games', 'cat'].map((name) => ({ name, description: 'Of another program' }));
  const planted = unversioned(discord.commands.replace(theirs));
  const program = await start();
  expect(unversioned(discord.commands.list())).toEqual(expect.arrayContaining(planted));
  expect(program.entries()).toContainEqual(expect.objectContaining({ level: 'warn', taken: ['games', 'forget'] }));
});

test('a game whose name another program has taken stops the start, which says why and changes nothing', async () => {
  const { discord, launch } = await startHost({ PARLOR_GAMES: 'felli,cat' });
  const planted = discord.commands.replace(OTHERS);
  const program = launch();
  expect(await program.ended).toBeGreaterThan(0);
  expect(program.output.stderr).toMatch(/"cat" cannot be used.*A picture of a cat/);
  expect(discord.commands.list()).toEqual(planted);
});

test("a game whose name is its host's is offered nowhere", async () => {
  const discord = await startStandIn();
  const client = new Client({ intents: [], rest: { api: discord.apiUrl } });
  await Promise.all([once(client, Events.ClientReady), client.login(discord.token)]);
  await client.application.commands.create({ name: 'toy', description: 'Of the host' });
  const parlor = await addParlor(client, {
    games: [toyDuel(), 'felli'],
    storeUrl: `sqlite://${join(scratchFolder(), 'parlor.sqlite')}`,
    logLevel: 'silent',
  });
  onTestFinished(async () => {
    await parlor.stop();
    await client.destroy();
    await discord.close();
  });
  const { message } = await discord.actor().command('help');
  expect(labelsOf(message).filter((label) => label.startsWith('Play'))).toEqual(['Play Felli']);
  expect(JSON.stringify(discord.commands.list())).not.toContain('Toy');
});

test('the commands that a release with no record of them registered are known, also after a failed start', async () => {
  const { discord, launch, start } = await startHost({ PARLOR_GAMES: 'felli' });
  discord.commands.replace(readFixtures().find(({ name }) => name === '0.1-wide').commands);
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
    'tournament',
    'schedule',
    'settings',
    'forget',
  ]);
});

test("Discord's Entry Point is kept whole, and is not taken for another program's command", async () => {
  const services = { games: [toyDuel()] };
  const { discord, alice, restart, logged } = await startParlor({ services });
  const { message } = await alice.command('help');
  const translations = { name_localizations: { de: 'starten' }, description_localizations: { de: 'Spiel starten' } };
  const entryPoint = { name: 'launch', description: 'Launch an activity', type: 4, handler: 2, ...translations };
  const planted = unversioned([discord.commands.create(entryPoint)]);
  await restart();
  expect(registrations(discord)).toBe(1);
  services.games = [toyDuel(), ...GAMES];
  await restart();
  expect(registrations(discord)).toBe(2);
  expect(unversioned(discord.commands.list().filter(({ type }) => type === 4))).toEqual(planted);
  expect(logged.entries().filter(({ others }) => others)).toEqual([]);
  // Beside another program, Parlor would leave this to it.
  expect((await alice.raw.press(message, 'gone:press')).privateText).not.toBe('');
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
