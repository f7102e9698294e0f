// Trains the computer's network for one size by self-play (temporal differences), and rewrites its file of weights.
// It carries on from the weights in that file, or starts anew if the file holds an empty list, which wants a
// rate of 0.004 and some 400,000 games. Afterwards run `npm run format`.
// Usage: npm run tune:psynthesis -- [SIZE] [GAMES] [LEARNING_RATE]
import { readFileSync, writeFileSync } from 'node:fs';
import * as F from '../../src/games/psynthesis/computer/forest.js';
import { Judge } from '../../src/games/psynthesis/computer/judge.js';
import * as N from '../../src/games/psynthesis/computer/network.js';
import { closePly, forestOf, pliesOf } from '../../src/games/psynthesis/computer/ply.js';
import { bestTurns } from '../../src/games/psynthesis/computer/turns.js';
import { PARTS } from '../../src/games/psynthesis/computer/weights.js';
import { newGame } from '../../src/games/psynthesis/game.js';
import { below, pick, seededRandom } from '../../src/games/random.js';
import { Learner, randomWeights } from './learner.js';

const [size = 3, games = 100_000, rate = 0.001] = process.argv.slice(2).map(Number);
const FILE = `assets/psynthesis/weights-${size}.json`;
const REVOLUTIONS = [1, 2, 2, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 4, 5, 6];
/** How often a player strays from its best turn. Some play badly, so that lopsided games are known too. */
const STRAYING = [0.02, 0.02, 0.02, 0.03, 0.05, 0.1, 0.2, 0.8];
const BLURS = [2, 4, 10, 60];
/** How much of what really followed is believed, against the next guess (lambda). */
const TRUST = 0.7;
const GAMES_A_STEP = 16;

const stored: number[] = JSON.parse(readFileSync(FILE, 'utf8'));
const random = seededRandom(size + games + stored.length);
const inputCount = pliesOf(newGame(size)).map((ply) => N.emptyActivity(N.fieldsOf(ply)).inputs.length)[0] ?? 0;
const weights =
  stored.length > 0 ? Float64Array.from(stored, (each) => each / PARTS) : randomWeights(inputCount, random);
const learner = new Learner(weights);

const courses = REVOLUTIONS.map((revolutions) => {
  const game = newGame(size, revolutions);
  const plies = pliesOf(game);
  return { start: plies[0] ? forestOf(game, plies[0]) : [], judges: plies.map((ply) => new Judge(ply, weights)) };
});

type Prospects = readonly [red: number, blue: number];

function prospectsOf(judge: Judge, forest: F.Forest): Prospects {
  judge.score(forest);
  return judge.ply.side === F.RED ? [judge.own, judge.rival] : [judge.rival, judge.own];
}

function afterTurn(judge: Judge, forest: F.Forest, blur: number): F.Forest {
  return bestTurns(judge, forest, 1, blur)[0]?.forest ?? forest;
}

/** Plays a game, learns from it, and gives the two sides' points. Each judge is left with the forest of its ply. */
function playGame(): number {
  const { start, judges } = pick(courses, random);
  const straying = [pick(STRAYING, random), pick(STRAYING, random)];
  let forest = start.slice();
  forest[F.FINGERPRINT] = below(2 ** 30, random);
  const played = judges.map((judge) => {
    judge.forget();
    const best = afterTurn(judge, forest, 0.2);
    const strays = random() < (judge.ply.round < 0 ? 0.3 : (straying[judge.ply.index % 2] ?? 0));
    const missed = strays ? prospectsOf(judge, best) : undefined;
    forest = strays ? afterTurn(judge, forest, pick(BLURS, random)) : best;
    const guess = prospectsOf(judge, forest);
    closePly(forest, judge.ply);
    return { judge, guess, missed };
  });
  // The last stage's weights are 0 and stay so, which makes its guess the result itself.
  let target: Prospects = played.at(-1)?.guess ?? [0, 0];
  const total = target[0] + target[1];
  for (const { judge, guess, missed } of played.reverse()) {
    const [red, blue] = [target[0] - guess[0], target[1] - guess[1]];
    const [ownError, rivalError] = judge.ply.side === F.RED ? [red, blue] : [blue, red];
    learner.add({ pliesLeft: judge.ply.left, seen: judge.seen, ownError, rivalError });
    // What came of straying says nothing about the forest before it.
    target = missed ?? [guess[0] + TRUST * red, guess[1] + TRUST * blue];
  }
  return total;
}

let points = 0;
const tenth = Math.ceil(games / 10);
for (let game = 1; game <= games; game++) {
  points += playGame();
  if (game % GAMES_A_STEP === 0) learner.step(rate * (1.02 - game / games));
  if (game % tenth !== 0) continue;
  console.log(`${game} games, ${(points / tenth / 2).toFixed(1)} points a side`);
  points = 0;
  writeFileSync(FILE, JSON.stringify(Array.from(weights, (weight) => Math.round(weight * PARTS))));
}
