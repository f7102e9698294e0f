import fc from 'fast-check';
import { expect, test } from 'vitest';
import { channelRules as rules } from '../../../src/games/hangman/mode.js';
import { startGame } from '../../../src/games/hangman/start.js';
import { THEME_NAMES, THEMES } from '../../../src/games/hangman/themes.js';
import { deal } from '../../../src/games/lists/deck.js';
import { COMPUTER } from '../../../src/games/mode.js';
import { seededRandom } from '../../../src/games/random.js';
import { isRefusal } from '../../../src/games/refusal.js';
import { MINUTE, SECOND } from '../../../src/games/time.js';

const PLAYERS = ['id-a', 'id-b', 'id-c'].map((id) => ({ id, name: '', isModerator: false }));

function start(options, seed: number) {
  const room = {
    now: MINUTE,
    random: seededRandom(seed),
    tables: [],
    memory: '',
    remember: (memory) => Object.assign(room, { memory }),
    newTable: () => ({ id: 'table', revision: 0, style: 'text', language: 'en', touchedAt: 0, names: {} }),
    put: (table) => table,
  };
  return { room, table: startGame(room, PLAYERS[0], { options: { solo: false, ...options } }).table };
}

const textsOf = ({ game }) => game.words.map(({ text }) => text);
const wordsAhead = ({ contest }) => contest.ahead.flatMap(({ entries }) => entries.map(({ word }) => word));

test('no word is dealt twice, and only a theme that runs out gives fewer rounds', () => {
  const options = fc.record({
    rounds: fc.integer({ min: 2, max: 20 }),
    count: fc.integer({ min: 1, max: 8 }),
    theme: fc.option(fc.constantFrom(...THEME_NAMES), { nil: undefined, freq: 2 }),
  });
  const property = fc.property(options, fc.nat(), ({ rounds, count, theme }, seed) => {
    const { table } = start({ rounds, count, theme, lives: 4 }, seed);
    const dealt = [...textsOf(table), ...wordsAhead(table)];
    expect(dealt).toHaveLength(Math.min(rounds * count, THEMES[theme]?.length ?? Number.POSITIVE_INFINITY));
    expect(new Set(dealt).size).toBe(dealt.length);
    expect(table.contest.rounds).toBe(Math.ceil(dealt.length / count));
  });
  fc.assert(property, { numRuns: 40, examples: [[{ rounds: 20, count: 8, theme: 'food' }, 1]] });
});

test('a whole list can be dealt from the middle of its deck', () => {
  const items = Array.from({ length: 160 }, (_, index) => index);
  const { hand } = deal(items, { seed: 1, dealt: 80 }, 160, seededRandom(1));
  expect(hand.toSorted((a, b) => a - b)).toEqual(items);
});

const options = fc.record({
  rounds: fc.integer({ min: 2, max: 4 }),
  count: fc.integer({ min: 1, max: 2 }),
  lives: fc.integer({ min: 1, max: 3 }),
});
const steps = fc.array(
  fc.record({
    actor: fc.constantFrom(...PLAYERS),
    wait: fc.constantFrom(0, 0, 0, SECOND, 6 * SECOND, 40 * SECOND),
    does: fc.constantFrom(...'eartiozqxjk', 'solve', 'solve', 'next'),
    word: fc.integer({ min: 1, max: 2 }),
  }),
  { maxLength: 60, size: 'max' },
);

function moveFor(table, { does, word }) {
  if (does === 'next') return { kind: 'next', round: table.contest.round };
  return does === 'solve'
    ? { kind: 'answer', word, text: textsOf(table)[word - 1] ?? '' }
    : { kind: 'letter', word, text: does };
}

test('whatever is played, lives are a player’s own, the points add up, and it ends in time', () => {
  const property = fc.property(options, steps, fc.nat(), (asked, steps, seed) => {
    let { room, table } = start(asked, seed);
    const [points, misses] = [{}, {}];

    function runJobsUntil(time: number) {
      while (!rules.isOver(table) && rules.due(table)[0].at <= time) {
        const [{ kind, at }] = rules.due(table);
        room.now = at;
        table = kind === 'close' ? rules.expired(table) : rules.act(table, { kind: 'time' }, { actor: COMPUTER, room });
      }
      room.now = time;
    }

    for (const step of steps) {
      runJobsUntil(room.now + step.wait);
      if (rules.isOver(table)) break;
      const { actor, word, does } = step;
      const { round, phase, since } = table.contest;
      const seat = `${round}/${actor.id}`;
      const after = rules.act(table, moveFor(table, step), { actor, room });
      if (does !== 'next')
        expect(after.refused === 'out-of-lives').toBe(phase === 'round' && misses[seat] === asked.lives);
      if (isRefusal(after)) continue;
      if (does !== 'next') {
        const found = table.game.words[word - 1].hidden - after.game.words[word - 1].hidden;
        points[actor.id] = (points[actor.id] ?? 0) + (found || -1);
        misses[seat] = (misses[seat] ?? 0) + (found ? 0 : 1);
        const isSolved = after.game.words.every(({ hidden }) => hidden === 0);
        expect(after.contest.phase === 'round').toBe(!isSolved);
        if (!isSolved) expect(after.contest.until).toBeLessThanOrEqual(since + (asked.count + 1) * MINUTE);
      }
      table = rules.schema.parse(after);
      expect(rules.view(table)).toEqual(rules.view({ ...table, contest: { ...table.contest, ahead: [] } }));
      expect(
        JSON.stringify(rules.without(table, actor.id), (key, value) => (key === 'names' ? {} : value)),
      ).not.toContain(actor.id);
    }

    runJobsUntil(room.now + 12 * MINUTE);
    expect(rules.isOver(table)).toBe(true);
    expect(rules.scores(table)).toEqual(points);
    const best = Math.max(1, ...Object.values(points));
    expect(rules.winners(table).sort()).toEqual(PLAYERS.flatMap(({ id }) => (points[id] === best ? id : [])));
  });
  fc.assert(property, { numRuns: 100 });
});
