// A tree search over whole turns (UCT). A position's few best turns are its branches, and the network stands in for
// playing them out. A branch is worth the mean of those below it, each counted as often as it was visited: that
// measured better than their maximum, which picks out the network's errors.
import type { Action } from '../action.js';
import type { Color, Game } from '../game.js';
import { FINGERPRINT, type Forest } from './forest.js';
import { Judge } from './judge.js';
import { closePly, forestOf, pliesOf } from './ply.js';
import { actionsFor } from './steps.js';
import { bestTurns, type Turn } from './turns.js';
import { weightsFor } from './weights.js';

/** How many turns are tried in the position at hand, and in each later one. */
const FIRST_WIDTH = 18;
const WIDTH = 4;
const MOST_PLIES = 24;
/** In points: how much better than its mean a branch with one visit may turn out. */
const EXPLORATION = 2;
/** Just enough to choose among equal turns by the seed. */
const NOISE = 0.02;
/** A visit to the game's end judges nothing, and still takes time. */
const WORK_OF_A_VISIT = 2;
/** Between these two leads, the computer stops caring to hold the other side back, and plays for its own score. */
const SAFE_LEAD = 25;
const HUGE_LEAD = 45;

interface Branch {
  readonly turn: Turn;
  visits: number;
  /** The points that the side which played the turn, and the other, are expected to end with. */
  own: number;
  rival: number;
  next: Branch[] | undefined;
}

/** What a search found. */
export interface Verdict {
  /** The best way to finish the turn in progress. */
  readonly actions: Action[];
  /** What the same side would do in its next turn, after the answer that is expected. */
  readonly planned: Action[];
  /** The points that each side is then expected to end with. */
  readonly prospects: Readonly<Record<Color, number>>;
}

function branchOf(turn: Turn): Branch {
  return { turn, visits: 1, own: turn.own, rival: turn.rival, next: undefined };
}

/** The best branch, when each is given `bonus` points, and less the more it has been visited. */
function bestOf(branches: readonly Branch[], { rivalry }: Judge, bonus: number): Branch {
  const merit = ({ own, rival, visits }: Branch): number => own - rivalry * rival + bonus / Math.sqrt(visits);
  return branches.reduce((best, branch) => (merit(branch) > merit(best) ? branch : best));
}

function mostVisited(branch: Branch | undefined): Branch | undefined {
  return branch?.next?.reduce((most, reply) => (reply.visits > most.visits ? reply : most));
}

/** Looks one ply further along the most promising line from a branch, whose turn was that of the judge at `depth`. */
function visit(branch: Branch, judges: readonly Judge[], depth: number): void {
  branch.visits++;
  const played = judges[depth];
  const judge = judges[depth + 1];
  if (!played || !judge) return;
  if (branch.next) {
    visit(bestOf(branch.next, judge, EXPLORATION * Math.sqrt(Math.log(branch.visits))), judges, depth + 1);
  } else {
    closePly(branch.turn.forest, played.ply);
    branch.next = bestTurns(judge, branch.turn.forest, WIDTH, NOISE).map(branchOf);
  }
  let visits = 0;
  let own = 0;
  let rival = 0;
  for (const reply of branch.next) {
    visits += reply.visits;
    own += reply.visits * reply.rival;
    rival += reply.visits * reply.own;
  }
  branch.own = own / visits;
  branch.rival = rival / visits;
}

/** A running game as a forest, with the judge of the turn in progress. The seed decides how forests are misjudged. */
export function startOf(game: Game, seed: number): { judge: Judge; forest: Forest } {
  const [ply] = pliesOf(game);
  if (!ply) throw new RangeError('The game has no turn left');
  const forest = forestOf(game, ply);
  forest[FINGERPRINT] = seed >>> 2;
  return { judge: new Judge(ply, weightsFor(game.size)), forest };
}

/** Judges about `work` forests of a running game. The same game, work and seed give the same verdict. */
export function search(game: Game, work: number, seed: number): Verdict {
  const { judge, forest } = startOf(game, seed);
  const later = pliesOf(game).slice(1, MOST_PLIES);
  const judges = [judge, ...later.map((ply) => new Judge(ply, weightsFor(game.size)))];
  const rivalry = Math.max(0, Math.min(1, (HUGE_LEAD - judge.score(forest)) / (HUGE_LEAD - SAFE_LEAD)));
  for (const each of judges) if (each.ply.side === judge.ply.side) each.rivalry = rivalry;

  const branches = bestTurns(judge, forest, FIRST_WIDTH, NOISE).map(branchOf);
  const spent = (visits: number): number => judges.reduce((sum, each) => sum + each.work, WORK_OF_A_VISIT * visits);
  for (let visits = 2; spent(visits) < work; visits++) {
    visit(bestOf(branches, judge, EXPLORATION * Math.sqrt(Math.log(visits))), judges, 0);
  }
  const best = bestOf(branches, judge, -EXPLORATION);
  const { turn, own, rival } = best;
  const planned = mostVisited(mostVisited(best))?.turn.steps ?? [];
  const prospects = game.turn === 'red' ? { red: own, blue: rival } : { red: rival, blue: own };
  return { actions: actionsFor(turn.steps), planned: actionsFor(planned), prospects };
}
