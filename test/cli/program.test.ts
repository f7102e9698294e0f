import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from 'vitest';
import { packagePath, packageVersion } from '../../src/paths.js';
import { BOT, CHANNELS, PLAYERS } from '../../src/playground/index.js';
import { guess } from '../e2e/hangman/helpers.js';
import { startHost } from '../support/program.js';
import { scratchFolder } from '../support/scratch.js';
import { freePort } from '../support/servers.js';

function parlor(args: string[], { cwd = scratchFolder(), env = {} } = {}) {
  return new Promise((resolve) => {
    execFile(process.execPath, [packagePath('dist/main.js'), ...args], { cwd, env }, (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, stdout, stderr }),
    );
  });
}

const oneLine = (words: string) => ({ code: 1, stderr: expect.stringMatching(new RegExp(`^.*${words}.*\n$`)) });

test('has help and a version, and refuses a wrong argument', async () => {
  expect((await parlor(['-h'])).stdout).toMatch(/start.*playground.*doctor.*replay.*backup.*restore.*forget/s);
  expect((await parlor(['--version'])).stdout).toBe(`${packageVersion()}\n`);
  expect(await parlor(['strat'])).toMatchObject({ code: 1, stderr: expect.stringContaining('Did you mean start?') });
  expect(await parlor(['start', '--fast'])).toMatchObject(oneLine('--fast'));
});

test('a missing token, a refused token and a bad setting each get one line', async () => {
  const { discord } = await startHost();
  const refused = { DISCORD_TOKEN: 'not-the-token', DISCORD_API_URL: discord.apiUrl };
  expect(await parlor(['start'])).toMatchObject(oneLine('DISCORD_TOKEN is not set'));
  expect(await parlor([], { env: refused })).toMatchObject(oneLine('refused DISCORD_TOKEN'));
  expect(await parlor([], { env: { PORT: 'eighty' } })).toMatchObject(oneLine('PORT must be'));
});

test('a token in the wrong place is pointed out, and a Discord that cannot be reached gets its reason', async () => {
  const { stderr } = await parlor(['start'], { env: { BOT_TOKEN: 'hunter2' } });
  expect(stderr).toMatch(/^The environment has BOT_TOKEN.*\nDISCORD_TOKEN is not set.*\n$/);
  const env = { DISCORD_TOKEN: 'a', DISCORD_API_URL: `http://127.0.0.1:${await freePort()}/api` };
  expect(await parlor([], { env })).toMatchObject(
    oneLine('Could not connect to Discord .*ECONNREFUSED.*DISCORD_API_URL'),
  );
});

test.each(['18.20.8', '20.18.3'])('Node %s is told which one is needed', async (version) => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'old.cjs'), `Object.defineProperty(process.versions, 'node', { value: '${version}' })`);
  const env = { NODE_OPTIONS: '--require ./old.cjs' };
  expect(await parlor([], { cwd, env })).toMatchObject(
    oneLine(`needs Node 20.19 or later, and this is Node ${version}`),
  );
});

test('with a token in .env it connects, and prints its store and its invite links', async () => {
  const { discord, folder, start } = await startHost();
  writeFileSync(join(folder, '.env'), `DISCORD_TOKEN=${discord.token}\n`);
  const { output } = await start({ DISCORD_TOKEN: undefined });
  expect(output.stderr).toContain(`https://discord.com/oauth2/authorize?client_id=${BOT.id}&integration_type=0`);
  expect(output.stderr).toContain(`${join(basename(folder), 'data/parlor.sqlite')} (not encrypted).`);
  expect(output.stderr + output.stdout).not.toContain(discord.token);
  expect((await discord.actor().command('hangman start')).text).toContain('Multi-Hangman');
});

test('doctor works beside a running bot, and uses no session', async () => {
  const PORT = String(await freePort());
  const own = { PORT, LIVE_HOST: '127.0.0.1', PUBLIC_URL: `http://127.0.0.1:${PORT}`, STORE_KEY: 'hunter2' };
  const { discord, folder: cwd, start } = await startHost(own);
  await start();
  const env = { ...own, DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.apiUrl };
  const calls = discord.calls.length;
  const well = await parlor(['doctor'], { cwd, env });
  expect(well).toMatchObject({ code: 0, stderr: '' });
  expect(well.stdout).toMatch(/ok +Store: .* in use.*ok +Key.*ok +Token.*A running Parlor.*reaches this host/s);
  const ill = await parlor(['doctor'], { cwd, env: { ...env, STORE_KEY: 'hunter3' } });
  expect(ill).toMatchObject({ code: 1, stdout: expect.stringMatching(/^fail +Store: .*STORE_KEY/m) });

  expect(well.stdout + ill.stdout).not.toMatch(new RegExp(`hunter|${discord.token}`));
  expect(new Set(discord.calls.slice(calls).map(({ method }) => method))).toEqual(new Set(['GET']));
  expect(discord.gateway.counts.identified).toBe(1);
  expect((await discord.actor().command('hangman start')).text).toContain('Multi-Hangman');
});

test('forget erases a player everywhere, once the bot is stopped', async () => {
  const { discord, folder: cwd, start } = await startHost();
  const running = await start();
  const everywhere = [CHANNELS.general, CHANNELS.secondServer, CHANNELS.dm].map((it) =>
    discord.actor(PLAYERS.alice, it),
  );
  for (const actor of [...everywhere, discord.actor(PLAYERS.bob)]) {
    await actor.command('hangman start', { words: 1, lives: 1 });
    await guess(actor, 'ɣ');
  }
  expect(await parlor(['forget', 'Alice'], { cwd })).toMatchObject(oneLine('USER_ID must be'));
  expect(await parlor(['forget', PLAYERS.alice.id], { cwd })).toMatchObject(oneLine('Stop it first'));
  await running.signal('SIGTERM');
  expect(await parlor(['forget', PLAYERS.alice.id], { cwd })).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('Running duels'),
  });

  await start();
  for (const actor of everywhere) expect((await actor.command('stats')).privateText).toContain('You have not finished');
  expect((await everywhere[0].command('leaderboard')).text).toContain(`1\\. <@${PLAYERS.bob.id}>`);
});
