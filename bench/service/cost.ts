import { setTimeout as sleep } from 'node:timers/promises';
import { type Play, type Seat, seats } from './players.js';
import type { Rig } from './rig.js';

export const CHANNELS = 100;
/** For the edits that follow a start, which are no part of a move. */
const SETTLE_MS = 100;

export interface Cost {
  /** The median of the rounds. */
  readonly cpuMs: number;
  readonly calls: number;
  readonly moves: number;
}

export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1] ?? Number.NaN;
}

async function playRound(seat: Seat): Promise<number> {
  let moves = 0;
  while (moves < seat.play.movesPerRound && (await seat.move())) moves++;
  return moves;
}

async function round(rig: Rig, all: readonly Seat[]): Promise<Cost> {
  await Promise.all(all.map((seat) => seat.start()));
  await sleep(SETTLE_MS);
  const [before, callsBefore] = [await rig.usage(), rig.discord.callCount];
  const moves = (await Promise.all(all.map(playRound))).reduce((sum, count) => sum + count);
  const after = await rig.usage();
  return { cpuMs: (after.cpuMs - before.cpuMs) / moves, calls: rig.discord.callCount - callsBefore, moves };
}

/** The cost of a move for each entry. They take their rounds in turn, so that all meet the same machine. */
export async function costs(
  entries: readonly (readonly [Rig, Play])[],
  warmUp: number,
  rounds: number,
): Promise<Cost[]> {
  const tables = entries.map(([rig, play], index) => ({
    rig,
    all: seats(rig.discord, play, CHANNELS, index * CHANNELS),
    rounds: [] as Cost[],
  }));
  for (let count = -warmUp; count < rounds; count++) {
    for (const table of tables) {
      const cost = await round(table.rig, table.all);
      if (count >= 0) table.rounds.push(cost);
    }
  }
  return tables.map(({ rounds: measured }) => {
    const moves = measured.reduce((sum, cost) => sum + cost.moves, 0);
    const calls = measured.reduce((sum, cost) => sum + cost.calls, 0) / moves;
    return {
      cpuMs: percentile(
        measured.map((cost) => cost.cpuMs),
        0.5,
      ),
      calls,
      moves,
    };
  });
}
