import { describe, expect, test } from 'vitest';
import { search } from '../../../src/games/psynthesis/computer/search.js';
import {
  actAll,
  chooseTurn,
  finishTurn,
  newMatch,
  playMove,
  takeActions,
} from '../../../src/games/psynthesis/index.js';
import { drawbackOf } from '../../../src/games/psynthesis/review/drawbacks.js';
import { historyOf, turnOf } from '../../../src/games/psynthesis/review/history.js';
import { energyKept, meritOf } from '../../../src/games/psynthesis/review/merits.js';
import { reviewOf } from '../../../src/games/psynthesis/review/review.js';
import { words } from '../../../src/games/psynthesis/words.js';
import { refuse } from '../../../src/games/refusal.js';
import { ENGLISH } from '../../../src/games/words.js';
import { reasonLine } from '../../../src/render/psynthesis/reasons.js';
import { accepted, activate, grow, plant, position, SIZES, turnsOf } from './support.js';

const said = (reason) => reasonLine(reason, 'red', ENGLISH);
const briefly = async (game, work) => search(game, work / 10, 0);

/** The turns that follow if both sides only pass. */
function passes({ after }) {
  if (after.result !== null) return [];
  const turn = turnOf(after, []);
  return [turn, ...passes(turn)];
}

describe.each(SIZES)('at size %i', (size) => {
  const turns = turnsOf({ size, revolutions: 1, seed: size });

  test('the history holds every finished turn, and none that was cut short', () => {
    const match = turns
      .slice(0, -2)
      .reduce((now, { actions }) => accepted(finishTurn(now, actions)), newMatch({ size, revolutions: 1 }));
    const begun = accepted(takeActions(match, turns.at(-2).actions));
    const expected = turns.slice(0, -2).map(({ game, after }) => [game, after]);
    for (const each of [match, accepted(playMove(begun, { kind: 'surrender' }))])
      expect(historyOf(each).map(({ before, after }) => [before, after])).toEqual(expected);
  });

  test('the energy that a turn keeps is what its actions leave', () => {
    for (const { game, actions } of turns.filter((turn) => turn.game.phase !== 'prepare'))
      expect(energyKept(turnOf(game, actions))).toBe(accepted(actAll(game, actions)).players[game.turn].energy);
  });

  test("a review of easy's play finds its costliest turns, and ends on the real score", async () => {
    const easy = (game, random) => chooseTurn(game, 'easy', random);
    const played = turnsOf({ size, revolutions: 2, seed: 1 }, easy);
    const history = played.map(({ game, actions }) => turnOf(game, actions));
    const { prospects, mistakes } = await reviewOf(history, ['blue'], briefly);
    const { red, blue } = history.at(-1).after.players;
    expect(prospects).toHaveLength(history.length + 1);
    expect(prospects.at(-1)).toEqual({ red: red.points, blue: blue.points });
    expect([...new Set(mistakes.map(({ played }) => played.before.turn))]).toEqual(['blue']);
    expect(mistakes.map(({ cost }) => cost)).toEqual(mistakes.map(({ cost }) => cost).sort((a, b) => b - a));
    for (const { played, better } of mistakes) expect(better.after).not.toEqual(played.after);
  });
});

test('a harvest that is missed in the last round costs its points', async () => {
  const played = turnOf(position(3, { d4: 'r3' }, { energy: 4 }, { round: 5 }), []);
  const { mistakes } = await reviewOf([played, ...passes(played)], ['red', 'blue'], briefly);
  expect(mistakes).toMatchObject([{ index: 0, better: { actions: [grow('d4')] } }]);
  expect(mistakes[0].cost).toBeCloseTo(20, 0);
  expect([said(mistakes[0].drawback), said(mistakes[0].merit)]).toEqual([
    "Red's tree on d4 was never harvested, and it was worth 20 points here.",
    'Harvesting d4 scores 20 points.',
  ]);
});

test('a review stops asking once a search is refused', async () => {
  const busy = refuse('busy', words.review.none, { days: 1 });
  const played = turnOf(position(3, { d4: 'r3' }), []);
  let asked = 0;
  const searcher = async (game, work) => (++asked === 2 ? busy : briefly(game, work));
  expect([await reviewOf([played, ...passes(played)], ['red'], searcher), asked]).toEqual([busy, 2]);
});

