// The CPU that a move takes.
import { setTimeout as sleep } from 'node:timers/promises';
import { SECOND } from '../../src/clock.js';
import { FIRST_SWEEP } from '../../src/tables/sweeper.js';
import { type Crowd, compare, crowd, warmUp } from './cost.js';
import { FELLI, FLOOR, HANGMAN, type Play, PSYNTHESIS, WHOLE_HANGMAN } from './players.js';
import { percentile, report, spread } from './report.js';
import { type Rig, startFloor, startOther, startParlor, using } from './rig.js';
import { withGames } from './stores.js';

const WARM_UP = 10;
/** A bot that uses less of a core than this is doing nothing. */
const IDLE_SHARE = 0.003;

async function againstFloor(what: string, floor: Rig, parlor: Crowd, rounds: number, times: number): Promise<void> {
  const bare = crowd(floor, FLOOR);
  await warmUp(bare, WARM_UP);
  const { calls, steps } = await compare(`${what}, CPU against the floor`, [bare, parlor], rounds, `${times} times`);
  report(`${what}, Discord calls`, `${calls} for ${steps.length} interactions`, '1 each');
  report(`${what}, waits`, spread(steps.map(({ waitMs }) => waitMs)));
  if (steps.every(({ bytes }) => bytes === 0)) return;
  const [median, largest] = [0.5, 1].map((share) =>
    (
      percentile(
        steps.map(({ bytes }) => bytes),
        share,
      ) / 1000
    ).toFixed(1),
  );
  report(`${what}, picture`, `median ${median} kB, largest ${largest} kB`);
}

/** Whole games, with their starts and results, all in one server. */
export function games(): Promise<void> {
  return using([startFloor(), startParlor()], async (floor, parlor) => {
    const players = crowd(parlor, WHOLE_HANGMAN);
    await warmUp(players, WARM_UP);
    await againstFloor('Whole text games', floor, players, 30, 2);
  });
}

export function text(): Promise<void> {
  return using([startFloor(), startParlor()], async (floor, parlor) => {
    const players = crowd(parlor, HANGMAN);
    await warmUp(players, WARM_UP);
    await againstFloor('Text move', floor, players, 30, 1.5);
    await compare('Text move, one channel alone', [crowd(floor, FLOOR, 1), crowd(parlor, HANGMAN, 1)], 60);
  });
}

function pictured(what: string, play: Play, rounds: number, times: number): Promise<void> {
  return using([startFloor(), startParlor()], async (floor, parlor) => {
    await warmUp(crowd(parlor, play, 100, 100), 3);
    await againstFloor(what, floor, crowd(parlor, play), rounds, times);
  });
}

export const felli = (): Promise<void> => pictured('Felli move', FELLI, 10, 8);
export const psynthesis = (): Promise<void> => pictured('PSynthesisPP move', PSYNTHESIS, 14, 14);

/** This checkout against the one in the folder that AGAINST names. */
export async function change(): Promise<void> {
  const folder = process.env.AGAINST;
  if (!folder) return report('Against another checkout', 'set AGAINST to its folder');
  const games = [
    ['Text move', HANGMAN, WARM_UP, 40],
    ['Felli move', FELLI, 3, 10],
    ['PSynthesisPP move', PSYNTHESIS, 3, 14],
  ] as const;
  for (const [what, play, warming, rounds] of games) {
    await using([startOther(folder), startParlor()], async (other, own) => {
      for (const rig of [other, own]) await warmUp(crowd(rig, play, 100, 100), warming);
      await compare(`${what}, CPU against the other`, [crowd(other, play), crowd(own, play)], rounds, '1.1 times');
    });
  }
}

/** Both bots play hangman, warmed up. */
export async function hangmanOn(first: Rig, second: Rig): Promise<[Crowd, Crowd]> {
  const crowds: [Crowd, Crowd] = [crowd(first, HANGMAN), crowd(second, HANGMAN)];
  for (const players of crowds) await warmUp(players, WARM_UP);
  return crowds;
}

/** The share of a core that a bot uses while nobody plays. */
async function idleShare(rig: Rig, duration: number): Promise<number> {
  const before = await rig.usage();
  await sleep(duration);
  return ((await rig.usage()).cpuMs - before.cpuMs) / duration;
}

/** Soon after a start the sweep reads every stored game, so a move is measured both beside it and after it. */
export function stored(): Promise<void> {
  return using([startParlor(withGames(100)), startParlor(withGames(100_000))], async (few, many) => {
    const sweepStart = performance.now() + FIRST_SWEEP;
    const [crowds] = await Promise.all([hangmanOn(few, many), sleep(FIRST_SWEEP)]);
    await compare('100,000 stored games against 100, in a sweep', crowds, 30, '1.2 times');
    const share = await idleShare(many, 20 * SECOND);
    while ((await idleShare(many, 2 * SECOND)) > IDLE_SHARE);
    const seconds = Math.round((performance.now() - sweepStart) / SECOND);
    report('The sweep of 100,000 games', `${(100 * share).toFixed(1)}% of a core for ${seconds} s`);
    await hangmanOn(few, many);
    await compare('100,000 stored games against 100, after it', crowds, 30, '1.2 times');
  });
}
