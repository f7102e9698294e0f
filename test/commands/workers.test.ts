import { once } from 'node:events';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { Workers } from '../../src/commands/workers.js';
import { chooseTurn, newGame } from '../../src/games/psynthesis/index.js';
import { seededRandom } from '../../src/games/random.js';
import { packagePath } from '../../src/paths.js';
import { position } from '../games/psynthesis/support.js';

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
