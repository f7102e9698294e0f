import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve as resolvePath } from 'node:path';
import { pathToFileURL } from 'node:url';
import { resolve } from 'import-meta-resolve';
import { z } from 'zod';
import { ENGLISH } from '../games/words.js';
import { OperatorError } from '../operator-error.js';
import { isReserved } from '../tables/unplugged.js';
import { MOST_CHOICES } from './command.js';
import type { Game } from './game.js';
import { reminderControls } from './general/reminder-button.js';
import { createCommands } from './index.js';
import { wordsCommand } from './lists/command.js';
import { tournamentCommand } from './tournament/command.js';

/** The one list of the games that ship with Parlor. */
const BUILT_IN = new Map<string, () => Promise<unknown>>([
  ['hangman', () => import('./hangman/game.js')],
  ['felli', () => import('./felli/game.js')],
  ['psynthesis', () => import('./psynthesis/game.js')],
  ['cat', () => import('./cat/game.js')],
]);

export const BUILT_IN_GAMES: readonly string[] = [...BUILT_IN.keys()];

const method = z.custom((value) => typeof value === 'function', 'expected a function');
const phrase = z.object({ key: z.string(), english: z.string() });
/** With the words that go round it, it must fit a button. */
const title = phrase.extend({ english: z.string().regex(/^.{1,50}$/, 'expected 1 to 50 characters') });
const name = z.string().regex(/^[a-z][a-z\d-]{0,31}$/, 'expected up to 32 lower-case letters, digits and hyphens');
const suffixed = z.string().regex(/^[a-z\d-]{1,48}$/, 'expected up to 48 lower-case letters, digits and hyphens');
const gameShape = z.object({
  ...{ name, title, pitch: phrase, definition: method, lesson: method, start: method, routes: z.object({}) },
  modes: z.array(z.object({ name: suffixed, title, version: z.int(), act: method, view: method, draw: method })),
  rankings: z.array(z.object({ ledger: z.object({ name: suffixed }), title })),
});

/** A path or a package, as seen from the working folder. */
function urlOf(source: string): string {
  const from = pathToFileURL(join(process.cwd(), 'index.js'));
  const isPath = /^(\.{1,2}[\\/]|[\\/]|[a-z]:[\\/])/i.test(source) || existsSync(source);
  if (!isPath) return resolve(source, from.href);
  // Node reads a folder's `exports` only for its package's name.
  const manifest = resolvePath(source, 'package.json');
  const { name: own, exports } = existsSync(manifest) ? JSON.parse(readFileSync(manifest, 'utf8')) : {};
  if (own && exports) return resolve(own, pathToFileURL(manifest).href);
  return pathToFileURL(createRequire(from).resolve(resolvePath(source))).href;
}

async function load(source: string): Promise<unknown> {
  const module = await (BUILT_IN.get(source.toLowerCase())?.() ?? import(urlOf(source)));
  return module.default;
}

/** Throws if it is no game, or if one of its names is taken. */
function check(candidate: unknown, earlier: readonly Game[]): Game {
  const [issue] = gameShape.safeParse(candidate).error?.issues ?? [];
  if (issue) throw new Error(`its default export is not a game (${[...issue.path, issue.message].join(': ')})`);
  const game = candidate as Game;
  const { name: own, modes, rankings } = game;
  if (game.definition(ENGLISH).toJSON().name !== own) throw new Error(`its command is not named "${own}", as it is`);
  const lists: [string[], string[]][] = [
    [
      [own],
      [...createCommands(earlier), wordsCommand, tournamentCommand([]), reminderControls].map(
        (command) => command.name,
      ),
    ],
    [modes.map((mode) => mode.name), earlier.flatMap((other) => other.modes.map((mode) => mode.name))],
    [
      rankings.map(({ ledger }) => ledger.name),
      earlier.flatMap((other) => other.rankings.map(({ ledger }) => ledger.name)),
    ],
  ];
  for (const [names, others] of lists) {
    const taken = names.find((each, index) => isReserved(each) || others.includes(each) || names.indexOf(each) < index);
    if (taken) throw new Error(`the name "${taken}" is taken`);
    const stray = names.find((each) => each !== own && !each.startsWith(`${own}-`));
    if (stray) throw new Error(`the name "${stray}" does not start with "${own}-"`);
  }
  return game;
}

function reasonOf(error: unknown): string {
  const code = error instanceof Error && 'code' in error ? error.code : undefined;
  const [reason = ''] = (error instanceof Error ? error.message : String(error)).split('\n');
  const wayOut = `. Give a built-in name (${BUILT_IN_GAMES.join(', ')}), an installed package, or a path such as ./my-game`;
  return reason.replace(/\.$/, '') + (String(code).endsWith('MODULE_NOT_FOUND') ? wayOut : '');
}

/** The games of PARLOR_GAMES: built-in names, packages or paths. A program may also give a game itself. */
export async function loadGames(sources: readonly (string | Game)[] = BUILT_IN_GAMES): Promise<Game[]> {
  if (sources.length === 0 || sources.length > MOST_CHOICES) {
    throw new OperatorError(
      `Parlor runs 1 to ${MOST_CHOICES} games, and was given ${sources.length}. Check PARLOR_GAMES.`,
    );
  }
  const games: Game[] = [];
  for (const source of sources) {
    try {
      games.push(check(typeof source === 'string' ? await load(source) : source, games));
    } catch (cause) {
      const label = typeof source === 'string' ? `"${source}" of PARLOR_GAMES` : `number ${games.length + 1}`;
      throw new OperatorError(`The game ${label} cannot be used: ${reasonOf(cause)}.`, { cause });
    }
  }
  return games;
}