// In these positions the sun shines next from the left, then from the upper left, then from the upper right.
test.each([
  [{ a1: 'r1' }, {}, [grow('a1')], 'As the board stands, this earns 3⚡ more over the next 3 rounds.'],
  [
    { d1: 'r1', d3: 'b3', e2: 'b3' },
    { round: 0 },
    [grow('d1')],
    'the shadow on d3 costs Blue 3⚡ over the next 3 rounds.',
  ],
  [{ a1: 'r2' }, { round: 4 }, [activate(3), grow('a1')], 'the last turn in which a1 can grow and still be harvested'],
  [
    { c3: 'r1' },
    {},
    [plant('c3', 'd4')],
    'The seed on d4 has time to ripen, and a harvest there now scores 20 points.',
  ],
  [{ a1: 'r1' }, { round: 2 }, [], 'This saves 30⚡ for a later turn.'],
  [
    { d4: 'r3' },
    {},
    [],
    'The harvest of d4 can wait: as the board stands, that tree earns 9⚡ over the next 3 rounds.',
  ],
  [{ d4: 'r2', d1: 'b3', b4: 'b3' }, { round: 3 }, [activate(3), grow('d4')], 'This makes d4 full-grown'],
  [{ a1: 'r1' }, { round: 5 }, [], 'This saves 30⚡, which is never lost'],
  [{ a1: 'r1' }, { round: 5 }, [grow('a1')], 'No one cause stands out'],
  [{}, { phase: 'prepare' }, [{ kind: 'prepare', cell: 'a1' }], 'nothing can ever shade a1'],
])('the merit of a turn: %j %j', (pieces, rest, actions, sentence) => {
  expect(said(meritOf(turnOf(position(3, pieces, {}, rest), actions), undefined, []))).toContain(sentence);
});

test('saving is explained by the next turn, and a corner by its shelter', () => {
  const game = position(3, { a1: 'r2', g7: 'r0' }, { energy: 5 });
  expect(said(meritOf(turnOf(game, []), undefined, [grow('g7'), grow('a1')]))).toBe(
    'This saves 5⚡, with a view to growing a1 in the next turn.',
  );
  const [corner, edge] = ['a1', 'a2'].map((cell) =>
    turnOf(position(3, {}, {}, { phase: 'prepare' }), [{ kind: 'prepare', cell }]),
  );
  expect(said(meritOf(corner, edge, []))).toBe("From 3 of the sun's six places, nothing can ever shade a1.");
});

test.each([
  [
    { d4: 'r1', d3: 'b1', e4: 'b1' },
    0,
    [grow('d4')],
    [],
    "Red's tree on d4 then stood in shadow in 2 of its next 4 rounds.",
  ],
  [
    { d4: 'r3' },
    0,
    [grow('d4')],
    [],
    'Red harvested d4 early: as the board stood, it would have earned 12⚡ over the next 4 rounds.',
  ],
  [{ a1: 'r1' }, 4, [grow('a1')], [], 'Red spent energy on a1, which had no time left to ripen.'],
  [{ a1: 'r2' }, 0, [], [activate(3), grow('a1')], 'Red left 30⚡ unspent.'],
])('the drawback of a turn: %j in round %i', (pieces, round, actions, better, sentence) => {
  const game = position(3, pieces, {}, { round });
  const played = turnOf(game, actions);
  expect(said(drawbackOf(played, turnOf(game, better), passes(played)))).toBe(sentence);
});

test('a tree is not called unharvested in a game that stopped early', () => {
  const game = position(3, { d4: 'r3' });
  expect(drawbackOf(turnOf(game, []), turnOf(game, [grow('d4')]), []).kind).toBe('unspent');
});

test('a growth is no merit if the turn that was played brought another piece as far', () => {
  const game = position(3, { a1: 'r2', g7: 'r2' }, {}, { round: 4 });
  const [better, played] = ['a1', 'g7'].map((cell) => turnOf(game, [activate(3), grow(cell)]));
  expect(meritOf(better, turnOf(game, []), []).kind).toBe('lastChance');
  expect(meritOf(better, played, [])?.kind).not.toBe('lastChance');
});

test('a planting is not blamed for shadows that fell many rounds later', () => {
  const game = position(3, { c3: 'r1', d3: 'b3', e4: 'b3', e5: 'b3', d5: 'b3', c4: 'b3' }, {}, { revolutions: 3 });
  const played = turnOf(game, [plant('c3', 'd4')]);
  const drawbackIfGrownAfter = (rounds) => {
    const waited = passes(played).slice(0, 2 * rounds - 1);
    const grown = turnOf(waited.at(-1).after, [grow('d4')]);
    return drawbackOf(played, turnOf(game, []), [...waited, grown, ...passes(grown)])?.kind;
  };
  expect([drawbackIfGrownAfter(1), drawbackIfGrownAfter(6)]).toEqual(['stoodInShadow', undefined]);
});
