// Installs Parlor outside the checkout, from `npm pack` and from this repository's last commit, and plays it there.
import assert from 'node:assert/strict';
import { existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { packagePath, packageVersion } from '../src/paths.js';
import { type Actor, buttonsOf } from '../src/playground/index.js';
import { checkConnectFour, checkOwnBot } from './check-package/examples.js';
import { brokenLinks, pagesOf } from './check-package/manual.js';
import { assertDrawn, PARLOR, recordOf, run, until, withBot, withProgram } from './check-package/programs.js';
import { checkEngines, checkKit } from './check-package/types.js';

const CHECKOUT = packagePath('');

async function assertServed(address: string, files: readonly string[]): Promise<void> {
  for (const file of files) assert.equal((await fetch(new URL(file, address))).status, 200, `${file} is not served`);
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

function checkBot(folder: string): Promise<void> {
  const site = { PUBLIC_URL: 'http://127.0.0.1', LIVE_HOST: '127.0.0.1' };
  return withBot(folder, [PARLOR, 'start'], site, async (discord, said) => {
    const [, port = ''] = await until('the start', () => /"port":(\d+).*Parlor is running/s.exec(said()));
    await playEveryGame(discord.actor(), port);
  });
}

async function checkPlayground(folder: string): Promise<void> {
  await withProgram(folder, [PARLOR, 'playground'], {}, async (said) => {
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

function checkManual(folder: string): void {
  const installed = join(folder, 'node_modules/parlor-bot');
  assert.deepEqual(pagesOf(installed), pagesOf(CHECKOUT));
  assert.deepEqual(brokenLinks(installed), []);
  assert(!existsSync(join(installed, 'docs/api')), 'The generated reference is in the package');
}

function pack(folder: string): string {
  run(CHECKOUT, 'npm', 'pack', '--silent', '--pack-destination', folder);
  return join(folder, readdirSync(folder).find((name) => name.endsWith('.tgz')) ?? '');
}

const CHECKS = [
  checkManual,
  checkBot,
  checkPlayground,
  checkFonts,
  checkEngines,
  checkKit,
  checkOwnBot,
  checkConnectFour,
];
const sources = { 'npm pack': pack, 'a git URL': () => `git+${pathToFileURL(CHECKOUT)}#${headCommit()}` };
const headCommit = (): string => run(CHECKOUT, 'git', 'rev-parse', 'HEAD').trim();

for (const [name, source] of Object.entries(sources)) {
  const folder = mkdtempSync(join(tmpdir(), 'parlor-package-'));
  try {
    writeFileSync(join(folder, 'package.json'), '{}');
    // Left to itself npm takes the newest Node's types, with which discord.js's own declarations may not compile.
    run(folder, 'npm', 'install', '--no-audit', '--no-fund', source(folder), '@types/node@20');
    assert.equal(run(folder, PARLOR, '--version').trim(), packageVersion());
    for (const check of CHECKS) await check(folder);
    console.log(`Installed from ${name}, Parlor plays.`);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
