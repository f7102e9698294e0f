// What one player, or a pair, has used up today. It holds no user id, and outlasts `/forget` for the day, as
// otherwise that would lift the limits.
import { createHmac } from 'node:crypto';
import { z } from 'zod';
import { todayIn } from '../games/day/calendar.js';
import { HOUR } from '../games/time.js';
import type { DocumentKind } from '../store/documents.js';
import type { TableContext } from './context.js';
import { dailySeed } from './daily-seed.js';
import { readCalendar } from './server-settings.js';

const PING_AGAIN_AFTER = HOUR;

const schema = z.object({
  day: z.int(),
  /** The mode of each game that they have begun, up to its limit. */
  games: z.array(z.string()),
  /** When each last pinged the other with a challenge, in the order of their ids. */
  pingedAt: z.array(z.number()),
});

type Used = z.infer<typeof schema>;

export const DAY_LIMITS: DocumentKind<Used> = { name: 'day-limits', version: 1, schema };

/** Some players of one scope. */
export interface Party {
  readonly scope: string;
  readonly players: readonly string[];
}

/** Saves what `change` gives, and resolves to how things stood before. */
async function changeUsed(
  context: TableContext,
  { scope, players }: Party,
  change: (used: Used) => Used,
): Promise<Used> {
  const name = createHmac('sha256', String(await dailySeed(context, scope))).update(players.toSorted().join());
  const calendar = await readCalendar(context, scope);
  return context.documents.locked(
    DAY_LIMITS,
    `${scope}/${name.digest('hex').slice(0, 24)}`,
    async ({ value, save }) => {
      const { day } = todayIn(calendar, context.clock.now());
      const used = value?.day === day ? value : { day, games: [], pingedAt: [0, 0] };
      const changed = change(used);
      if (changed !== used) await save(changed);
      return used;
    },
  );
}

const gamesIn = ({ games }: Used, mode: string): number => games.filter((each) => each === mode).length;

export async function gamesToday(context: TableContext, party: Party, mode: string): Promise<number> {
  return gamesIn(await changeUsed(context, party, (used) => used), mode);
}

/** Counts a game that has begun, and resolves to whether it is within the day's limit. */
export async function takeGame(context: TableContext, party: Party, mode: string, limit: number): Promise<boolean> {
  const isWithin = (used: Used): boolean => gamesIn(used, mode) < limit;
  const counted = (used: Used): Used => (isWithin(used) ? { ...used, games: [...used.games, mode] } : used);
  return isWithin(await changeUsed(context, party, counted));
}

/** A pair who play have answered each other, so their next challenge may ping again. */
export async function allowPings(context: TableContext, pair: Party): Promise<void> {
  await changeUsed(context, pair, (used) => (used.pingedAt.some(Boolean) ? { ...used, pingedAt: [0, 0] } : used));
}

/** Whether a challenge may ping its guest: once an hour, in all channels and games, until one is accepted. */
export async function takePing(context: TableContext, scope: string, host: string, guest: string): Promise<boolean> {
  const [own, now] = [host < guest ? 0 : 1, context.clock.now()];
  const mayPing = ({ pingedAt }: Used): boolean => now >= (pingedAt[own] ?? 0) + PING_AGAIN_AFTER;
  const pinged = (used: Used): Used => (mayPing(used) ? { ...used, pingedAt: used.pingedAt.with(own, now) } : used);
  return mayPing(await changeUsed(context, { scope, players: [host, guest] }, pinged));
}
