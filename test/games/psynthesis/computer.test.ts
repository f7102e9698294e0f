import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { checkLine } from '../../../src/games/duel/record.js';
import * as F from '../../../src/games/psynthesis/computer/forest.js';
import { Judge } from '../../../src/games/psynthesis/computer/judge.js';
import * as N from '../../../src/games/psynthesis/computer/network.js';
import { closePly, forestOf, pliesOf } from '../../../src/games/psynthesis/computer/ply.js';
import { search } from '../../../src/games/psynthesis/computer/search.js';
import { actionsFor, afterStep, stepsFrom } from '../../../src/games/psynthesis/computer/steps.js';
import { weightsFor } from '../../../src/games/psynthesis/computer/weights.js';
import {
  actAll,
  chooseTurn,
  formatMove,
  IllegalStateError,
  moveAdviser,
  newGame,
  newMatch,
  psynthesisRules as rules,
} from '../../../src/games/psynthesis/index.js';
import { incomeOf } from '../../../src/games/psynthesis/sun.js';
import { pick, seededRandom } from '../../../src/games/random.js';
import { CHECKERS } from '../../support/games.js';
import { accepted, afterMoves, afterTurn, gamesOfSize, position, SIZES, turnsOf } from './support.js';

const SUNS = [0, 1, 2, 3, 4, 5];
const briefSearch = (game) => search(game, 1000, 1).actions;

function grownByOne(game) {
  const grow = ([cell, piece]) => [cell, { ...piece, size: Math.min(game.size, piece.size + 1) }];
  return { ...game, pieces: Object.fromEntries(Object.entries(game.pieces).map(grow)) };
}

/** The first chooser's lead in each of some games, colours alternating. */
function leadsOf(size, games, first, second) {
  return Array.from({ length: games }, (_, seed) => {
    const [own, other] = seed % 2 === 0 ? ['red', 'blue'] : ['blue', 'red'];
    const choose = (game, random) => (game.turn === own ? first : second)(game, random);
    const { players } = turnsOf({ size, revolutions: 3, seed }, choose).at(-1).after;
    return players[own].points - players[other].points;
  });
}

const playing = (level) => (game, random) => chooseTurn(game, level, random);

describe.each(SIZES)('at size %i', (size) => {
  test("the search's board keeps in step with the rules", () => {
    fc.assert(
      fc.property(gamesOfSize(size), ({ revolutions, seed }) => {
        const random = seededRandom(seed);
        let game = newGame(size, revolutions);
        const plies = pliesOf(game);
        let forest = forestOf(game, plies[0]);
        for (const ply of plies.slice(0, -1)) {
          const steps = [];
          while (stepsFrom(forest, ply).length > 0 && (ply.phase === 'prepare' ? steps.length === 0 : random() < 0.9)) {
            steps.push(pick(stepsFrom(forest, ply), random));
            forest = afterStep(forest, ply, steps.at(-1));
          }
          closePly(forest, ply);
          game = afterTurn(game, actionsFor(steps));
          expect(forest.slice(0, F.FINGERPRINT)).toEqual(forestOf(game, ply).slice(0, F.FINGERPRINT));
          expect(SUNS.map((sun) => forest[F.BLUE + F.INCOME + sun])).toEqual(
            SUNS.map((sun) => incomeOf(game, 'blue', sun)),
          );
          expect(SUNS.map((sun) => forest[F.RED + F.GROWN_INCOME + sun])).toEqual(
            SUNS.map((sun) => incomeOf(grownByOne(game), 'red', sun)),
          );
        }
      }),
      { numRuns: 8 },
    );
  });

  test('the search finishes any turn legally, from any point of it', () => {
    for (const { game, actions } of turnsOf({ size, revolutions: 2, seed: size })) {
      const begun = accepted(actAll(game, actions.slice(0, -1)));
      expect(actAll(begun, briefSearch(begun))).not.toHaveProperty('refused');
    }
  });

  test('medium outscores easy over ten games', () => {
    const leads = leadsOf(size, 10, playing('medium'), playing('easy'));
    expect(leads.filter((lead) => lead > 0).length).toBeGreaterThanOrEqual(7);
  });

  test('even a brief search outscores medium', () => {
    // The smallest game leaves few choices, and is often level.
    const leads = leadsOf(size, size === 1 ? 8 : 2, briefSearch, playing('medium'));
    expect(leads.reduce((sum, lead) => sum + lead)).toBeGreaterThan(0);
  });

  test('the weights fit the network, and a verdict does not depend on what was judged before', () => {
    const [ply] = pliesOf(newGame(size));
    const judge = new Judge(ply, weightsFor(size));
    expect(weightsFor(size)).toHaveLength(N.firstRowOf(N.ERAS, judge.seen.inputs.length));
    for (const { game } of turnsOf({ size, revolutions: 1, seed: size })) {
      const forest = forestOf(game, ply);
      expect(judge.score(forest)).toBe(new Judge(ply, weightsFor(size)).score(forest));
      judge.remember();
    }
  });
});

