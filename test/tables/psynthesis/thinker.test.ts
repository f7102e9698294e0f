import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { chooseTurn, newGame } from '../../../src/games/psynthesis/index.js';
import { seededRandom } from '../../../src/games/random.js';
import { Thinker } from '../../../src/tables/psynthesis/thinker.js';
import { position } from '../../games/psynthesis/support.js';
import { recordLog } from '../../support/log.js';

const lastRound = { game: position(3, { d4: 'r3' }, {}, { round: 5 }), level: 'hard', seed: 1 };
const HARVEST = [{ kind: 'grow', cell: 'd4' }];

function start() {
  const logged = recordLog();
  const thinker = new Thinker(logged.log, 1);
  onTestFinished(() => thinker.close());
  return { thinker, logged };
}

test('a worker gives the turn that the seed stands for', async () => {
  const game = newGame(3);
  expect(await start().thinker.think({ game, level: 'medium', seed: 5 })).toEqual(
    chooseTurn(game, 'medium', seededRandom(5)),
  );
});

test('a full queue is refused before any turn is ready, spares the quick levels, and empties again', async () => {
  const { thinker } = start();
  const waiting = Array.from({ length: 32 }, (_, index) => thinker.think({ ...lastRound, seed: 100 + index }));
  expect(await Promise.race([...waiting, thinker.think(lastRound)])).toMatchObject({ refused: 'busy' });
  expect(await thinker.think({ ...lastRound, level: 'medium' })).toEqual(HARVEST);
  expect(await Promise.all(waiting)).toEqual(waiting.map(() => HARVEST));
  expect(await thinker.think(lastRound)).toEqual(HARVEST);
});

test('turns are thought about in the order in which they were asked for', async () => {
  const { thinker } = start();
  const seeds = [1, 2, 3, 4, 5, 6, 7, 8];
  const answered = [];
  await Promise.all(seeds.map((seed) => thinker.think({ ...lastRound, seed }).then(() => answered.push(seed))));
  expect(answered).toEqual(seeds);
});

test('the same question, asked many times at once, fills no queue', async () => {
  const { thinker } = start();
  const answers = await Promise.all(Array.from({ length: 100 }, () => thinker.think(lastRound)));
  expect(answers).toEqual(answers.map(() => HARVEST));
});

test('a worker that dies while it thinks, or while idle, is replaced', async () => {
  const { thinker, logged } = start();
  const started = once(process, 'worker');
  await thinker.think(lastRound);
  const [first] = await started;
  const replaced = once(process, 'worker');
  const placing = thinker.think({ game: newGame(1, 1), level: 'hard', seed: 1 });
  await first.terminate();
  expect(await placing).toMatchObject([{ kind: 'prepare' }]);
  expect(logged.entries().map(({ level }) => level)).toContain('warn');

  const [second] = await replaced;
  await second.terminate();
  expect(await thinker.think(lastRound)).toEqual(HARVEST);
});

test('closing finishes the turn under way and ends the thread', async () => {
  const thinker = new Thinker(recordLog().log, 1);
  const started = once(process, 'worker');
  const thinking = thinker.think(lastRound);
  const [worker] = await started;
  await thinker.close();
  expect([await thinking, worker.threadId]).toEqual([HARVEST, -1]);
});
