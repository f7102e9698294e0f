import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  gameOf,
  newMatch,
  parseTurn,
  passIdleTurns,
  passTurn,
  playMoves,
  psynthesisRules as rules,
  takeActions,
  undo,
} from '../../../src/games/psynthesis/index.js';
import { accepted, gamesOfSize, matchAt, position, SIZES, turnsOf } from './support.js';

const typed = (match, text) => playMoves(match, accepted(parseTurn(text, gameOf(match).phase, match.start.size)));
const forest = matchAt(position(3, { a1: 'r1', a4: 'r1', g7: 'b1' }));

test('a move of a later phase passes those before it, and the record has every phase', () => {
  expect(typed(forest, 'a4').moves).toEqual(['pass', 'pass', 'a4']);
  expect(typed(forest, '1+0; a1-b2; a4').moves).toEqual(['1', 'a1-b2', 'a4']);
  expect(rules.record(typed(forest, 'a1-b2')).moves).toEqual(['pass', 'a1-b2']);
});

test('a whole move adds to the single actions of its phase', () => {
  const begun = accepted(takeActions(forest, [{ kind: 'activate', size: 2 }]));
  expect(typed(begun, '1; a1 a4').moves).toEqual(['1+0+1', 'pass', 'a1 a4']);
});

test('a turn is refused whole, and cannot go back a phase', () => {
  expect(typed(forest, '1; a1-b2; a1')).toMatchObject({ refused: 'cell-used' });
  expect(typed(forest, 'a1-b2; 1')).toMatchObject({ refused: 'wrong-phase' });
});

test("nobody plays on into the opponent's turn", () => {
  const pass = { kind: 'pass' };
  expect(playMoves(forest, [pass, pass, pass, pass])).toMatchObject({ refused: 'wrong-phase' });
  const placings = ['a1', 'a2'].map((cell) => ({ kind: 'prepare', cell }));
  expect(takeActions(newMatch({ size: 3, revolutions: 1 }), placings)).toMatchObject({ refused: 'wrong-phase' });
});

test('undo goes back an action at a time, and stops at the start of the turn', () => {
  const once = accepted(undo(typed(forest, '1+1; a1-b2')));
  expect(gameOf(once)).toMatchObject({ phase: 'activate', used: [], players: { red: { energy: 27 } } });
  expect(undo(undo(once))).toEqual(forest);
  expect(undo(typed(forest, 'pass'))).toEqual(forest);
  expect(undo(forest)).toMatchObject({ refused: 'nothing-to-undo' });
  expect(undo(passTurn(forest))).toMatchObject({ refused: 'nothing-to-undo' });
});

test('turns with no legal action are passed and reported, to the end of the game if need be', () => {
  const waiting = passIdleTurns(matchAt(position(3, { a1: 'r1' }, { energy: 0 })));
  expect(waiting.start).toMatchObject({ round: 1, turn: 'red' });
  expect(waiting.recent).toMatchObject([
    { color: 'red', idle: true },
    { color: 'blue', idle: true },
  ]);
  expect(rules.outcome(passIdleTurns(matchAt(position(3, {}, { energy: 0 }))))).toEqual({
    winner: 'blue',
    reason: 'tie-break',
  });
});

test('a record is strict about phases, and ends with its game', () => {
  expect(rules.play(forest, 'a4')).toMatchObject({ refused: 'bad-notation' });
  const over = accepted(rules.play(rules.play(forest, '1'), 'surrender'));
  expect([rules.record(over).moves, rules.outcome(over)]).toEqual([
    ['1', 'surrender'],
    { winner: 'blue', reason: 'surrender' },
  ]);
  expect(rules.play(over, 'pass')).toMatchObject({ refused: 'game-over' });
});

test('a stored match that breaks the rules is not loaded', () => {
  expect(rules.stateSchema.safeParse({ ...forest, steps: [{ kind: 'grow', cell: 'g7' }] }).success).toBe(false);
  expect(rules.stateSchema.safeParse({ ...forest, start: { ...forest.start, size: 2 } }).success).toBe(false);
});

test.each(SIZES)('a match of size %i survives storing, and its record replays to the same game', (size) => {
  fc.assert(
    fc.property(gamesOfSize(size), (settings) => {
      let match = newMatch(settings);
      for (const { game, actions } of turnsOf(settings)) {
        match = rules.stateSchema.parse(JSON.parse(JSON.stringify(accepted(takeActions(match, actions)))));
        if (game.phase !== 'prepare') match = accepted(passTurn(match));
      }
      const record = rules.record(match);
      const replayed = record.moves.reduce(
        (now, move) => accepted(rules.play(now, move)),
        rules.start(record.settings),
      );
      expect(replayed).toMatchObject({ start: match.start, moves: match.moves });
    }),
    { numRuns: 3 },
  );
});
