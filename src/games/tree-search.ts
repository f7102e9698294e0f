// A computer opponent for any duel that lists its legal moves: Monte-Carlo tree search, with the UCT rule.
import type { DuelRules } from './duel/rules.js';
import { pick, type Random, shuffled } from './random.js';
import { isRefusal } from './refusal.js';

/** From weakest to strongest. */
export const SEARCH_LEVELS = ['easy', 'medium', 'hard'] as const;
export type SearchLevel = (typeof SEARCH_LEVELS)[number];

/** What the search needs of a game. `play` must accept every move that `legal` lists. */
export type SearchRules<State, Side extends string> = Pick<DuelRules<State, Side>, 'play' | 'turn' | 'outcome'> & {
  legal(state: State): readonly string[];
};

/** The most calls of `play` for one move. A count, unlike a time, gives the same move on every machine. */
const PLAYS: Record<SearchLevel, number> = { easy: 300, medium: 4000, hard: 160_000 };

/** A legal move for the side whose turn it is. The game must be running. */
export function searchMove<State, Side extends string>(
  rules: SearchRules<State, Side>,
  state: State,
  level: SearchLevel,
  random: Random,
): string {
  /** `score` belongs to the side that made `move`, so sides need not take turns. */
  type Node = { move: string; state: State; untried?: string[]; children: Node[]; visits: number; score: number };
  let playsLeft = PLAYS[level];
  const longestPlayout = Math.sqrt(playsLeft);
  const leaf = (move: string, state: State): Node => ({ move, state, children: [], visits: 0, score: 0 });
  const movesIn = (at: State): readonly string[] => (rules.outcome(at) ? [] : rules.legal(at));

  function after(at: State, move: string): State {
    playsLeft--;
    const next = rules.play(at, move);
    if (isRefusal(next)) throw new Error(`The legal move ${move} was refused: ${next.refused}`);
    return next;
  }

  /** The winner after random moves. A playout that is cut short has none. */
  function playOut(at: State, length = 0): Side | null {
    const moves = length < longestPlayout && playsLeft > 0 ? movesIn(at) : [];
    return moves.length ? playOut(after(at, pick(moves, random)), length + 1) : (rules.outcome(at)?.winner ?? null);
  }

  /** Follows the most promising moves to one that is untried, plays out from there, and scores the way back. */
  function explore(node: Node): Side | null {
    node.untried ??= shuffled(movesIn(node.state), random);
    const move = node.untried.pop();
    if (move !== undefined) node.children.push(leaf(move, after(node.state, move)));
    if (node.children.length === 0) {
      playsLeft--; // An ended game needs no play, but must cost one for the search to end.
      return rules.outcome(node.state)?.winner ?? null;
    }
    const child = best(node.children, ({ score, visits }) =>
      visits ? score / visits + Math.sqrt(Math.log(node.visits) / visits) : Infinity,
    );
    const winner = child.visits ? explore(child) : playOut(child.state);
    child.visits++;
    child.score += winner === null ? 0.5 : Number(winner === rules.turn(node.state));
    return winner;
  }

  const root = leaf('', state);
  for (; playsLeft > 0; root.visits++) explore(root);
  return best(root.children, ({ score }) => score).move;
}

function best<Item>(items: readonly Item[], worth: (item: Item) => number): Item {
  return items.reduce((leader, item) => (worth(item) > worth(leader) ? item : leader));
}
