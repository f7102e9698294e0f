import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve as resolvePath } from 'node:path';
import { pathToFileURL } from 'node:url';
import { resolve } from 'import-meta-resolve';
import { OperatorError } from '../operator-error.js';
import { checkGame } from './check-game.js';
import { MOST_CHOICES } from './command.js';
import type { Game } from './game.js';

/** The one list of the games that ship with Parlor. */
const BUILT_IN = new Map<string, () => Promise<unknown>>([
  ['hangman', () => import('./hangman/game.js')],
  ['felli', () => import('./felli/game.js')],
  ['psynthesis', () => import('./psynthesis/game.js')],
  ['cat', () => import('./cat/game.js')],
]);

export const BUILT_IN_GAMES: readonly string[] = [...BUILT_IN.keys()];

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
      games.push(checkGame(typeof source === 'string' ? await load(source) : source, games));
    } catch (cause) {
      const label = typeof source === 'string' ? `"${source}" of PARLOR_GAMES` : `number ${games.length + 1}`;
      throw new OperatorError(`The game ${label} cannot be used: ${reasonOf(cause)}.`, { cause });
    }
  }
  return games;
}
