// Installs Parlor outside the checkout, from `npm pack` and from this repository's last commit, and plays it there.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { packagePath, packageVersion } from '../src/paths.js';
import { type Actor, buttonsOf, type Message, startStandIn, textOf } from '../src/playground/index.js';

const CHECKOUT = packagePath('');

/** It must compile against the installed declarations, which would let the marked line through if they were `any`. */
const ENGINE_USER = `
import { isRefusal, seededRandom } from 'parlor-bot';
import { createCourse, startRun, step } from 'parlor-bot/cat';
import { legalMoves, startGame } from 'parlor-bot/felli';
import * as hangman from 'parlor-bot/hangman';
import { chooseTurn, newGame } from 'parlor-bot/psynthesis';

const played = hangman.play(hangman.newGame(['bun']), { kind: 'letter', text: 'b' });
// @ts-expect-error
export const misuse = () => newGame('large');
export const results = [
  isRefusal(played) ? 0 : played.effect.found,
  legalMoves(startGame({ variant: 'simple', first: 'white' })).length,
  chooseTurn(newGame(1), 'easy', seededRandom(1)).length,
  step(startRun(createCourse(1, 'live')), false).tick,
];`;

function run(cwd: string, program: string, ...args: string[]): string {
  return execFileSync(program, args, { cwd, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });
}

async function until<Found>(what: string, look: () => Found | null | Promise<Found | null>): Promise<Found> {
  for (let tries = 0; tries < 600; tries++) {
    const found = await look();
    if (found) return found;
    await sleep(100);
  }
  throw new Error(`Gave up waiting for ${what}`);
}

/** Runs the installed program while `use` plays on it. It must log no trouble, and stop cleanly. */
async function withParlor(
  folder: string,
  command: string,
  settings: object,
  use: (said: () => string) => Promise<void>,
): Promise<void> {
  const env = { PATH: process.env.PATH, PORT: '0', ...settings };
  const parlor = spawn(join(folder, 'node_modules/.bin/parlor'), [command], { cwd: folder, env });
  const ended = once(parlor, 'close');
  let output = '';
  for (const stream of [parlor.stdout, parlor.stderr]) {
    stream.on('data', (text) => {
      output += text;
    });
  }
  try {
    await use(() => output);
    parlor.kill();
    assert.deepEqual(await ended, [0, null]);
    assert.doesNotMatch(output, /"level":"(warn|error|fatal)"/);
  } catch (error) {
    console.error(output);
    throw error;
  } finally {
    parlor.kill('SIGKILL');
  }
}

async function assertServed(address: string, files: readonly string[]): Promise<void> {
  for (const file of files) assert.equal((await fetch(new URL(file, address))).status, 200, `${file} is not served`);
}

/** A board falls back to text if its picture fails. */
function assertDrawn(message: Message | undefined): asserts message is Message {
  assert.ok(message?.attachments[0]?.bytes.length, `No picture came with: ${message && textOf(message)}`);
}

async function playEveryGame(alice: Actor, livePort: string): Promise<void> {
  await alice.command('hangman start', { style: 'image', words: 1 });
  assertDrawn((await alice.command('hangman guess', { letter: 'e' })).message);

  // The computer's reply comes from the solved table.
  await alice.command('felli solo', { level: 'perfect', color: 'white', first: 'me' });
  assertDrawn((await alice.command('felli move', { from: 'b2', to: 'c3' })).message);
  assert.match(await recordOf(alice, 'felli'), /"moves":\["b2-c3","[^"]+"\]/);

  // Only a worker can take the computer's turn.
  assertDrawn((await alice.command('psynthesis solo', { level: 'hard', color: 'red', size: 1 })).message);
  await alice.command('psynthesis prepare', { cell: 'a1' });
  await until("the computer's turn", async () => /"moves":\["[^"]+","/.test(await recordOf(alice, 'psynthesis')));

  await alice.command('cat start');
  assertDrawn((await alice.command('cat jump', { mark: 1 })).message);
  const link = new URL(buttonsOf((await alice.command('cat live')).message)[0]?.url ?? '');
  link.port = livePort;
  await assertServed(link.href, ['', 'main.js', 'main.css', 'font.ttf']);
}

async function recordOf(actor: Actor, game: string): Promise<string> {
  const { message } = await actor.command(`${game} export`);
  return Buffer.from(message.attachments[0]?.bytes ?? []).toString();
}

async function checkBot(folder: string): Promise<void> {
  const discord = await startStandIn();
  const site = { PUBLIC_URL: 'http://127.0.0.1', LIVE_HOST: '127.0.0.1' };
  const settings = { DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.apiUrl, ...site };
  await withParlor(folder, 'start', settings, async (said) => {
    const [, port = ''] = await until('the start', () => /"port":(\d+).*Parlor is running/s.exec(said()));
    await playEveryGame(discord.actor(), port);
  }).finally(discord.close);
  assert.deepEqual(discord.breaches, []);
}

async function checkPlayground(folder: string): Promise<void> {
  await withParlor(folder, 'playground', {}, async (said) => {
    const [, address = ''] = await until('the playground', () => /open at (\S+)\n/.exec(said()));
    await assertServed(address, ['', 'main.js', 'main.css']);
  });
}

/** A font that is missing fails silently: the picture just has another, or no text. */
function checkFonts(folder: string): void {
  const script = `
    await import('./node_modules/parlor-bot/dist/render/canvas.js');
    const { GlobalFonts } = await import('@napi-rs/canvas');
    console.log(GlobalFonts.has('Parlor bold') && GlobalFonts.has('Parlor black'));`;
  assert.equal(run(folder, process.execPath, '--input-type=module', '-e', script), 'true\n');
}

async function checkEngines(folder: string): Promise<void> {
  writeFileSync(join(folder, 'user.mts'), ENGINE_USER);
  run(
    folder,
    packagePath('node_modules/.bin/tsc'),
    ...'--strict --module nodenext --target es2023 user.mts'.split(' '),
  );
  const { results } = await import(pathToFileURL(join(folder, 'user.mjs')).href);
  assert.deepEqual(results, [1, 3, 1, 1]);
}

function pack(folder: string): string {
  run(CHECKOUT, 'npm', 'pack', '--silent', '--pack-destination', folder);
  return join(folder, readdirSync(folder).find((name) => name.endsWith('.tgz')) ?? '');
}

const sources = { 'npm pack': pack, 'a git URL': () => `git+${pathToFileURL(CHECKOUT)}#${headCommit()}` };
const headCommit = (): string => run(CHECKOUT, 'git', 'rev-parse', 'HEAD').trim();

for (const [name, source] of Object.entries(sources)) {
  const folder = mkdtempSync(join(tmpdir(), 'parlor-package-'));
  try {
    writeFileSync(join(folder, 'package.json'), '{}');
    run(folder, 'npm', 'install', '--no-audit', '--no-fund', source(folder));
    assert.equal(run(folder, 'node_modules/.bin/parlor', '--version').trim(), packageVersion());
    for (const check of [checkBot, checkPlayground, checkFonts, checkEngines]) await check(folder);
    console.log(`Installed from ${name}, Parlor plays.`);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
