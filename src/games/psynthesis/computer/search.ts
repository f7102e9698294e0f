// A beam search over whole turns. It keeps the best few lines of its own play, and lets the opponent answer each with
// the turn that looks best at once.
import type { Action } from '../action.js';
import type { Game } from '../game.js';
import { evaluate, type Judge, judgeOf } from './evaluate.js';
import { FINGERPRINT, type Forest, read } from './forest.js';
import { closePly, forestOf, pliesOf } from './ply.js';
import { actionsFor, afterStep, type Step, stepsFrom } from './steps.js';
import type { Weights } from './weights.js';

export interface Effort {
  /** About how many forests may be judged. */
  readonly work: number;
  /** How many of its own turns the search looks at, the present one included. */
  readonly depth: number;
  /** How many points a judgement may be off by, at random. */
  readonly blur: number;
}

interface Line {
  readonly forest: Forest;
  readonly score: number;
  /** The steps of the turn that is being chosen. */
  readonly plan: readonly Step[];
}

interface Search {
  readonly blur: number;
  readonly rootPly: number;
  work: number;
}

function lineOf(search: Search, judge: Judge, forest: Forest, plan: readonly Step[]): Line {
  search.work++;
  // The fingerprint is as good as a random number, and gives equal scores to equal forests only.
  const error = search.blur * (read(forest, FINGERPRINT) / 2 ** 30);
  return { forest, plan, score: evaluate(forest, judge) + error };
}

function fittest(lines: Line[], width: number): Line[] {
  lines.sort((a, b) => b.score - a.score);
  return lines.filter((line, index) => line.score !== lines[index - 1]?.score).slice(0, width);
}

function extensions(search: Search, judge: Judge, lines: readonly Line[], threshold: number): Line[] {
  const isRoot = judge.ply.index === search.rootPly;
  const extended: Line[] = [];
  for (const { forest, plan } of lines) {
    for (const step of stepsFrom(forest, judge.ply)) {
      const line = lineOf(search, judge, afterStep(forest, judge.ply, step), isRoot ? [...plan, step] : plan);
      if (line.score > threshold) extended.push(line);
    }
  }
  return extended;
}

/** The best `width` ways to play a ply from any of these lines, best first, built a step at a time. */
function playPly(search: Search, judge: Judge, starts: readonly Line[], width: number): Line[] {
  if (judge.ply.phase === 'prepare') return fittest(extensions(search, judge, starts, -Infinity), width);
  let kept = fittest(
    starts.map(({ forest, plan }) => lineOf(search, judge, forest, plan)),
    width,
  );
  for (let fresh = kept; fresh.length > 0; ) {
    const found = extensions(search, judge, fresh, kept[width - 1]?.score ?? -Infinity);
    const known = new Set(kept);
    kept = fittest([...kept, ...found], width);
    fresh = kept.filter((line) => !known.has(line));
  }
  return kept;
}

/** The same as `playPly` with a width of one, without the bookkeeping. */
function answer(search: Search, judge: Judge, start: Line): Line {
  const isPlacing = judge.ply.phase === 'prepare';
  let best = isPlacing ? { ...start, score: -Infinity } : lineOf(search, judge, start.forest, start.plan);
  for (;;) {
    const better = extensions(search, judge, [best], best.score);
    if (better.length === 0) return best;
    best = better.reduce((a, b) => (b.score > a.score ? b : a));
    if (isPlacing) return best;
  }
}

/** A first guess at the work that one line takes in one round. */
const WORK_PER_LINE = 40;

/** The actions for the rest of the turn in progress. The same game, effort and salt give the same answer. */
export function searchTurn(game: Game, effort: Effort, weights: Weights, salt: number): Action[] {
  const judges = pliesOf(game)
    .slice(0, 2 * effort.depth)
    .map((ply) => judgeOf(ply, weights));
  const root = judges[0]?.ply;
  if (!root) return [];
  const search: Search = { blur: effort.blur, rootPly: root.index, work: 0 };
  const forest = forestOf(game, root);
  forest[FINGERPRINT] = salt >>> 2;
  let lines: Line[] = [{ forest, score: 0, plan: [] }];
  let linesPlayed = 0;
  for (const [index, judge] of judges.entries()) {
    if (index % 2 === 0) {
      const workPerLine = (search.work + WORK_PER_LINE) / (linesPlayed + 1);
      const share = (effort.work - search.work) / Math.ceil((judges.length - index) / 2);
      lines = playPly(search, judge, lines, Math.max(1, Math.floor(share / workPerLine)));
      linesPlayed += lines.length;
    } else {
      lines = lines.map((line) => answer(search, judge, line)).sort((a, b) => a.score - b.score);
    }
    if (lines.every(({ plan }) => plan === lines[0]?.plan)) break;
    for (const line of lines) closePly(line.forest, judge.ply);
  }
  return actionsFor(lines[0]?.plan ?? []);
}
