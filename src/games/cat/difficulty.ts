import type { Random } from '../random.js';
import { arcOf } from './jump.js';
import { type CatState, type Progress, TICK_RATE } from './rules.js';

/** The two ways to play. `live` asks for timing and leaves room for it; `channel` asks for a good eye and leaves little. */
export type Mode = 'channel' | 'live';

/** The tall parts of an obstacle: one prop alone, a prop at either or both ends of a low span, or one even span. */
type Layout = 'lone' | 'front' | 'back' | 'both' | 'even';

/** What the next obstacle asks of the player. */
export interface Demand {
  /** The take-off zone is at least this many ticks long. */
  readonly zoneTicks: number;
  /** At least this many ticks pass between the last landing and the zone. */
  readonly restTicks: number;
  /** The height to aim for, as a share of the jump's. */
  readonly tallness: number;
  /** Each entry is as likely. */
  readonly layouts: readonly Layout[];
}

/** Seconds in which to take off, by level. */
const LIVE_ZONES = [0.3, 0.28, 0.26, 0.24, 0.22, 0.2, 0.18, 0.165, 0.15, 0.135, 0.12, 0.11, 0.1];
const LEAST_LIVE_ZONE = 0.09;
const LIVE_EASE: Readonly<Record<CatState, number>> = { weak: 1, normal: 1.1, super: 1.2 };

/** The distance between marks, as a share of the jump, by level. */
const MARK_SPACINGS = [0.17, 0.14, 0.12, 0.105, 0.095, 0.085, 0.08, 0.075, 0.07, 0.065];
const LEAST_MARK_SPACING = 0.06;
const MARK_COUNTS = [3, 3, 3, 4, 4, 4];

/** No turn has more marks than this. */
export const MOST_MARKS = 5;

/** How many marks a turn of the channel game offers. */
export function markCount(level: number): number {
  return MARK_COUNTS[level] ?? MOST_MARKS;
}

/** A number from `low` up to `high`. */
export function between(low: number, high: number, random: Random): number {
  return low + (high - low) * random();
}

/** Draws the demand of the next obstacle. `isNewLevel` says that it is the first of its level. */
export function drawDemand(mode: Mode, progress: Progress, isNewLevel: boolean, random: Random): Demand {
  return mode === 'live' ? liveDemand(progress, isNewLevel, random) : channelDemand(progress, random);
}

function liveDemand({ level, state }: Progress, isNewLevel: boolean, random: Random): Demand {
  const hurried = level > 0 && random() < 0.3;
  const rest = hurried ? between(0.05, 0.15, random) : between(0.3, Math.max(0.6, 1.1 - 0.05 * level), random);
  // A new speed and a new jump take a moment to get used to.
  const extraRest = isNewLevel ? 0.9 : 0;
  return {
    zoneTicks: (LIVE_ZONES[level] ?? LEAST_LIVE_ZONE) * LIVE_EASE[state] * TICK_RATE,
    restTicks: (rest + extraRest) * TICK_RATE,
    tallness: between(0.42, 0.64, random),
    layouts: level === 0 ? ['lone', 'lone', 'lone', 'even'] : ['lone', 'lone', 'front', 'back', 'both', 'even'],
  };
}

function channelDemand(progress: Progress, random: Random): Demand {
  const { level } = progress;
  const zoneTicks = Math.round(arcOf(progress).ticks * (MARK_SPACINGS[level] ?? LEAST_MARK_SPACING));
  return {
    zoneTicks,
    restTicks: zoneTicks * (markCount(level) + 3) + between(10, 40, random),
    // A tall face takes long to rise to, which leaves room for marks that are too late.
    tallness: between(0.8, 0.9, random),
    // Lopsided obstacles defeat a player who only aims at the middle.
    layouts: level < 2 ? ['front', 'front', 'even'] : ['front', 'front', 'front', 'back', 'both', 'even'],
  };
}
