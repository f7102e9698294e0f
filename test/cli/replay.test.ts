import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { devNull, tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import fc from 'fast-check';
import { describe, expect, onTestFinished, test } from 'vitest';
import { checkLine } from '../../src/games/duel/record.js';
import { readLines, TOO_LONG } from '../../src/lines.js';
import { CHECKERS } from '../support/games.js';

const record = (moves, more = {}) =>
  JSON.stringify({ game: 'felli', settings: { variant: 'simple', first: 'white' }, moves, ...more });
const check = (line, withHint = false) => checkLine(line, CHECKERS, withHint);
const BLOCKADE = ['b2-c3', 'd4xb2', 'd2-c3', 'e5-d4', 'c3-d2', 'd4-c3'];

function run(input, args = ['-'], nodeFlags = []) {
  const command = [...nodeFlags, 'dist/main.js', 'replay', ...args];
  const { stdout, stderr, status } = spawnSync(process.execPath, command, { input });
  const answers = String(stdout).split('\n').filter(Boolean);
  return { answers: answers.map((line) => JSON.parse(line)), stderr: String(stderr), status };
}

describe('a record', () => {
  test('of a running game gives the position, the turn and the legal moves', async () => {
    expect(await check(record(['b2-c3'], { note: 'ignored' }))).toEqual({
      result: null,
      white: ['a1', 'c1', 'c2', 'c3', 'd2', 'e1'],
      black: ['a5', 'b4', 'c4', 'c5', 'd4', 'e5'],
      turn: 'black',
      legal: ['d4xb2'],
    });
  });

  test.each([
    [BLOCKADE, undefined, 'black', 'no-moves'],
    [[], { kind: 'resign', by: 'white' }, 'black', 'resign'],
    [[], { kind: 'timeout', by: 'black' }, 'white', 'timeout'],
    [[], { kind: 'agreed' }, 'draw', 'agreed'],
  ])('that ended (%j, %j) has a result, and no turn or hint', async (moves, ending, result, how) => {
    const answer = await check(record(moves, { ending }), true);
    expect(answer).toEqual({ result, how, white: expect.any(Array), black: expect.any(Array) });
  });

  test('may start from any position', async () => {
    const settings = { first: 'black', setup: { white: ['c3'], black: ['c4'] } };
    expect(await check(record(['c4xc2'], { settings }))).toMatchObject({ result: 'black', black: ['c2'] });
  });

  test('with an illegal move gives its number and the reason', async () => {
    expect(await check(record(['b2-c3', 'c3-b2']))).toMatchObject({ refused: 2, reason: 'not-your-piece' });
    expect(await check(record([...BLOCKADE, 'a1-b2']))).toMatchObject({ refused: 7, reason: 'game-over' });
  });

  test.each([
    ['{', /Not JSON/],
    ['null', /"game" is "felli"/],
    ['{"game":"chess","moves":[]}', /"game" is "felli"/],
    ['{"game":"felli"}', /moves/],
    [record([7]), /moves\.0/],
    [record([], { settings: { variant: 'royal' } }), /settings\.variant/],
    [record([], { settings: { setup: { white: ['a1'], black: ['a1'] } } }), /one piece at most/],
    [record([], { ending: { kind: 'resign', by: 'red' } }), /ending\.by/],
    [record(BLOCKADE, { ending: { kind: 'agreed' } }), /cannot also have an ending/],
  ])('%s is no record', async (line, error) => {
    expect(await check(line)).toEqual({ error: expect.stringMatching(error) });
  });

  test('never crashes the checker, whatever its fields hold', async () => {
    const game = fc.constantFrom(...CHECKERS.map((checker) => checker.game));
    const moves = fc.oneof(fc.jsonValue(), fc.array(fc.oneof(fc.string(), fc.constantFrom(...BLOCKADE))));
    const fields = { game, settings: fc.jsonValue(), moves, ending: fc.jsonValue() };
    await fc.assert(
      fc.asyncProperty(fc.record(fields, { requiredKeys: ['game', 'moves'] }), async (value) => {
        expect(Object.keys(await check(JSON.stringify(value)))[0]).toMatch(/^(result|refused|error)$/);
      }),
      { numRuns: 500 },
    );
  });
});

test('lines are the same wherever the chunks break', async () => {
  const bytes = Buffer.from('\ufeffé1\r\n\r\n123456789\nb\rc');
  for (let cut = 1; cut < bytes.length; cut++) {
    const lines = [];
    for await (const line of readLines([bytes.subarray(0, cut), bytes.subarray(cut)], 8)) lines.push(line);
    expect(lines).toEqual(['é1', '', TOO_LONG, 'b', 'c']);
  }
});

test.each([
  ['UTF-8', (text) => Buffer.from(text)],
  ['UTF-16', (text) => Buffer.from(text, 'utf16le')],
  ['big-endian UTF-16', (text) => Buffer.from(text, 'utf16le').swap16()],
])('%s that arrives a byte at a time gives each line as soon as it ends', async (_name, encode) => {
  const unread = [...encode('\ufeffé🐈\r\nb\n')];
  function* bytes() {
    while (unread.length > 0) yield Buffer.of(unread.shift());
  }
  const seen = [];
  for await (const line of readLines(bytes(), 8)) seen.push([line, unread.length]);
  expect(seen).toEqual([
    ['é🐈', encode('\nb\n').length],
    ['b', 0],
  ]);
});

test('an input shorter than any mark is still a line', async () => {
  expect((await readLines([Buffer.from('1')], 8).next()).value).toBe('1');
});

describe('parlor replay', () => {
  const clean = `${record(BLOCKADE)}\n${record(['c2-c3'])}\n`;
  const untidy = `\ufeff${record(BLOCKADE.map((move) => move.toUpperCase()))}\r\n\r\n \t\r\n${record([' C2 - c3'])}`;

  test.each(['utf8', 'utf16le'])('reads an untidy %s file like a clean one', (encoding) => {
    const folder = mkdtempSync(join(tmpdir(), 'parlor-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    writeFileSync(join(folder, 'games.jsonl'), untidy, encoding);
    const expected = run(clean);
    expect(expected).toMatchObject({ status: 0, answers: [{ result: 'black' }, { result: null }] });
    expect(run('', [join(folder, 'games.jsonl')])).toEqual(expected);
  });

  test('goes on after an over-long line and an illegal move, then exits with 1', () => {
    expect(run(`${record([], { note: 'x'.repeat(1_100_000) })}\n\n${record(['a1-c3'])}\n${clean}`)).toMatchObject({
      status: 1,
      answers: [{ error: 'The line is longer than 1 MB.', line: 1 }, { refused: 1, line: 3 }, { result: 'black' }, {}],
    });
  });

  test('answers huge lists and deep nesting with an error unless their field is ignored, in a small heap', () => {
    const list = (count, item) => `[${Array(count).fill(item)}]`;
    const deep = ['['.repeat(490_000) + ']'.repeat(490_000), `${'{"":'.repeat(190_000)}0${'}'.repeat(190_000)}`];
    const shapes = [list(490_000, '1'), list(320_000, '{}'), ...deep];
    const fields = ['moves', 'settings', 'ending'].flatMap((name) => shapes.map((each) => `"${name}":${each}`));
    const lines = [
      ...fields.map((field, index) => [CHECKERS[index % CHECKERS.length].game, field]),
      ...CHECKERS.map(({ game }) => [game, `"moves":${list(99_000, '1')}`]),
      ...[490_000, 99_000, 9_000].map((count) => ['felli', `"settings":{"setup":{"white":${list(count, '1')}}}`]),
    ].map(([game, field]) => `{"game":"${game}","settings":{"size":1},"moves":[],${field}}\n`);
    const noted = shapes.map((each) => `{"game":"felli","moves":[],"note":${each}}\n`);
    const { answers, status } = run([...lines, ...noted].join(''), ['-'], ['--max-old-space-size=128']);
    const errors = lines.map((_, index) => ({ error: expect.stringMatching(/^Not a game record/), line: index + 1 }));
    expect({ answers, status }).toMatchObject({
      answers: [...errors, ...noted.map(() => ({ result: null }))],
      status: 1,
    });
  });

  test('says so when a file is empty', () => {
    expect(run('', [devNull])).toEqual({ status: 0, answers: [], stderr: `${devNull} holds no records.\n` });
  });

  test('names a file that it cannot read', () => {
    const { status, stderr } = run('', ['no-such.jsonl']);
    expect(status).toBe(1);
    expect(stderr).toContain('Cannot read no-such.jsonl: no such file or directory.');
  });

  test('answers standard input line by line, so that a program can play against its hints', async () => {
    const child = spawn(process.execPath, ['dist/main.js', 'replay', '-', '--hint']);
    onTestFinished(() => void child.kill());
    const answers = createInterface(child.stdout)[Symbol.asyncIterator]();
    const moves = [];
    let answer = null;
    do {
      if (answer) moves.push(answer.hint);
      child.stdin.write(`${record(moves, { settings: { variant: 'forced' } })}\n`);
      answer = JSON.parse((await answers.next()).value);
    } while (answer.result === null);
    child.stdin.end();
    expect([answer.result, moves.length, await once(child, 'exit')]).toEqual(['white', 31, [0, null]]);
  });
});
