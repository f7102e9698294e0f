import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PHASES, parseCell, parseMove, parseTurn } from '../../../src/games/psynthesis/index.js';

const plantings = [
  { from: 'a1', to: 'b2' },
  { from: 'g7', to: 'f6' },
];

test.each([
  ['prepare', ['(0,0)', 'a1', ' A1 ', '( 0 , 0 )'], { kind: 'prepare', cell: 'a1' }],
  ['activate', ['1+0+2', '1 + 0 + 2'], { kind: 'activate', counts: [1, 0, 2] }],
  [
    'plant',
    ['[(0,0),(1,1)]+[(6,6),(5,5)]', 'a1-b2 g7-f6', 'A1 - B2, [g7, (5,5)]', 'a1–b2+(6,6)-f6'],
    { kind: 'plant', plantings },
  ],
  ['grow', ['(0,0)+(1,1)', 'a1 b2', 'a1+B2', 'a1, (1,1)'], { kind: 'grow', cells: ['a1', 'b2'] }],
  ['grow', ['pass', '', '  ', 'PASS'], { kind: 'pass' }],
  ['prepare', ['end'], { kind: 'end' }],
  ['plant', [' Surrender'], { kind: 'surrender' }],
])('reads %s moves %j', (phase, texts, move) => {
  for (const text of texts) expect(parseMove(text, phase, 3)).toEqual(move);
});

test.each([
  ['prepare', 'a1 a2', 'a2', 3, '`(0,0)`'],
  ['prepare', '(0,4)', '(0,4)', 0, 'not on this board'],
  ['activate', '1+x+2', 'x', 2, 'seeds first'],
  ['activate', '0+0+0+0+0', '0', 8, 'one count too many'],
  ['activate', '1++2', '++', 1, 'gap'],
  ['activate', '-1', '-1', 0, 'not a count'],
  ['plant', 'a1-b2 g7', 'g7', 6, '`a1-b2 c3-c2`'],
  ['plant', 'a1-b2 g7-z9', 'z9', 9, 'not on this board'],
  ['plant', '[(0,0),(1,1)', '[(0,0)', 0, 'not a pair'],
  ['grow', 'a1 @everyone', '@everyone', 3, '`@everyone` is not a cell. Grow takes'],
])('points at the wrong part of the %s move %j', (phase, text, part, index, words) => {
  expect(parseMove(text, phase, 3)).toEqual({
    refused: 'bad-notation',
    part,
    index,
    message: expect.stringContaining(words),
    phrase: expect.objectContaining({ key: `psynthesis.notation.form.${phase}` }),
  });
});

test.each([
  ['1+0; a1-b2; c3', ['activate', 'plant', 'grow']],
  ['0+1;c3;', ['activate', 'grow']],
  [';;c3', ['pass', 'pass', 'grow']],
  ['pass; pass; pass', ['pass', 'pass', 'pass']],
  ['[(0,0),(1,1)]', ['plant']],
])('knows the moves of the turn %j by their forms', (text, kinds) => {
  expect(parseTurn(text, 'activate', 3).map((move) => move.kind)).toEqual(kinds);
});

test.each([
  ['1; a1-b9; c3', 'b9', 'Plant takes'],
  ['1; what', 'what', 'Plant takes'],
  ['c3; c4', ' c4', 'after the end of the turn'],
  ['1; end', ' end', 'must stand alone'],
])('points at the wrong part of the turn %j', (text, part, words) => {
  expect(parseTurn(text, 'activate', 3)).toMatchObject({
    part,
    index: text.indexOf(part),
    message: expect.stringContaining(words),
  });
});

test('reads one cell', () => {
  expect([parseCell(' K11', 5), parseCell('(3,3)', 3)]).toEqual(['k11', 'd4']);
  expect(parseCell('k11', 3)).toMatchObject({ refused: 'bad-notation', message: expect.stringContaining('`d4`') });
});

test('any text is a move, or an error whose part stands where it says', () => {
  const likely = fc.string({ unit: fc.constantFrom(...'abk019()[],+-; '), maxLength: 30 });
  fc.assert(
    fc.property(fc.oneof(likely, fc.string({ unit: 'binary' })), fc.constantFrom(...PHASES), (text, phase) => {
      const parsed = parseTurn(text, phase, 3);
      if (Array.isArray(parsed)) expect(parsed.length).toBeGreaterThan(0);
      else expect(text.slice(parsed.index, parsed.index + parsed.part.length)).toBe(parsed.part);
    }),
    { numRuns: 2000 },
  );
});

test('a megabyte is refused unread, and quoted briefly', () => {
  expect(parseMove('a1 '.repeat(333_333), 'grow', 3).message).toMatch(/^.{0,50} is too long for a move/);
});
