// A sparring partner that shares none of the computer's judgement: Monte-Carlo tree search over single steps, with
// quick random games to the end. It does use the fast board, so it plays far more of them than a plain one could.
import * as F from '../../src/games/psynthesis/computer/forest.js';
import { closePly, forestOf, type Ply, pliesOf } from '../../src/games/psynthesis/computer/ply.js';
import { actionsFor, afterStep, type Step, stepsFrom } from '../../src/games/psynthesis/computer/steps.js';
import type { Action, Game } from '../../src/games/psynthesis/index.js';
import { pick, type Random, shuffled } from '../../src/games/random.js';

/** In points of margin. */
const EXPLORATION = 12;

interface Node {
  readonly forest: F.Forest;
  /** The plies that are left. */
  readonly plies: readonly Ply[];
  /** What led here. `undefined` ends the turn. */
  readonly step: Step | undefined;
  readonly untried: (Step | undefined)[];
  readonly children: Node[];
  visits: number;
  redLeadSum: number;
}

function nodeOf(forest: F.Forest, plies: readonly Ply[], step: Step | undefined, random: Random): Node {
  const [ply] = plies;
  const options = ply ? [...stepsFrom(forest, ply), ...(ply.phase === 'prepare' ? [] : [undefined])] : [];
  return { forest, plies, step, untried: shuffled(options, random), children: [], visits: 0, redLeadSum: 0 };
}

function expand(node: Node, ply: Ply, random: Random): Node {
  const step = node.untried.pop();
  const forest = step ? afterStep(node.forest, ply, step) : node.forest.slice();
  const isOver = !step || ply.phase === 'prepare';
  if (isOver) closePly(forest, ply);
  const child = nodeOf(forest, node.plies.slice(isOver ? 1 : 0), step, random);
  node.children.push(child);
  return child;
}

/** Random play with common sense: grow what can still be harvested, tall trees first, and keep one seed going. */
function playoutStep(forest: F.Forest, ply: Ply, random: Random): Step | undefined {
  const steps = stepsFrom(forest, ply);
  if (ply.phase === 'prepare') return pick(steps, random);
  const turnsLeft = ply.rounds - ply.round;
  const appeal = (step: Step): number => {
    const size = F.sizeAt(forest, step.site.cell);
    if (step.kind === 'stock' || ply.size - size >= turnsLeft) return 0;
    if (step.kind === 'plant') return F.read(forest, ply.side + F.STANDING) === 0 ? random() : 0;
    return random() * (turnsLeft > 2 * ply.size + 2 ? ply.size + 1 - size : 1 + 2 * size);
  };
  const scored = steps.map((step) => ({ step, appeal: appeal(step) })).filter((each) => each.appeal > 0);
  return scored.sort((a, b) => b.appeal - a.appeal)[0]?.step;
}

function playout(node: Node, random: Random): number {
  let forest = node.forest.slice();
  for (const ply of node.plies) {
    for (let step = playoutStep(forest, ply, random); step; ) {
      forest = afterStep(forest, ply, step);
      step = ply.phase === 'prepare' ? undefined : playoutStep(forest, ply, random);
    }
    closePly(forest, ply);
  }
  return F.read(forest, F.RED + F.POINTS) - F.read(forest, F.BLUE + F.POINTS);
}

function bestBy(nodes: readonly Node[], merit: (node: Node) => number): Node {
  return nodes.reduce((best, node) => (merit(node) > merit(best) ? node : best));
}

function visit(node: Node, random: Random): number {
  const [ply] = node.plies;
  const sign = ply?.side === F.RED ? 1 : -1;
  const promise = (child: Node): number =>
    (sign * child.redLeadSum) / child.visits + EXPLORATION * Math.sqrt(Math.log(node.visits) / child.visits);
  const redLead =
    !ply || node.visits === 0
      ? playout(node, random)
      : visit(node.untried.length > 0 ? expand(node, ply, random) : bestBy(node.children, promise), random);
  node.visits++;
  node.redLeadSum += redLead;
  return redLead;
}

/** A turn chosen a step at a time, with this many playouts for each step that offers a choice. */
export function monteCarloTurn(game: Game, playouts: number, random: Random): Action[] {
  const plies = pliesOf(game);
  const [ply] = plies;
  if (!ply) return [];
  const steps: Step[] = [];
  let node = nodeOf(forestOf(game, ply), plies, undefined, random);
  while (node.plies[0] === ply && node.untried.length + node.children.length > 1) {
    for (let count = 0; count < playouts; count++) visit(node, random);
    node = bestBy(node.children, (child) => child.visits);
    if (node.step) steps.push(node.step);
  }
  return actionsFor(steps);
}
