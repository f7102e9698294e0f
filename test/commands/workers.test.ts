import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { QUESTIONS_A_PLAYER, Workers } from '../../src/commands/workers.js';
import { chooseTurn, newGame } from '../../src/games/psynthesis/index.js';
import { seededRandom } from '../../src/games/random.js';
import { packagePath } from '../../src/paths.js';
import { position } from '../games/psynthesis/support.js';
import { scratchFolder } from '../support/scratch.js';

const lastRound = { game: position(3, { d4: 'r3' }, {}, { round: 5 }), level: 'hard', seed: 1 };
const HARVEST = [{ kind: 'grow', cell: 'd4' }];

const start = () => new Workers(pathToFileURL(packagePath('dist/commands/psynthesis/worker.js')));

test('a worker gives the turn that the seed stands for', async () => {
  const game = newGame(3);
  expect(await start().ask({ game, level: 'medium', seed: 5 })).toEqual(chooseTurn(game, 'medium', seededRandom(5)));
});

test('a full queue is refused before any turn is ready, and empties again', async () => {
  const workers = start();
  const waiting = Array.from({ length: 32 }, (_, index) => workers.ask({ ...lastRound, seed: 100 + index }));
  expect(await Promise.race([...waiting, workers.ask(lastRound)])).toMatchObject({ refused: 'busy' });
  expect(await Promise.all(waiting)).toEqual(waiting.map(() => HARVEST));
  expect(await workers.ask(lastRound)).toEqual(HARVEST);
});

test('turns are thought about in the order in which they were asked for', async () => {
  const workers = start();
  const seeds = [1, 2, 3, 4, 5, 6, 7, 8];
  const answered = [];
  await Promise.all(seeds.map((seed) => workers.ask({ ...lastRound, seed }).then(() => answered.push(seed))));
  expect(answered).toEqual(seeds);
});

test('the same question, asked many times at once, fills no queue', async () => {
  const workers = start();
  const answers = await Promise.all(Array.from({ length: 100 }, () => workers.ask(lastRound)));
  expect(answers).toEqual(answers.map(() => HARVEST));
});

test('a worker that dies while it thinks, or while idle, is replaced', async () => {
  const workers = start();
  const started = once(process, 'worker');
  await workers.ask(lastRound);
  const [first] = await started;
  const replaced = once(process, 'worker');
  const placing = workers.ask({ game: newGame(1, 1), level: 'hard', seed: 1 });
  await first.terminate();
  expect(await placing).toMatchObject([{ kind: 'prepare' }]);

  const [second] = await replaced;
  await second.terminate();
  expect(await workers.ask(lastRound)).toEqual(HARVEST);
});

test('a module that cannot be loaded fails its question with the cause, and is tried again for the next', async () => {
  const module = join(scratchFolder(), 'broken.mjs');
  writeFileSync(module, 'import "./missing.mjs"; export const think = () => "done";');
  const workers = new Workers(pathToFileURL(module));
  await expect(workers.ask({})).rejects.toThrow('missing.mjs');
  writeFileSync(join(module, '../missing.mjs'), '');
  expect(await workers.ask({})).toBe('done');
});

const as = (player, signal = new AbortController().signal) => ({ player, signal });

test('players take turns, and only the one who asks too much is refused', async () => {
  const workers = start();
  const answered = [];
  const ask = (player, seed) => workers.ask({ ...lastRound, seed }, as(player)).then(() => answered.push(player));
  const asked = Array.from({ length: QUESTIONS_A_PLAYER }, (_, seed) => ask('greedy', seed));
  expect((await workers.ask({ ...lastRound, seed: 99 }, as('greedy'))).message).toContain('your other games');
  await Promise.all([...asked, ask('alice', 0), ask('bob', 0)]);
  expect(answered).toEqual(['greedy', 'alice', 'bob', 'greedy', 'greedy', 'greedy']);
});

test('a question that nobody waits for is dropped, whether it waits or is being thought about', async () => {
  const module = join(scratchFolder(), 'endless.mjs');
  writeFileSync(module, 'export function think({ isEndless }) { while (isEndless); return "done"; }');
  const workers = new Workers(pathToFileURL(module));
  await workers.ask({});
  const leaving = new AbortController();
  const endless = ['alice', 'alice', 'bob'].map((player, seed) =>
    workers.ask({ isEndless: true, seed }, as(player, leaving.signal)),
  );
  const patient = workers.ask({}, as('carol'));
  await nextTurn();
  leaving.abort();
  expect((await Promise.all(endless)).map(({ refused }) => refused)).toEqual(['busy', 'busy', 'busy']);
  expect(await patient).toBe('done');
});

test('a question is still answered for one game when another that asked the same has ended', async () => {
  const workers = start();
  const leaving = new AbortController();
  const asked = [as('alice', leaving.signal), as('alice')].map((asker) => workers.ask(lastRound, asker));
  leaving.abort();
  expect(await Promise.all(asked)).toMatchObject([{ refused: 'busy' }, HARVEST]);
});