test('medium puts its energy to work', () => {
  const turns = [0, 1, 2, 3, 4, 5].flatMap((seed) => turnsOf({ size: 3, revolutions: 3, seed }, playing('medium')));
  const kept = turns
    .filter(({ game }) => game.phase !== 'prepare' && game.round < 12)
    .map(({ game, actions }) => accepted(actAll(game, actions)).players[game.turn].energy);
  // Growing a tree to its full size, with the piece that it takes, costs 7.
  expect(kept.filter((energy) => energy >= 7).length / kept.length).toBeLessThan(0.05);
});

test('hard gives the same turn for the same seed', () => {
  const game = position(2, { a1: 'r1', c1: 'r1', e5: 'b1' }, { energy: 6 }, { round: 2 });
  expect(chooseTurn(game, 'hard', seededRandom(7))).toEqual(chooseTurn(game, 'hard', seededRandom(7)));
});

test('hard spends its last energy on the richest harvest', () => {
  const game = position(3, { a1: 'r3', d4: 'r3', g7: 'r1' }, { energy: 7 }, { round: 5 });
  expect(chooseTurn(game, 'hard', seededRandom(1))).toEqual([{ kind: 'grow', cell: 'd4' }]);
});

test('hard plans a purchase, a growth and a harvest across turns', () => {
  const game = position(3, { d4: 'r2', a1: 'r1' }, { energy: 8 }, { round: 4 });
  expect(chooseTurn(game, 'hard', seededRandom(1))).toEqual([
    { kind: 'activate', size: 3 },
    { kind: 'grow', cell: 'd4' },
  ]);
});

test('the computer does not move after the end', () => {
  expect(() => chooseTurn(afterMoves(newGame(1), 'end'), 'easy', seededRandom(1))).toThrow(IllegalStateError);
});

test('advice plays a whole record, and adapts when it is not followed', () => {
  const advise = moveAdviser('medium');
  let match = newMatch({ size: 2, revolutions: 3 });
  for (let entry = 0; !rules.outcome(match); entry++) {
    const isIgnored = match.start.phase !== 'prepare' && entry % 10 === 0;
    match = accepted(rules.play(match, isIgnored ? 'pass' : formatMove(advise(match))));
  }
  expect(match.start.players.red.points).toBeGreaterThan(30);
});

test("replay's hints are entries that a record accepts, in each phase", async () => {
  const record = { game: 'psynthesis', settings: { size: 1, revolutions: 1 }, moves: [] };
  const answer = () => checkLine(JSON.stringify(record), CHECKERS, true);
  while (record.moves.length < 5) record.moves.push((await answer()).hint);
  expect(await answer()).toMatchObject({ result: null, turn: 'blue', phase: 'activate', hint: expect.any(String) });
});
