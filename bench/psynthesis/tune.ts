// Improves the computer's weights for one size by self-play (SPSA), and prints a new column for weights.ts.
// Usage: npm run tune:psynthesis -- [SIZE] [PAIRS_OF_GAMES] [WORK_A_TURN]
import { searchTurn } from '../../src/games/psynthesis/computer/search.js';
import { type Weights, weightsFor } from '../../src/games/psynthesis/computer/weights.js';
import { below, seededRandom } from '../../src/games/random.js';
import { playOut, type Strategy } from './play.js';

const [size = 3, pairs = 1000, work = 1500] = process.argv.slice(2).map(Number);
const LEARNING_RATE = 0.005;
const LARGEST_LEAD = 30;
const REVOLUTIONS = [2, 3, 3, 3, 3, 4];

/** How far each weight is moved to see which way is better. */
const NUDGES: Weights = {
  endgameTurns: 2,
  endgameCurve: 0.2,
  economy: 0.2,
  costEarly: 0.12,
  costLate: 0.12,
  nextSun: 0.2,
  laterSun: 0.2,
  sunDecay: 0.04,
  fundingDecay: 0.06,
  harvest: 0.08,
  queueDecay: 0.05,
  seed: 0.7,
  extraSeed: 0.3,
  tree: 0.7,
  height: 0.4,
  active: 0.15,
  owned: 0.1,
  crowding: 0.5,
  rivalry: 0.15,
};
const NAMES = Object.keys(NUDGES) as (keyof Weights)[];

function moved(weights: Weights, signs: readonly number[], stride: number): Weights {
  const entries = NAMES.map((name, index) => {
    const value = weights[name] + stride * (signs[index] ?? 0) * NUDGES[name];
    return [name, name.endsWith('Decay') ? Math.min(1, value) : value];
  });
  return Object.fromEntries(entries);
}

function strategyOf(weights: Weights): Strategy {
  const effort = { work, depth: work > 0 ? 4 : 1, blur: 0.05 };
  return (game, random) => searchTurn(game, effort, weights, below(2 ** 32, random));
}

function redLead(red: Weights, blue: Weights, seed: number): number {
  const settings = { size, revolutions: REVOLUTIONS[seed % REVOLUTIONS.length] ?? 3 };
  const { players } = playOut(settings, { red: strategyOf(red), blue: strategyOf(blue) }, seed);
  return players.red.points - players.blue.points;
}

const random = seededRandom(size);
let weights = weightsFor(size);
for (let pair = 0; pair < pairs; pair++) {
  const signs = NAMES.map(() => (random() < 0.5 ? -1 : 1));
  const [up, down] = [moved(weights, signs, 1), moved(weights, signs, -1)];
  const lead = Math.max(-LARGEST_LEAD, Math.min(LARGEST_LEAD, (redLead(up, down, pair) - redLead(down, up, pair)) / 2));
  weights = moved(weights, signs, LEARNING_RATE * (1 - (0.8 * pair) / pairs) * lead);
}
for (const name of NAMES) console.log(`${name}: ${weights[name].toFixed(2)}`);
