import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { findWay, land, seeds } from '../../../bench/cat/players.js';
import {
  arcOf,
  CAT_LENGTH,
  CAT_STATES,
  createCourse,
  replay,
  runUntil,
  START_SPEED,
  startRun,
  step,
} from '../../../src/games/cat/index.js';
import { afterObstacle, firstProgress } from '../../../src/games/cat/rules.js';

const held = (state) => () => state;

function flightOf(run) {
  const moments = [step(run, true)];
  while (moments.at(-1).flight && !moments.at(-1).hit) moments.push(step(moments.at(-1)));
  return moments;
}

/** A cat at a level, on a course of one box. */
function facing(box, level = 0, state = 'weak') {
  const piece = { kind: 'wall', ...box };
  const obstacle = (index) => (index ? { pieces: [], left: Infinity, right: Infinity } : { pieces: [piece], ...box });
  const run = startRun({ seed: 0, stateAt: held(state), obstacle });
  return { ...run, progress: { ...run.progress, level, score: 10 * level, speed: START_SPEED * 1.2 ** level } };
}

describe.each([
  ['weak', 9, 1],
  ['normal', 12, 2],
  ['super', 16, 3],
])('a %s cat', (state, height, points) => {
  it.each([0, 3, 10, 25])(`jumps ${height} high at level %i, and lands`, (level) => {
    const flight = flightOf(facing({ left: 1e9, right: 1e9, height: 1 }, level, state));
    expect(Math.max(...flight.map(({ y }) => y))).toBe(height);
    expect(flight.at(-1).y).toBe(0);
  });

  it(`scores ${points} for an obstacle, once all of it is past`, () => {
    const flight = flightOf(facing({ left: 12, right: 13, height: 2 }, 0, state));
    expect(flight.map(({ progress }) => progress.score)).toEqual(
      flight.map(({ x }) => (x > 13 + CAT_LENGTH ? points : 0)),
    );
    expect(flight.at(-1).progress.score).toBe(points);
  });
});

describe('levels', () => {
  const at = (score, state) => ({ ...firstProgress(held(state)), score });

  it.each([
    [8, 'weak', 9, 0],
    [9, 'weak', 10, 1],
    [8, 'normal', 10, 1],
    [9, 'normal', 11, 1],
    [6, 'super', 9, 0],
    [9, 'super', 12, 1],
  ])('from %i a %s cat goes to %i, at level %i', (from, state, score, level) => {
    const other = state === 'weak' ? 'super' : 'weak';
    expect(afterObstacle(at(from, state), held(other))).toMatchObject({
      score,
      level,
      speed: START_SPEED * 1.2 ** level,
      state: level ? other : state,
    });
  });

  it('rises once for a multiple of 10 that the score skips, and compounds', () => {
    const draws = [];
    const draw = (level) => draws.push(level) && 'super';
    let progress = firstProgress(draw);
    while (progress.score < 100) progress = afterObstacle(progress, draw);
    expect(progress.score).toBe(102);
    expect(draws).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
    expect(progress.speed / START_SPEED).toBeCloseTo(6.1917364224, 9);
  });

  it('moves the cat at the new speed', () => {
    const course = createCourse(1, 'live');
    const jumps = findWay(startRun(course), 10);
    const run = land(replay(course, jumps.slice(0, -1), jumps.at(-1)));
    expect(step(run).x - run.x).toBeCloseTo(1.2 * START_SPEED, 9);
  });

  it('draws each state as often, whatever the one before', () => {
    const pairs = seeds(3600).map((seed) => [0, 1].map(createCourse(seed, 'live').stateAt).join());
    for (const pair of CAT_STATES.flatMap((first) => CAT_STATES.map((second) => `${first},${second}`))) {
      expect(Math.abs(pairs.filter((drawn) => drawn === pair).length - 400)).toBeLessThan(70);
    }
  });

  it('lets a jump finish as it began when the state changes in mid-air', () => {
    const start = facing({ left: 3, right: 4, height: 1 }, 0, 'super');
    const run = {
      ...start,
      course: { ...start.course, stateAt: held('weak') },
      progress: { ...start.progress, score: 9 },
    };
    const peak = flightOf(run).find(({ y }) => y === 16);
    expect(peak.progress.state).toBe('weak');
  });
});

describe('jumping and touching', () => {
  it('ignores a jump in the air', () => {
    const rising = runUntil(step(startRun(createCourse(1, 'live')), true), 20);
    expect(step(rising, true)).toEqual(step(rising));
  });

  it('ends the run at the point of contact, for good', () => {
    const crashed = runUntil(facing({ left: 10, right: 12, height: 3 }), 1000);
    expect(crashed).toMatchObject({ x: 10, y: 0, hit: { left: 10 }, progress: { score: 0 } });
    expect(step(crashed, true)).toBe(crashed);
  });

  it('counts coming down on top as a touch', () => {
    expect(land(facing({ left: 10, right: 40, height: 3 }))).toMatchObject({ y: 3, hit: { left: 10 } });
  });

  it('lets nothing through a thin obstacle at any speed, on the ground or in the air', () => {
    const share = fc.double({ min: 0.001, max: 0.999, noNaN: true });
    fc.assert(
      fc.property(fc.integer({ min: 0, max: 120 }), share, fc.boolean(), (level, where, jump) => {
        const { progress } = facing({}, level);
        const left = where * arcOf(progress).ticks * progress.speed;
        const run = runUntil(step(facing({ left, right: left, height: 9.01 }, level), jump), 200);
        expect(run).toMatchObject({ x: left, hit: { left }, progress: { passed: 0 } });
      }),
      { numRuns: 500 },
    );
  });
});

describe('replay', () => {
  const course = createCourse(7, 'live');
  const jumps = findWay(startRun(course), 30);
  const end = runUntil(replay(course, jumps, jumps.at(-1) + 1), Infinity);

  it('gives the same run from the seed and the jumps alone', () => {
    const again = replay(createCourse(7, 'live'), jumps, end.tick);
    expect({ ...again, course: 0 }).toEqual({ ...end, course: 0 });
  });

  it.each([
    ['a jump in the air', [jumps[0], jumps[0] + 5], end.tick],
    ['a jump made twice', [jumps[0], jumps[0]], end.tick],
    ['jumps out of order', jumps.toReversed(), end.tick],
    ['a jump after the crash', [...jumps, end.tick], end.tick + 1],
    ['ticks after the crash', jumps, end.tick + 1],
    ['an end before the last jump', jumps, jumps.at(-1)],
    ['an endless run', [], Number.MAX_SAFE_INTEGER],
  ])('refuses %s', (_name, claimed, ticks) => {
    expect(replay(course, claimed, ticks)).toMatchObject({ refused: 'impossible-run' });
  });
});
