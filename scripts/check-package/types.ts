// Each of these must compile against the installed declarations, which would let a marked line through if they were `any`.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { packagePath } from '../../src/paths.js';
import { run } from './programs.js';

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

const KIT_USER = `
import type { Client } from 'discord.js';
import * as host from 'parlor-bot/host';
import * as kit from 'parlor-bot/kit';

type Untyped<Module> = { [Name in keyof Module]: 0 extends 1 & Module[Name] ? Name : never }[keyof Module];
declare const untyped: Untyped<typeof kit> | Untyped<typeof host>;
export const none: never = untyped;

declare const client: Client<true>;
declare const rules: kit.DuelRules<{ left: number }, 'red' | 'blue'>;
const words = kit.catalogue('nim', { title: 'Nim' });
const game = kit.duel({
  rules,
  computer: kit.treeSearch(new URL('file:///rules.js')),
  pitch: words.title,
  // @ts-expect-error
  lesson: (t) => t(words.lesson),
  look: {
    title: words.title,
    sideNames: { red: words.title, blue: words.title },
    // @ts-expect-error
    marks: { red: 'R' },
    // @ts-expect-error
    text: ({ state }) => state.left,
  },
});
// @ts-expect-error
kit.drawPng(1, 1, (pen) => pen.fillRect('wide'));
// @ts-expect-error
kit.slashCommand('nim', 'Nim').setName(1);
// @ts-expect-error
export const misuse: kit.Action = async (call) => call.tell(call.services.clock.now());
// @ts-expect-error
host.addParlor('a token');
export const parlor: host.Parlor = await host.addParlor(client, {
  games: ['felli', game],
  // @ts-expect-error
  logLevel: 'loud',
  // @ts-expect-error
  onResult: ({ winners }) => winners.map((id: number) => id),
});`;

function compile(folder: string, name: string, source: string, ...flags: string[]): void {
  writeFileSync(join(folder, name), source);
  const usual = '--strict --module nodenext --target es2023'.split(' ');
  run(folder, packagePath('node_modules/.bin/tsc'), ...usual, ...flags, name);
}

export async function checkEngines(folder: string): Promise<void> {
  compile(folder, 'user.mts', ENGINE_USER);
  const { results } = await import(pathToFileURL(join(folder, 'user.mjs')).href);
  assert.deepEqual(results, [1, 3, 1, 1]);
}

export function checkKit(folder: string): void {
  compile(folder, 'kit-user.mts', KIT_USER, '--noEmit');
}
