// Plays as a person who knows the game and does not calculate: it spends its energy on things that make sense, and is
// careless about which of them comes first.
import * as F from './forest.js';
import type { Judge } from './judge.js';
import type { Ply } from './ply.js';
import { emptyTurn, extensions, noiseOf, type Turn } from './turns.js';

const MOST_SEEDS = 2;

/** Whether a turn's last step is a harvest, or brings nearer one that there is time for. */
function makesSense({ forest, steps }: Turn, ply: Ply): boolean {
  const step = steps.at(-1);
  if (!step || step.kind === 'stock') return false;
  if (step.kind === 'plant' && F.read(forest, ply.side + F.STANDING) > MOST_SEEDS) return false;
  const size = F.sizeAt(forest, step.site.cell);
  return size === F.EMPTY || ply.size - size < ply.left >> 1;
}

/** Takes steps for as long as one loses less than `slack` points, and misjudges each by up to `noise`. */
export function casualTurn(judge: Judge, start: F.Forest, slack: number, noise: number): Turn {
  const isPlacing = judge.ply.phase === 'prepare';
  const noisyScore = ({ score, forest }: Turn): number => score + noise * noiseOf(forest);
  for (let turn = emptyTurn(judge, start, 0); ; ) {
    const [next] = extensions(judge, [turn], isPlacing ? -Infinity : turn.score - slack, 0)
      .filter((longer) => isPlacing || makesSense(longer, judge.ply))
      .sort((a, b) => noisyScore(b) - noisyScore(a));
    if (!next || isPlacing) return next ?? turn;
    turn = next;
  }
}
