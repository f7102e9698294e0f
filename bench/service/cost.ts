import { setTimeout as sleep } from 'node:timers/promises';
import { type Play, type Seat, type Step, seats } from './players.js';
import { report } from './report.js';
import type { Rig } from './rig.js';
import { scaled } from './stores.js';

const MOVES_A_ROUND = 9;
/** For the writes and edits that follow an answer. */
const SETTLE_MS = 100;

/** What some interactions took together. */
export interface Cost {
  readonly steps: readonly Step[];
  readonly cpuMs: number;
  readonly calls: number;
}

/** Channels that play one game on one bot. */
export interface Crowd {
  readonly rig: Rig;
  readonly seats: readonly Seat[];
}

export function crowd(rig: Rig, play: Play, channels = 100, first = 0): Crowd {
  return { rig, seats: seats(rig.discord, play, channels, first) };
}

async function playRound(seat: Seat): Promise<Step[]> {
  const steps: Step[] = [];
  while (steps.length < MOVES_A_ROUND) {
    const step = (await seat.move()) ?? (seat.play.countsStarts && (await seat.start()));
    if (!step) break;
    steps.push(step);
  }
  return steps;
}

/** Every channel presses again as soon as it has its answer. */
async function round({ rig, seats: all }: Crowd): Promise<Cost> {
  const starting = all.filter(({ isPlaying, play }) => !isPlaying || play.startsEachRound);
  await Promise.all(starting.map((seat) => seat.start()));
  await sleep(SETTLE_MS);
  const [before, callsBefore] = [await rig.usage(), rig.discord.callCount];
  const steps = (await Promise.all(all.map(playRound))).flat();
  await sleep(SETTLE_MS);
  return { steps, cpuMs: (await rig.usage()).cpuMs - before.cpuMs, calls: rig.discord.callCount - callsBefore };
}

/** Until the JIT compiler has done its work. */
export async function warmUp(players: Crowd, rounds: number): Promise<void> {
  for (let count = 0; count < rounds; count++) await round(players);
}

/** A round with a late move did other work than we mean to measure, so it is left out, and said to be. */
function total(rounds: readonly Cost[]): Cost {
  const clean = rounds.filter(({ steps }) => steps.every(({ press }) => press !== 'late'));
  if (clean.length < rounds.length) report('  Rounds left out for late moves', `${rounds.length - clean.length}`);
  const sum = (part: 'cpuMs' | 'calls'): number => clean.reduce((soFar, cost) => soFar + cost[part], 0);
  return { steps: clean.flatMap(({ steps }) => steps), cpuMs: sum('cpuMs'), calls: sum('calls') };
}

/** Reports the CPU a move of one crowd against another's. They play in turn, so that both meet the same machine. */
export async function compare(what: string, [base, other]: [Crowd, Crowd], rounds: number, target = ''): Promise<Cost> {
  const measured: [Cost[], Cost[]] = [[], []];
  for (let count = 0; count < scaled(rounds); count++) {
    measured[0].push(await round(base));
    measured[1].push(await round(other));
  }
  const [baseCost, cost] = [total(measured[0]), total(measured[1])];
  const [baseMs, ms] = [baseCost.cpuMs / baseCost.steps.length, cost.cpuMs / cost.steps.length];
  report(what, `${ms.toFixed(2)} ms against ${baseMs.toFixed(2)} ms: ${(ms / baseMs).toFixed(2)} times`, target);
  return cost;
}
