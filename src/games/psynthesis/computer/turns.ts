// Builds turns a step at a time, by what each step is judged to be worth.
import { FINGERPRINT, type Forest, read } from './forest.js';
import type { Judge } from './judge.js';
import { afterStep, type Step, stepsFrom } from './steps.js';

/** A way to play a ply. */
export interface Turn {
  /** What it leaves, before the ply is closed. */
  readonly forest: Forest;
  readonly steps: readonly Step[];
  /** The points that the mover and the other side are expected to end with. */
  readonly own: number;
  readonly rival: number;
  readonly score: number;
}

/** From 0 to 1. As good as a random number, and the same for the same steps in any order. */
export function noiseOf(forest: Forest): number {
  return read(forest, FINGERPRINT) / 2 ** 30;
}

/** Judges a forest, as a turn of no steps. */
export function emptyTurn(judge: Judge, start: Forest, noise: number): Turn {
  const score = judge.score(start) + noise * noiseOf(start);
  return { forest: start.slice(), steps: [], own: judge.own, rival: judge.rival, score };
}

/** The turns that are one step longer than these, and score above `bar` when misjudged by up to `noise` points. */
export function extensions(judge: Judge, turns: readonly Turn[], bar: number, noise: number): Turn[] {
  const found: Turn[] = [];
  for (const turn of turns) {
    const options = stepsFrom(turn.forest, judge.ply);
    if (options.length === 0) continue;
    if (turn.steps.length > 0) judge.score(turn.forest);
    judge.remember();
    for (const step of options) {
      const forest = afterStep(turn.forest, judge.ply, step);
      const score = judge.score(forest) + noise * noiseOf(forest);
      if (score > bar) found.push({ forest, steps: [...turn.steps, step], own: judge.own, rival: judge.rival, score });
    }
  }
  return found;
}

/** The best few, best first. Steps that were taken in another order give the same score, and are kept once. */
function bestFew(turns: Turn[], width: number): Turn[] {
  turns.sort((a, b) => b.score - a.score);
  return turns.filter((turn, index) => turn.score !== turns[index - 1]?.score).slice(0, width);
}

/** The `width` best ways to play a ply, best first, when each is misjudged by up to `noise` points. */
export function bestTurns(judge: Judge, start: Forest, width: number, noise: number): Turn[] {
  let kept = [emptyTurn(judge, start, noise)];
  if (judge.ply.phase === 'prepare') return bestFew(extensions(judge, kept, -Infinity, noise), width);
  for (let fresh = kept; fresh.length > 0; ) {
    const found = extensions(judge, fresh, kept[width - 1]?.score ?? -Infinity, noise);
    kept = bestFew([...kept, ...found], width);
    fresh = kept.filter((turn) => found.includes(turn));
  }
  return kept;
}
