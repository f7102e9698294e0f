import assert from 'node:assert/strict';
import { cpSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { packagePath } from '../../src/paths.js';
import { PLAYERS, type StandIn } from '../../src/playground/index.js';
import { assertDrawn, PARLOR, recordOf, run, until, withBot } from './programs.js';

/** Out of the checkout, an example can only find the installed Parlor. */
function copyExample(folder: string, name: string): void {
  cpSync(packagePath(`examples/${name}`), join(folder, name), { recursive: true });
  const manifest = { name: `parlor-${name}`, version: '1.0.0', type: 'module', exports: { import: './index.js' } };
  writeFileSync(join(folder, name, 'package.json'), JSON.stringify(manifest));
}

function playConnectFour(folder: string, source: string): Promise<void> {
  return withBot(folder, [PARLOR, 'start'], { PARLOR_GAMES: source }, async (discord, said) => {
    await until('the start', () => said().includes('Parlor is running'));
    const alice = discord.actor();
    const { message } = await alice.command('connect-four solo', { level: 'hard', color: 'red' });
    assertDrawn((await alice.press(message, '4')).updated);
    await until("the computer's turn", async () => /"moves":\["4","\d"\]/.test(await recordOf(alice, 'connect-four')));
    assert.match((await alice.command('connect-four resign')).text, /Red resigned/);
  });
}

export async function checkConnectFour(folder: string): Promise<void> {
  copyExample(folder, 'connect-four');
  await playConnectFour(folder, './connect-four');
  const packed = run(folder, 'npm', 'pack', '--silent', './connect-four').trim();
  rmSync(join(folder, 'connect-four'), { recursive: true });
  run(folder, 'npm', 'install', '--no-audit', '--no-fund', `./${packed}`);
  await playConnectFour(folder, 'parlor-connect-four');
}

async function winPoints(discord: StandIn, said: () => string): Promise<void> {
  await until('the start', () => said().includes('Ready'));
  const [alice, bob] = [discord.actor(PLAYERS.alice), discord.actor(PLAYERS.bob)];
  const { message: points } = await bob.command('points');
  const { message: challenge } = await alice.command('felli challenge', { color: 'white', first: 'me' });
  assertDrawn((await bob.press(challenge, 'Accept')).updated);
  // A duel counts once both sides have moved.
  await alice.command('felli move', { from: 'b2', to: 'c3' });
  await bob.command('felli move', { from: 'd4', to: 'b2' });
  await alice.command('felli resign');
  await until('the points', async () => (await bob.press(points, 'Refresh')).text === '10 points');
}

export function checkOwnBot(folder: string): Promise<void> {
  copyExample(folder, 'own-bot');
  const helpIsTaken = 'Parlor goes without these commands, as another program has their names';
  return withBot(folder, [process.execPath, 'own-bot/index.js'], {}, winPoints, [helpIsTaken]);
}
