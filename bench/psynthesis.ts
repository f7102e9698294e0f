// Plays the levels of PSynthesisPP against each other, colours alternating, and fails if one wins too few games.
// Usage: npm run bench:psynthesis -- [PAIRING...] [--games 100] [--size 3] [--revolutions 3] [--required 0.75]
//   [--keep FILE] [--minutes N]
// A pairing is written hard:medium. A level such as released-hard is that of release 0.2.0, which comes from git.
// With --keep, finished games are added to FILE and are not played again, so a long run can be made in pieces of
// --minutes each. Start a new file when the computer changes.
import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { z } from 'zod';
import { chooseTurn, LEVELS, opponentOf } from '../src/games/psynthesis/index.js';
import { cpuSeconds, playOut, type Strategy } from './psynthesis/play.js';
import { chooseTurnAt } from './psynthesis/released.js';

const RELEASE = '6f25705';

/** One side of one game. */
interface Showing {
  readonly points: number;
  /** The CPU that each of its turns took. */
  readonly seconds: readonly number[];
}

/** One game, from the first player's side. */
interface Played {
  readonly key: string;
  readonly won: boolean;
  readonly sides: readonly Showing[];
}

const text = { type: 'string' } as const;
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { games: text, size: text, revolutions: text, required: text, keep: text, minutes: text },
});
const whole = z.coerce.number().int().positive();
const { games, required, keep, minutes, ...settings } = z
  .object({
    games: whole.default(100),
    size: whole.default(3),
    revolutions: whole.default(3),
    required: z.coerce.number().min(0).max(1).default(0.75),
    keep: z.string().optional(),
    minutes: z.coerce.number().nonnegative().default(Number.POSITIVE_INFINITY),
  })
  .parse(values);
const deadline = Date.now() + minutes * 60_000;
const keptLines = keep && existsSync(keep) ? readFileSync(keep, 'utf8').split('\n').filter(Boolean) : [];
const kept = keptLines.map((line): Played => JSON.parse(line));

async function strategyOf(name: string): Promise<Strategy> {
  const level = LEVELS.find((each) => name === each || name === `released-${each}`);
  if (!level) throw new Error(`"${name}" is none of ${LEVELS.join(', ')}, with or without released- before it`);
  const choose = name === level ? chooseTurn : await chooseTurnAt(RELEASE);
  return (game, random) => choose(game, level, random);
}

function timed(strategy: Strategy, seconds: number[]): Strategy {
  return (game, random) => {
    const before = cpuSeconds();
    const actions = strategy(game, random);
    seconds.push(Number((cpuSeconds() - before).toFixed(4)));
    return actions;
  };
}

function playGame(first: Strategy, second: Strategy, seed: number, key: string): Played {
  const color = seed % 2 === 0 ? 'red' : 'blue';
  const seconds = { red: [], blue: [] };
  const [red, blue] = color === 'red' ? [first, second] : [second, first];
  const strategies = { red: timed(red, seconds.red), blue: timed(blue, seconds.blue) };
  const { result, players } = playOut(settings, strategies, seed);
  const sides = ([color, opponentOf(color)] as const).map((side) => ({
    points: players[side].points,
    seconds: seconds[side],
  }));
  return { key, won: result === color, sides };
}

async function gamesOf(pairing: string): Promise<Played[]> {
  const [firstName = '', secondName = ''] = pairing.split(':');
  const [first, second] = [await strategyOf(firstName), await strategyOf(secondName)];
  return Array.from({ length: games }, (_, seed) => seed).flatMap((seed) => {
    const key = [pairing, settings.size, settings.revolutions, seed].join(' ');
    const known = kept.find((game) => game.key === key);
    if (known || Date.now() >= deadline) return known ?? [];
    const played = playGame(first, second, seed, key);
    if (keep) appendFileSync(keep, `${JSON.stringify(played)}\n`);
    return played;
  });
}

const mean = (figures: readonly number[]): number => figures.reduce((sum, figure) => sum + figure, 0) / figures.length;
const milliseconds = (seconds: number): string => (1000 * seconds).toFixed(seconds < 0.01 ? 1 : 0);

console.log('| Pairing | Size | Games | Won | Average points | CPU a turn, mean | Longest |');
console.log('|---|--:|--:|--:|--:|--:|--:|');
for (const pairing of positionals.length > 0 ? positionals : ['medium:easy', 'hard:medium', 'hard:easy']) {
  const played = await gamesOf(pairing);
  const wins = played.filter(({ won }) => won).length;
  const sides = [0, 1].map((side) => played.flatMap((game) => game.sides[side] ?? []));
  const times = sides.map((showings) => showings.flatMap(({ seconds }) => seconds));
  const cells = [
    pairing.replace(':', ' against '),
    settings.size,
    played.length === games ? games : `${played.length} of ${games}`,
    wins,
    sides.map((showings) => mean(showings.map(({ points }) => points)).toFixed(1)).join(' to '),
    `${times.map((seconds) => milliseconds(mean(seconds))).join(' to ')} ms`,
    `${times.map((seconds) => milliseconds(Math.max(0, ...seconds))).join(' to ')} ms`,
  ];
  console.log(`| ${cells.join(' | ')} |`);
  if (played.length < games || wins < required * games) process.exitCode = 1;
}
