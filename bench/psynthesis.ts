// Plays the levels of PSynthesisPP against each other, colours alternating, and fails if one wins under 75%.
// Usage: npm run bench:psynthesis -- [PAIRING...] [--games 100] [--size 3] [--revolutions 3] [--keep FILE] [--minutes N]
// A pairing is written hard:medium. With --keep, finished games are added to FILE and are not played again, so a long
// run can be made in pieces of --minutes each. Start a new file when the computer changes.
import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { z } from 'zod';
import { chooseTurn, LEVELS, opponentOf } from '../src/games/psynthesis/index.js';
import { monteCarloTurn } from './psynthesis/monte-carlo.js';
import { cpuSeconds, playOut, type Strategy } from './psynthesis/play.js';

const PLAYOUTS_A_STEP = 2000;
const REQUIRED_SHARE = 0.75;

const STRATEGIES = new Map<string, Strategy>([
  ...LEVELS.map((level): [string, Strategy] => [level, (game, random) => chooseTurn(game, level, random)]),
  ['monte-carlo', (game, random) => monteCarloTurn(game, PLAYOUTS_A_STEP, random)],
]);

/** One game, from the first player's side. */
interface Played {
  readonly key: string;
  readonly won: boolean;
  readonly points: number;
  readonly against: number;
  /** The CPU that each of its turns took. */
  readonly seconds: readonly number[];
}

const text = { type: 'string' } as const;
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { games: text, size: text, revolutions: text, keep: text, minutes: text },
});
const whole = z.coerce.number().int().positive();
const { games, keep, minutes, ...settings } = z
  .object({
    games: whole.default(100),
    size: whole.default(3),
    revolutions: whole.default(3),
    keep: z.string().optional(),
    minutes: z.coerce.number().positive().default(Number.POSITIVE_INFINITY),
  })
  .parse(values);
const deadline = Date.now() + minutes * 60_000;
const keptLines = keep && existsSync(keep) ? readFileSync(keep, 'utf8').split('\n').filter(Boolean) : [];
const kept = keptLines.map((line): Played => JSON.parse(line));

function strategyOf(name = ''): Strategy {
  const strategy = STRATEGIES.get(name);
  if (!strategy) throw new Error(`"${name}" is none of ${[...STRATEGIES.keys()].join(', ')}`);
  return strategy;
}

function playGame(pairing: string, seed: number, key: string): Played {
  const [firstName, secondName] = pairing.split(':');
  const seconds: number[] = [];
  const first: Strategy = (game, random) => {
    const before = cpuSeconds();
    const actions = strategyOf(firstName)(game, random);
    seconds.push(Number((cpuSeconds() - before).toFixed(4)));
    return actions;
  };
  const second = strategyOf(secondName);
  const color = seed % 2 === 0 ? 'red' : 'blue';
  const strategies = color === 'red' ? { red: first, blue: second } : { red: second, blue: first };
  const { result, players } = playOut(settings, strategies, seed);
  return {
    key,
    won: result === color,
    points: players[color].points,
    against: players[opponentOf(color)].points,
    seconds,
  };
}

function gamesOf(pairing: string): Played[] {
  return Array.from({ length: games }, (_, seed) => seed).flatMap((seed) => {
    const key = [pairing, settings.size, settings.revolutions, seed].join(' ');
    const known = kept.find((game) => game.key === key);
    if (known || Date.now() > deadline) return known ?? [];
    const played = playGame(pairing, seed, key);
    if (keep) appendFileSync(keep, `${JSON.stringify(played)}\n`);
    return played;
  });
}

const mean = (figures: readonly number[]): number => figures.reduce((sum, figure) => sum + figure, 0) / figures.length;

console.log('| Pairing | Games | Won | Average points | CPU a turn, mean | Longest |\n|---|--:|--:|--:|--:|--:|');
for (const pairing of positionals.length > 0 ? positionals : ['medium:easy', 'hard:medium', 'hard:easy']) {
  const played = gamesOf(pairing);
  const wins = played.filter(({ won }) => won).length;
  const seconds = played.flatMap((game) => game.seconds);
  const points = [mean(played.map((game) => game.points)), mean(played.map((game) => game.against))];
  const cells = [
    pairing.replace(':', ' against '),
    played.length === games ? games : `${played.length} of ${games}`,
    wins,
    points.map((average) => average.toFixed(1)).join(' to '),
    ...[mean(seconds), Math.max(0, ...seconds)].map((time) => `${time.toFixed(3)} s`),
  ];
  console.log(`| ${cells.join(' | ')} |`);
  if (played.length < games || wins < REQUIRED_SHARE * games) process.exitCode = 1;
}
