import { describe, expect, test } from 'vitest';
import { COMPUTER } from '../../../src/games/mode.js';
import { pick, seededRandom } from '../../../src/games/random.js';
import { isRefusal } from '../../../src/games/refusal.js';
import { tournamentRules } from '../../../src/games/tournament/mode.js';
import { forfeitOf, podiumOf, roundsOf } from '../../../src/games/tournament/rounds.js';
import { standingsOf } from '../../../src/games/tournament/standings.js';
import { entrantsOf } from '../../../src/games/tournament/table.js';
import { ENGLISH } from '../../../src/games/words.js';
import { tournamentBoard } from '../../../src/render/tournament/board.js';
import { standingLines } from '../../../src/render/tournament/text.js';

const SEED = Number(process.env.PROPERTY_SEED ?? 1);
const SIZES = Array.from({ length: 62 }, (_, at) => at + 3);
const THREAD = `https://discord.com/channels/${'9'.repeat(19)}/${'9'.repeat(19)}`;
const userOf = (entrant) => String(10n ** 18n + BigInt(entrant));

function act(table, move, actor = COMPUTER) {
  const after = tournamentRules.act(table, move, { actor, seen: table.revision, room: { now: 0 } });
  return isRefusal(after) ? table : after;
}

/** Plays a whole tournament as its host would. Entrant 0 has the best rating. */
function playThrough(format, size, { decide, leaves = () => false, watch = (_) => {} }) {
  const blank = { id: 't', revision: 1, name: '*'.repeat(40), terms: ['Felli'], clock: 300_000, style: 'text', format };
  let table = { ...blank, phase: 'entry', names: {}, entrants: [], games: [], round: 0, nextAt: null, organiser: null };
  const entrants = Array.from({ length: size }, (_, at) => size - 1 - at);
  for (const entrant of entrants) table = act(table, { kind: 'join' }, { id: userOf(entrant), name: '*'.repeat(32) });
  watch(table);
  const ratings = Object.fromEntries(entrants.map((entrant) => [userOf(entrant), 2000 - entrant]));
  table = act(table, { kind: 'start', ratings, mayOpenThreads: true }, { id: 'mod', isModerator: true });
  for (let steps = 0; table.phase === 'playing'; steps++) {
    if (steps > 50) throw new Error('It has stalled');
    const running = table.games.flatMap((game, index) => (game.verdict ? [] : index));
    for (const game of running) table = act(table, { kind: 'placed', game, channel: '1', thread: THREAD });
    table = act(table, { kind: 'opened', games: running });
    watch(table);
    for (const entrant of entrants.filter(leaves)) table = act(table, { kind: 'leave' }, { id: userOf(entrant) });
    const findings = running.map((game) => ({
      game,
      verdict: forfeitOf(table, table.games[game]) ?? decide(table.games[game]),
    }));
    // Results come one by one, so a board can hold some beside the links to the rest.
    watch(act(table, { kind: 'checked', findings: findings.slice(0, Math.floor(findings.length * 0.4)) }));
    table = act(table, running.length > 0 ? { kind: 'checked', findings } : { kind: 'next', after: table.round });
    watch(table);
  }
  return table;
}

function byChance(format, size, leaving) {
  const random = seededRandom(SEED * 1000 + size);
  return playThrough(format, size, {
    decide: () => pick(['first', 'second', 'draw'], random),
    leaves: () => random() < leaving,
  });
}

const higherSeedWins = ({ first, second }) => (first < second ? 'first' : 'second');
const pairOf = (game) => entrantsOf(game).sort().join();

describe.for([0, 0.08, 0.4])('where %d of the players leave each round, at every size', (leaving) => {
  test('a Swiss repeats no pairing or bye, seats nobody twice in a round, and balances who begins', () => {
    for (const size of SIZES) {
      const table = byChance('swiss', size, leaving);
      const { games, entrants } = table;
      expect(new Set(games.map(pairOf)).size, `${size}`).toBe(games.length);
      for (const [entrant, { out }] of entrants.entries()) {
        const own = games.filter((game) => entrantsOf(game).includes(entrant));
        const sides = own.filter(({ second }) => second !== null).map(({ first }) => (first === entrant ? 1 : -1));
        expect(own.map(({ round }) => round)).toEqual(
          Array.from({ length: out ? own.length : table.round }, (_, at) => at + 1),
        );
        expect(Math.abs(sides.reduce((sum, side) => sum + side, 0))).toBeLessThanOrEqual(leaving > 0 ? 3 : 2);
      }
      if (leaving === 0) expect(table.round).toBe(roundsOf(table));
      expect(podiumOf(table).flat()).toHaveLength(Math.min(3, entrants.filter(({ out }) => !out).length));
    }
  });

  test('a knockout lets no loser play on, replays a draw once with sides swapped, and has one winner', () => {
    for (const size of SIZES) {
      const table = byChance('knockout', size, leaving);
      const { games } = table;
      for (const [index, game] of games.entries()) {
        const later = games.slice(index + 1);
        const meetings = games.filter((other) => pairOf(other) === pairOf(game));
        expect(meetings).toHaveLength(meetings[0].verdict === 'draw' ? 2 : 1);
        if (meetings[1]) expect(meetings[1].first).toBe(meetings[0].second);
        const loser = { first: game.second, second: game.first }[game.verdict];
        if (typeof loser === 'number') expect(later.flatMap(entrantsOf)).not.toContain(loser);
      }
      expect(new Set(games.filter(({ second }) => second !== null).map(pairOf)).size).toBe(size - 1);
      if (leaving === 0) expect(podiumOf(table).map(({ length }) => length)).toEqual([1, 1, size === 3 ? 1 : 2]);
    }
  });
});

