import { z } from 'zod';
import { ENGLISH } from '../games/words.js';
import { isReserved } from '../tables/unplugged.js';
import type { Game } from './game.js';
import { reminderControls } from './general/reminder-button.js';
import { createCommands } from './index.js';
import { wordsCommand } from './lists/command.js';
import { modesOf } from './services.js';
import { tournamentCommand } from './tournament/command.js';

const method = z.custom((value) => typeof value === 'function', 'expected a function');
const phrase = z.object({ key: z.string(), english: z.string() });
/** With the words that go round it, it must fit a button. */
const title = phrase.extend({ english: z.string().regex(/^.{1,50}$/, 'expected 1 to 50 characters') });
const name = z.string().regex(/^[a-z][a-z\d-]{0,31}$/, 'expected up to 32 lower-case letters, digits and hyphens');
const suffixed = z.string().regex(/^[a-z\d-]{1,48}$/, 'expected up to 48 lower-case letters, digits and hyphens');
const gameShape = z.object({
  name,
  title,
  pitch: phrase,
  definition: method,
  lesson: method,
  start: method,
  routes: z.object({}),
  modes: z.array(z.object({ name: suffixed, title, version: z.int(), act: method, view: method, draw: method })),
  rankings: z.array(z.object({ ledger: z.object({ name: suffixed }), title })),
});

const namesOf = (named: readonly { name: string }[]): string[] => named.map(({ name }) => name);

/** A game may not take the name of one of Parlor's commands, even one that is not registered at present. */
function commandNames(games: readonly Game[]): string[] {
  return namesOf([...createCommands(games), wordsCommand, tournamentCommand([]), reminderControls]);
}

const ledgerNames = (games: readonly Game[]): string[] =>
  games.flatMap(({ rankings }) => rankings.map(({ ledger }) => ledger.name));

function checkNames(game: Game, names: readonly string[], others: readonly string[]): void {
  const taken = names.find((each, index) => isReserved(each) || others.includes(each) || names.indexOf(each) < index);
  if (taken) throw new Error(`the name "${taken}" is taken`);
  const stray = names.find((each) => each !== game.name && !each.startsWith(`${game.name}-`));
  if (stray) throw new Error(`the name "${stray}" does not start with "${game.name}-"`);
}

/** Throws if what a plug-in exports is no game, or if one of its names is taken. */
export function checkGame(candidate: unknown, earlier: readonly Game[]): Game {
  const [issue] = gameShape.safeParse(candidate).error?.issues ?? [];
  if (issue) throw new Error(`its default export is not a game (${[...issue.path, issue.message].join(': ')})`);
  const game = candidate as Game;
  if (game.definition(ENGLISH).toJSON().name !== game.name) {
    throw new Error(`its command is not named "${game.name}", as it is`);
  }
  checkNames(game, [game.name], commandNames(earlier));
  checkNames(game, namesOf(game.modes), namesOf(modesOf({ games: earlier })));
  checkNames(game, ledgerNames([game]), ledgerNames(earlier));
  return game;
}
