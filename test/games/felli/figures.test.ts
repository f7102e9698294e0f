// The expected figures come from a separate solver, and leave the draw rules aside.
import { describe, expect, test } from 'vitest';
import { solutionOf } from '../../../src/commands/felli/solution.js';
import { hintFor, makeMove, turnsToEnd, VARIANTS } from '../../../src/games/felli/index.js';
import { movesFor, movesIn, positionAfter } from '../../../src/games/felli/moves.js';
import { forEachPosition } from '../../../src/games/felli/solver.js';
import { gameOf, sequenceCounts } from './games.js';

const FIGURES = {
  simple: {
    sequences: [3, 3, 9, 39, 160, 672, 2842, 13916, 66725, 349600],
    census: { all: 1_260_077, won: 634_757, lost: 449_196, drawn: 176_124, longest: 62, mostMoves: 17 },
  },
  forced: {
    sequences: [3, 3, 3, 7, 23, 50, 138, 334, 1002, 2742],
    census: { all: 1_260_077, won: 652_889, lost: 437_447, drawn: 169_741, longest: 45, mostMoves: 16 },
  },
};

describe.each(VARIANTS)('%s', (variant) => {
  test('has the right number of move sequences of 1 to 10 turns', () => {
    expect(sequenceCounts(variant, 10)).toEqual(FIGURES[variant].sequences);
  });

  test('has the right wins, losses, draws, longest finish and widest choice', () => {
    const solution = solutionOf(variant);
    const census = { all: 0, won: 0, lost: 0, drawn: 0, longest: 0, mostMoves: 0 };
    forEachPosition((white, black) => {
      const turns = turnsToEnd(solution, { white, black, turn: 'white' });
      census.all++;
      census[['lost', 'won'][turns % 2] ?? 'drawn']++;
      if (Number.isFinite(turns)) census.longest = Math.max(census.longest, turns);
      census.mostMoves = Math.max(census.mostMoves, movesFor(white, black, variant).length);
    });
    expect(census).toEqual(FIGURES[variant].census);
  });
});

test('simple is a draw', () => {
  expect(hintFor(gameOf(), solutionOf('simple')).outlook).toEqual({ result: 'draw' });
});

test('forced is won by the first player, fastest in 31 turns by c2-c3', () => {
  const { move, outlook } = hintFor(gameOf({ variant: 'forced' }), solutionOf('forced'));
  expect([makeMove(move), outlook]).toEqual(['c2-c3', { result: 'win', turns: 31 }]);
});

/** The most quiet turns in a row that a fastest win can need, if the loser holds out as long as possible. */
function longestQuietRun(variant) {
  const solution = solutionOf(variant);
  const byTurns = Array.from({ length: 64 }, () => []);
  forEachPosition((white, black) => byTurns[turnsToEnd(solution, { white, black, turn: 'white' })]?.push(white, black));
  const runs = new Uint8Array(1 << 26);
  let longest = 0;
  for (const [turns, pairs] of byTurns.entries()) {
    for (let at = 0; turns > 0 && at < pairs.length; at += 2) {
      const position = { white: pairs[at], black: pairs[at + 1], turn: 'white' };
      let run = 0;
      for (const move of movesIn(position, variant)) {
        const next = positionAfter(position, move);
        const counts = !move.captured && (turns % 2 === 0 || turnsToEnd(solution, next) === turns - 1);
        if (counts) run = Math.max(run, 1 + runs[(next.black << 13) | next.white]);
      }
      runs[(position.white << 13) | position.black] = run;
      longest = Math.max(longest, run);
    }
  }
  return longest;
}

test('no fastest win needs more than 35 quiet turns in a row, whatever the defence', () => {
  expect(Math.max(...VARIANTS.map(longestQuietRun))).toBe(35);
});