test.for([3, 4, 5, 6])('%i players all meet, and begin as often as not', (size) => {
  const games = byChance('swiss', size, 0).games.filter(({ second }) => second !== null);
  expect(games).toHaveLength((size * (size - 1)) / 2);
  for (let entrant = 0; entrant < size; entrant++)
    expect(Math.abs(2 * games.filter(({ first }) => first === entrant).length - (size - 1))).toBeLessThanOrEqual(1);
});

test('a Swiss opens with the top half against the bottom half, and then pairs like scores', () => {
  const table = playThrough('swiss', 9, { decide: higherSeedWins });
  const pairs = (round) => table.games.filter((game) => game.round === round).map(pairOf);
  expect(pairs(1)).toEqual(['0,4', '1,5', '2,6', '3,7', '8']);
  expect(pairs(2).filter((pair) => /^[0-38],[0-38]$/.test(pair))).toHaveLength(2);
  expect(podiumOf(table)[0]).toEqual([0]);
});

test('a knockout gives its byes to the best seeds, who meet last, and two draws favour the higher', () => {
  for (const decide of [higherSeedWins, () => 'draw']) {
    const table = playThrough('knockout', 6, { decide });
    expect([...new Set(table.games.map(pairOf))]).toEqual(['0', '3,4', '1', '2,5', '0,3', '1,2', '0,1']);
    expect(podiumOf(table)).toEqual([[0], [1], [3, 2]]);
  }
});

test('ties go to the stronger opponents, then to the stronger ones beaten', () => {
  const games = [
    [0, 1, 'second'],
    [2, 3, 'first'],
    [1, 2, 'second'],
    [3, 0, 'second'],
    [4, null, 'first'],
    [3, 4, 'draw'],
  ];
  const field = {
    entrants: Array(5).fill({}),
    games: games.map(([first, second, verdict]) => ({ first, second, verdict })),
  };
  expect(standingsOf(field).map(Object.values)).toEqual([
    [2, 2, 1.5, 1.5],
    [4, 1.5, 2, 1.75],
    [1, 1, 3, 1],
    [0, 1, 1.5, 0.5],
    [3, 0.5, 4.5, 0.75],
  ]);
});

test.for([
  ['swiss', 64],
  ['swiss', 40],
  ['knockout', 64],
])('every board of a %s of %i with the heaviest names fits a message', ([format, size]) => {
  function watch(table) {
    for (const names of [table.names, {}]) {
      const { content, embeds } = tournamentBoard({ ...table, names }, ENGLISH).message(undefined);
      const [{ title, description, fields = [], footer }] = embeds;
      expect(content.length).toBeLessThanOrEqual(2000);
      expect(
        Math.max(description.length, standingLines({ ...table, names }, ENGLISH).join('\n').length),
      ).toBeLessThanOrEqual(4096);
      for (const { value } of fields) expect(value.length).toBeLessThanOrEqual(1024);
      expect([title, description, footer?.text, ...fields.flatMap(Object.values)].join('').length).toBeLessThanOrEqual(
        6000,
      );
    }
  }
  expect(playThrough(format, size, { decide: () => 'draw', watch }).phase).toBe('podium');
});

test('a Leave that was pressed before the start, and lands after it, takes nobody out', () => {
  const entrants = [0, 1, 2].map((entrant) => ({ id: userOf(entrant), out: null }));
  const entering = { phase: 'entry', format: 'swiss', names: {}, entrants, games: [], round: 0, nextAt: null };
  const begun = act(entering, { kind: 'start', ratings: {}, mayOpenThreads: false }, { id: 'mod', isModerator: true });
  const entrantsAfter = (table) => act(table, { kind: 'unjoin' }, { id: userOf(1) }).entrants;
  expect([entrantsAfter(entering), entrantsAfter(begun)]).toEqual([entrants.toSpliced(1, 1), entrants]);
});
