import { z } from 'zod';
import type { Launches } from '../commands/activity/launches.js';
import type { Caller } from '../commands/call.js';
import { duelsOf } from '../commands/duel/game.js';
import type { Page } from '../commands/page.js';
import type { Services } from '../commands/services.js';
import { words } from '../games/activity-words.js';
import { isRefusal, type Refusal, refuse } from '../games/refusal.js';
import { type Place, placeOf, shardOf } from '../tables/place.js';
import { type DiscordIdentity, NOT_PRESENT } from './discord.js';
import { BUSY, type SignInLimits } from './limits.js';
import { openingOf, usualTarget } from './opening.js';
import type { SignedIn, SignIn } from './protocol.js';

export const MALFORMED = refuse('malformed', words.refusal.malformed);

const id = z.string().regex(/^\d{1,20}$/);
/** It becomes part of a path at Discord, or of a key in the store. */
const name = z.string().regex(/^[\w-]{1,100}$/);

const signInSchema: z.ZodType<SignIn> = z.object({
  code: z.string().min(1).max(200),
  instance: name,
  guild: id.nullable(),
  channel: id.nullable(),
  wanted: z.union([z.literal('choices'), z.object({ page: name, mode: name, id: name.optional() })]).optional(),
});

export interface SignInParts {
  readonly services: Services;
  readonly pages: ReadonlyMap<string, Page>;
  readonly launches: Launches;
  readonly discord: DiscordIdentity;
  readonly limits: SignInLimits;
}

async function hasDuel({ games, tables }: Services, place: Place): Promise<boolean> {
  const rooms = await Promise.all(duelsOf(games).map((mode) => tables.of(mode).at(place).peek()));
  return rooms.some((room) => room.tables.length > 0);
}

/** Takes a try from the first allowance that has one left. The store is read only once `unknown` has run out. */
async function takeTry({ services, launches, limits }: SignInParts, asked: SignIn): Promise<(() => void) | undefined> {
  const opener = launches.instance(asked.instance)?.opener;
  const taken = (opener && limits.takeTry('instance', opener)) || limits.takeTry('unknown');
  if (taken || !asked.channel) return taken;
  const place = placeOf(asked.guild, asked.channel);
  return (await hasDuel(services, place)) ? limits.takeTry('duel', place.scope) : undefined;
}

/** Who and where, by Discord's word alone. The bot's own token is used only once the code has proved good. */
async function verify(parts: SignInParts, asked: SignIn): Promise<Caller | Refusal> {
  const { services, launches, discord, limits } = parts;
  const giveBack = await takeTry(parts, asked);
  if (!giveBack) return BUSY;
  const user = await discord.userOf(asked.code);
  if (isRefusal(user)) return user;
  const place = (await limits.turnOf(user.id)) ?? (await discord.placeOf(asked.instance, user.id));
  if (isRefusal(place)) return place;
  giveBack();
  const { id, name } = launches.of(asked.instance, user.id)?.player ?? user;
  return {
    services,
    place,
    user: { id, name, isModerator: false },
    locale: user.locale,
    t: services.language(user.locale),
  };
}

/** Turns a code from Discord's client into what `/play` would give: a private link. `shard` is that of the request's path. */
export async function signIn(parts: SignInParts, body: unknown, shard: number): Promise<SignedIn | Refusal> {
  const { services, pages, launches } = parts;
  const asked = signInSchema.safeParse(body).data;
  if (!asked) return MALFORMED;
  const caller = await verify(parts, asked);
  if (isRefusal(caller)) return caller;
  // The page named the wrong server, so this process may not be the one that writes the real server's keys.
  if (shardOf(caller.place.scope, services.site?.shards ?? 1) !== shard) return NOT_PRESENT;

  const { instance, wanted = launches.of(instance, caller.user.id)?.wanted } = asked;
  const target =
    wanted === 'choices' ? undefined : (wanted ?? (await usualTarget(caller, launches.instance(instance)?.table)));
  const opening = await openingOf(caller, pages, target);
  launches.note(instance, caller.user);
  // A table that the player did not ask for does not replace the one that the instance is watching.
  if ('path' in opening && (wanted || !launches.instance(instance)?.table)) launches.show(instance, target);
  return { ...opening, player: caller.user.id, language: caller.t.tag };
}

/** Whether a launch waits to be opened for a player. It tells nothing else, so it needs no sign-in. */
export function launchWaiting({ launches }: SignInParts, body: unknown): { isWaiting: boolean } | Refusal {
  const asked = z.object({ instance: name, player: id }).safeParse(body).data;
  return asked ? { isWaiting: launches.of(asked.instance, asked.player)?.wanted !== undefined } : MALFORMED;
}
