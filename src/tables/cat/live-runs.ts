import { HOUR, MINUTE, SECOND } from '../../clock.js';
import { createCourse, replay, TICK_RATE } from '../../games/cat/index.js';
import { isRefusal, type Refusal, refuse } from '../../games/refusal.js';
import type { TableContext } from '../context.js';
import { type Place, shardOf } from '../place.js';
import { Rooms } from '../rooms.js';
import { newTable, type Person } from '../table.js';
import { addressOf, hashOf, type LiveSite, newSecret, newToken, placeOfToken, seedOf } from './live-site.js';
import { type Link, type LiveTable, linksIn, liveTables } from './live-table.js';

export const LINK_LIFE = 2 * HOUR;
/** A run that began in time may be sent in for this long after its link has expired. */
export const LAST_RUN_GRACE = 15 * MINUTE;
/** In one channel. */
const MOST_LINKS = 100;
/** A page holds two: the run under way and the next. */
const TICKETS_KEPT = 12;

export const UNKNOWN_LINK = refuse(
  'unknown-link',
  'This link has expired, or a newer one has replaced it. `/cat live` in Discord gives you another.',
);
const UNKNOWN_TICKET = refuse('unknown-ticket', 'This run was not issued to this link, or is too old. Start another.');
const ALREADY_COUNTED = refuse('already-counted', 'This run has been counted already.');
const TOO_FAST = refuse('too-fast', 'This run claims more time than has passed since it began.');

/** A link that has been presented and found. */
export interface Visit {
  readonly place: Place;
  readonly link: Link;
}

/** What a page says that it played. It names no score. */
export interface Claim {
  readonly ticket: string;
  readonly jumps: readonly number[];
  readonly ticks: number;
}

/** Links to the live page, the seeds issued through them, and the checking of their runs. */
export class LiveRuns {
  readonly #context: TableContext;
  readonly #site: LiveSite;
  readonly #rooms: Rooms<LiveTable>;

  constructor(context: TableContext, site: LiveSite) {
    this.#context = context;
    this.#site = site;
    this.#rooms = new Rooms(context, liveTables);
  }

  /** Makes a player's link for a channel, in place of any earlier one. Its address is never known again. */
  open(place: Place, player: Person, bestBefore: number): Promise<{ link: Link; address: string } | Refusal> {
    const token = newToken(place);
    return this.#rooms.change(place, (room) => {
      const links = linksIn(room.tables);
      const isFull = links.length >= MOST_LINKS;
      const replaced =
        links.find((link) => link.player === player.id) ??
        (isFull ? links.find(({ expiresAt }) => room.now >= expiresAt + LAST_RUN_GRACE) : undefined);
      if (replaced) room.drop(replaced.id);
      else if (isFull)
        return refuse('channel-full', `${MOST_LINKS} people play live here. Try a thread or another channel.`);
      const link: Link = {
        ...newTable('text', [player]),
        kind: 'link',
        player: player.id,
        hash: hashOf(token),
        expiresAt: room.now + LINK_LIFE,
        tickets: [],
        best: null,
        bestBefore,
      };
      room.put(link);
      return { link, address: addressOf(this.#site, place, token) };
    });
  }

  /** Takes no lock, so a stranger's guess holds nobody up. A token is good only under its own shard's path. */
  async admit(token: string, shard: number): Promise<Visit | Refusal> {
    const place = placeOfToken(token);
    if (!place || shardOf(place.scope, this.#site.shards) !== shard) return UNKNOWN_LINK;
    const hash = hashOf(token);
    const link = linksIn(await this.#rooms.peek(place)).find((each) => each.hash === hash);
    return link && this.#context.clock.now() < link.expiresAt + LAST_RUN_GRACE ? { place, link } : UNKNOWN_LINK;
  }

  /** Issues the seed of one run, with the ticket that it must be sent in with. */
  issue({ place, link: { id } }: Visit): Promise<{ ticket: string; seed: number; best: number } | Refusal> {
    const ticket = newSecret();
    return this.#rooms.change(place, (room) => {
      const link = room.find(id);
      if (link?.kind !== 'link' || room.now >= link.expiresAt) return UNKNOWN_LINK;
      const issued = { hash: hashOf(ticket), issuedAt: room.now, counted: false };
      room.put({ ...link, tickets: [...link.tickets, issued].slice(-TICKETS_KEPT) });
      return { ticket, seed: seedOf(ticket), best: personalBest(link) };
    });
  }

  /** Replays a run, and counts the score that the replay gives. */
  async submit(visit: Visit, claim: Claim): Promise<{ score: number; best: number } | Refusal> {
    const fault = claimFault(visit.link, claim, this.#context.clock.now());
    const run = fault ?? replay(createCourse(seedOf(claim.ticket), 'live'), claim.jumps, claim.ticks);
    if (isRefusal(run)) return run;
    const { score } = run.progress;
    const counted = await this.#count(visit, claim, score);
    if (isRefusal(counted)) return counted;
    if (counted.isBetter) for (const listener of this.#site.listeners) listener(counted.link);
    return { score, best: personalBest(counted.link) };
  }

  #count(
    { place, link: { id } }: Visit,
    claim: Claim,
    score: number,
  ): Promise<{ link: Link; isBetter: boolean } | Refusal> {
    const spent = hashOf(claim.ticket);
    return this.#rooms.change(place, (room) => {
      const before = room.find(id);
      if (before?.kind !== 'link') return UNKNOWN_LINK;
      // Again, as the same run may have been sent twice at once.
      const fault = claimFault(before, claim, room.now);
      if (fault) return fault;
      const tickets = before.tickets.map((ticket) => (ticket.hash === spent ? { ...ticket, counted: true } : ticket));
      const link = { ...before, tickets, best: Math.max(before.best ?? 0, score) };
      const { revision } = room.put(link);
      room.put({ ...newTable('text', []), kind: 'run', player: link.player, score });
      return { link: { ...link, revision }, isBetter: link.best !== before.best };
    });
  }
}

function personalBest({ best, bestBefore }: Link): number {
  return Math.max(best ?? 0, bestBefore);
}

function claimFault({ tickets }: Link, claim: Claim, now: number): Refusal | undefined {
  const hash = hashOf(claim.ticket);
  const ticket = tickets.find((each) => each.hash === hash);
  if (!ticket) return UNKNOWN_TICKET;
  if (ticket.counted) return ALREADY_COUNTED;
  return claim.ticks * SECOND > (now - ticket.issuedAt) * TICK_RATE ? TOO_FAST : undefined;
}
