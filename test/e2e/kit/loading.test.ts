// PARLOR_GAMES, as the real program reads it.
import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { loadGames } from '../../../src/commands/load-games.js';
import { packagePath } from '../../../src/paths.js';
import { textOf } from '../../../src/playground/index.js';
import { startHost } from '../../support/program.js';
import { pagesOf, registeredNames, startSolo, toyDuel } from './helpers.js';

const EXAMPLE = packagePath('examples/connect-four');

function write(path: string, text: string) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}

/** A working folder in which Parlor is installed. `addGame` copies the example into it under another name. */
async function startProject() {
  const host = await startHost();
  const { folder } = host;
  write(join(folder, 'package.json'), '{ "type": "module" }');
  mkdirSync(join(folder, 'node_modules'));
  symlinkSync(packagePath(''), join(folder, 'node_modules/parlor-bot'));
  symlinkSync(packagePath('node_modules/zod'), join(folder, 'node_modules/zod'));
  function addGame(path: string, name: string, manifest?: object) {
    const at = (file) => join(folder, path, file);
    cpSync(EXAMPLE, at(''), { recursive: true });
    write(at('rules.js'), readFileSync(at('rules.js'), 'utf8').replaceAll("'connect-four'", `'${name}'`));
    if (!manifest) return;
    cpSync(at('index.js'), at('game.js'));
    write(at('index.js'), 'throw new Error("This is not its entry point");');
    write(at('package.json'), JSON.stringify({ type: 'module', ...manifest }));
  }
  return { ...host, addGame };
}

test('it takes built-in names in any case, files, folders and installed packages, in the order given', async () => {
  const { discord, folder, start, addGame } = await startProject();
  addGame('games/file', 'a-file');
  addGame('My Games/Folder', 'a-folder');
  addGame('bare', 'a-bare-folder');
  addGame('checkout', 'a-checkout', { name: 'a-checkout', exports: './game.js' });
  addGame('absolute', 'an-absolute-path', { main: 'game.js' });
  addGame('node_modules/plain', 'a-package', { name: 'plain', main: 'game.js' });
  addGame('node_modules/@scope/modern', 'import-only', { name: '@scope/modern', exports: { import: './game.js' } });
  const paths = `./games/file/index.js, ./My Games/Folder/ ,bare,./checkout,${join(folder, 'absolute')}`;
  await start({ PARLOR_GAMES: ` Felli ,CAT, ${paths}, plain, @scope/modern,` });

  const own = ['a-file', 'a-folder', 'a-bare-folder', 'a-checkout', 'an-absolute-path', 'a-package', 'import-only'];
  const alice = discord.actor();
  const listed = (await pagesOf(alice, 'help')).flatMap((page) => textOf(page).match(/(?<=\(`\/)[a-z-]+/g));
  expect(listed).toEqual(['felli', 'cat', ...own]);
  expect(registeredNames(discord)).not.toContain('hangman');
  // Its worker finds the rules too.
  await startSolo(alice, 'import-only', { level: 'easy', style: 'text' });
  expect((await alice.command('import-only move', { move: '4' })).text).toMatch(/^(⚫|🔴)*🟡(⚫|🔴)*$/m);
});

test.each([
  ['felli,fellli', /"fellli" of PARLOR_GAMES .*Cannot find.* Give a built-in name \(hangman, felli, /],
  ['./missing', /"\.\/missing" of PARLOR_GAMES .*Cannot find.* a path such as/],
  ['./throws.js', /"\.\/throws\.js" of PARLOR_GAMES cannot be used: Out of dice\.$/],
  ['./empty.js', /"\.\/empty\.js" of PARLOR_GAMES .*default export is not a game/],
  ['felli,./second-felli', /"\.\/second-felli" of PARLOR_GAMES .*the name "felli" is taken/],
  ['./stats', /"\.\/stats" of PARLOR_GAMES .*the name "stats" is taken/],
  ['cat,'.repeat(26), /1 to 25 games, and was given 26/],
])('%s stops the start, with one line that says why', async (PARLOR_GAMES, reason) => {
  const { discord, folder, launch, addGame } = await startProject();
  write(join(folder, 'throws.js'), 'throw new Error("Out of dice.\\nA second line");');
  write(join(folder, 'empty.js'), 'export const game = {};');
  addGame('second-felli', 'felli');
  addGame('stats', 'stats');
  const program = launch({ PARLOR_GAMES });
  expect(await program.ended).toBeGreaterThan(0);
  expect(program.output.stderr.trim().split('\n')).toEqual([expect.stringMatching(reason)]);
  expect(discord.calls).toEqual([]);
});

test.each([
  [['felli', 'FELLI'], 'the name "felli" is taken'],
  [['felli', toyDuel({ name: 'felli-daily' })], 'the name "felli-daily" is taken'],
  [[toyDuel({ name: 'parlor-link' })], 'the name "parlor-link" is taken'],
  [[toyDuel({ name: 'due' })], 'the name "due" is taken'],
  [[toyDuel({ name: 'standings-felli' })], 'the name "standings-felli" is taken'],
  [[toyDuel({ name: 'Toy' })], 'name: expected up to 32 lower-case letters'],
  [[toyDuel({ title: 'T'.repeat(51) })], 'title: english: expected 1 to 50 characters'],
  [[{ ...toyDuel(), name: 'other' }], 'its command is not named "other"'],
])('a game that would clash in the store or not fit a menu is turned away (%#)', async (games, reason) => {
  await expect(loadGames(games)).rejects.toThrow(reason);
});
