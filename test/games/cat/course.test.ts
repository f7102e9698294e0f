import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import {
  always,
  atRandom,
  channelScore,
  clears,
  DRAWS,
  findWay,
  land,
  median,
  runUp,
  seeds,
} from '../../../bench/cat/players.js';
import { createCourse, leap, nextTurn, playMarks, reachOf, safeMark, startRun } from '../../../src/games/cat/index.js';

/** Every turn of a faultless channel game. */
function turnsOf(seed, goal, draw) {
  const turns = [];
  for (let run = startRun(createCourse(seed, 'channel', draw)); run.progress.score < goal; ) {
    turns.push(nextTurn(run));
    run = leap(turns.at(-1), safeMark(turns.at(-1))).after;
  }
  return turns;
}

describe('a live course', () => {
  // `npm run bench:cat` tries 1,000 seeds with every one of these draws, in both modes.
  it.each(Object.keys(DRAWS))('has a way to 100 points, with the states %s', (name) => {
    const tried = seeds(name === 'seeded' ? 1000 : 100);
    expect(tried.filter((seed) => !findWay(startRun(createCourse(seed, 'live', DRAWS[name])), 100, 4))).toEqual([]);
  });

  it('leaves a Weak cat at least a tenth of a second to take off, even after its latest landing', () => {
    for (const seed of seeds(4)) {
      for (let run = startRun(createCourse(seed, 'live', DRAWS['all weak'])); run.progress.score < 110; ) {
        const landings = runUp(run)
          .slice(-90)
          .map(land)
          .filter((landed) => clears(run, landed));
        expect(landings.length).toBeGreaterThanOrEqual(12);
        run = landings.at(-1);
      }
    }
  });

  it('has gaps of many lengths, and differs by seed', () => {
    const gaps = (seed) => {
      const { obstacle } = createCourse(seed, 'live', DRAWS['all weak']);
      return seeds(8).map((index) => Math.round(obstacle(index).left - obstacle(index - 1).right));
    };
    expect(new Set(gaps(1)).size).toBeGreaterThan(5);
    expect(gaps(1)).not.toEqual(gaps(2));
  });
});

describe('the marks of the channel game', () => {
  it.each(Object.keys(DRAWS))('stand between cat and obstacle, and exactly one is safe, with the states %s', (name) => {
    const faulty = seeds(100)
      .flatMap((seed) => turnsOf(seed, 130, DRAWS[name]))
      .filter((turn) => {
        const { run, marks, obstacle } = turn;
        const safe = marks.filter((mark) => !leap(turn, mark).after.hit);
        return safe.length !== 1 || run.flight || marks[0].x <= run.x || marks.at(-1).x >= obstacle.left;
      });
    expect(faulty.length).toBe(0);
  });

  it('go on having a safe one far beyond any speed that a person could follow', () => {
    expect(turnsOf(1, 3000).at(-1).run.progress.level).toBe(299);
  });

  it('grow in number and close in', () => {
    const turns = seeds(30).flatMap((seed) => turnsOf(seed, 100));
    const levels = [0, 3, 6, 9].map((level) => turns.filter(({ run }) => run.progress.level === level));
    const spacings = levels.map((level) =>
      median(level.map(({ marks, run }) => (marks[1].x - marks[0].x) / reachOf(run.progress))),
    );
    expect(levels.map(([turn]) => turn.marks.length)).toEqual([3, 4, 5, 5]);
    expect(spacings).toEqual(spacings.toSorted((a, b) => b - a));
    expect(spacings[3]).toBeLessThan(spacings[0] / 2);
  });

  it.each([['at random', atRandom], ...seeds(5).map((number) => [`always ${number}`, always(number)])])(
    'give a median under 10 points, over 1,000 seeds, to one who presses %s',
    (_name, choose) => {
      expect(median(seeds(1000).map((seed) => channelScore(seed, choose)))).toBeLessThan(10);
    },
  );
});

describe('stored runs and browsers', () => {
  it('meet the same course in every release', () => {
    const choices = turnsOf(2027, 60).map((turn) => safeMark(turn).number);
    expect(choices.join('')).toMatchInlineSnapshot(`"2232312321212323122223143324433332333"`);
    expect(playMarks(createCourse(2027, 'channel'), choices).run.x).toMatchInlineSnapshot(`3453.545513599651`);
    expect(createCourse(2027, 'live').obstacle(60).right).toMatchInlineSnapshot(`9132.63050301711`);
  });

  it('use no arithmetic that JavaScript leaves to the engine', () => {
    const sources = readdirSync('src/games/cat').map((name) => readFileSync(`src/games/cat/${name}`, 'utf8'));
    const used = new Set(sources.join('\n').match(/Math\.\w+| \*\* /g));
    expect([...used].sort()).toEqual(['Math.floor', 'Math.max', 'Math.min', 'Math.round']);
  });
});
