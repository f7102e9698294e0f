// Installs and starts a clone of this repository's last commit as a game panel does, and as a platform does.
import assert from 'node:assert/strict';
import { appendFileSync, existsSync, mkdtempSync, readFileSync, renameSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { packagePath } from '../src/paths.js';
import { assertDrawn, run, until, withBot } from './check-package/programs.js';

const npm = (folder: string, ...args: string[]): string => run(folder, 'npm', ...args, '--no-audit', '--no-fund');

function clone(folder: string): void {
  run(packagePath(''), 'git', '-c', 'advice.detachedHead=false', 'clone', '--quiet', '.', folder);
}

/** Runs `npm start`, plays, and checks which of its two preparations it made. */
async function start(folder: string, expected: { installs: boolean; builds: boolean }): Promise<void> {
  const builtAt = (): number => statSync(join(folder, 'dist/main.js')).mtimeMs;
  const before = builtAt();
  // npm's own settings say where its registry and cache are.
  const npmSettings = Object.entries(process.env).filter(([name]) =>
    /^(HOME|npm_config_(registry|cache|userconfig))$/i.test(name),
  );
  const settings = { ...Object.fromEntries(npmSettings), LIVE_HOST: '127.0.0.1' };
  await withBot(folder, ['npm', 'start'], settings, async (discord, said) => {
    const [, port] = await until('the start', () => /"port":(\d+).*Parlor is running/s.exec(said()));
    assert.deepEqual({ installs: said().includes('Installing'), builds: builtAt() !== before }, expected);
    assert.equal((await fetch(`http://127.0.0.1:${port}/health`)).status, 200);
    const alice = discord.actor();
    assertDrawn((await alice.command('felli solo', { level: 'perfect' })).message);
    await alice.command('felli resign');
  });
  assert.ok(!existsSync(join(folder, 'node_modules/vitest')), 'The tools for development were installed');
}

async function checkPanel(folder: string): Promise<void> {
  clone(folder);
  npm(folder, 'install', '--production');
  await start(folder, { installs: false, builds: false });

  // As after `git pull`: first of the source, and then of a lock file that has one more package.
  appendFileSync(join(folder, 'src/paths.ts'), 'export const PULLED = true;\n');
  await start(folder, { installs: false, builds: true });
  assert.match(readFileSync(join(folder, 'dist/paths.js'), 'utf8'), /PULLED/);
  rmSync(join(folder, 'node_modules/commander'), { recursive: true });
  await start(folder, { installs: true, builds: false });
}

async function checkPlatform(folder: string): Promise<void> {
  const building = `${folder}-build`;
  clone(building);
  npm(building, 'ci', '--include=dev');
  run(building, 'npm', 'run', 'build');
  npm(building, 'prune', '--omit=dev');
  renameSync(building, folder);
  // The build is moved with its dates lost, so that the sources may seem the newer.
  run(folder, 'touch', 'package-lock.json', 'src/main.ts');
  await start(folder, { installs: false, builds: false });
}

for (const [name, check] of Object.entries({ 'a game panel': checkPanel, 'a platform': checkPlatform })) {
  const folder = mkdtempSync(join(tmpdir(), 'parlor-host-'));
  try {
    await check(join(folder, 'app'));
    console.log(`Installed as on ${name}, Parlor plays.`);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
