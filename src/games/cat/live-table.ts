// Links to the live page, and the runs that come in through them. Tokens and tickets are known here only by their hashes.
import { z } from 'zod';
import { type ModeRules, NO_MEMORY, type Room } from '../mode.js';
import { type Refusal, refuse } from '../refusal.js';
import { type Person, tableFields } from '../table.js';
import { DAY, HOUR, MINUTE, SECOND } from '../time.js';
import { liveLedger, runResult } from './ledger.js';
import { TICK_RATE } from './rules.js';
import { type LinkView, linkView } from './view.js';
import { words } from './words.js';

export const LINK_LIFE = 2 * HOUR;
/** A run that began in time may be sent in for this long after its link has expired. */
export const LAST_RUN_GRACE = 15 * MINUTE;
/** How long a link's score can still be posted once the link has expired. */
const SCORE_KEPT = DAY;
/** In one channel. */
const MOST_LINKS = 100;
/** A page holds two: the run under way and the next. */
const TICKETS_KEPT = 12;

const { refusal } = words.live;
export const UNKNOWN_LINK = refuse('unknown-link', refusal.unknownLink);

const link = z.object({
  ...tableFields,
  kind: z.literal('link'),
  player: z.string(),
  /** Of the link's token. */
  hash: z.string(),
  expiresAt: z.number(),
  /** The latest tickets issued. A seed follows from its ticket. */
  tickets: z.array(z.object({ hash: z.string(), issuedAt: z.number(), counted: z.boolean() })),
  /** The best verified score through this link. */
  best: z.int().nullable(),
  /** The player's live best when the link was made. */
  bestBefore: z.int(),
});

/** A verified run. It is over as it is made, so the write that spends its ticket also lists it to be counted. */
const run = z.object({ ...tableFields, kind: z.literal('run'), player: z.string(), score: z.int() });

const moveSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('issue'), hash: z.string() }),
  z.object({ kind: z.literal('count'), hash: z.string(), ticks: z.int(), score: z.int() }),
]);

export type Link = z.infer<typeof link>;
export type LiveTable = Link | z.infer<typeof run>;
export type LiveMove = z.infer<typeof moveSchema>;

export function linksIn(tables: readonly LiveTable[]): Link[] {
  return tables.filter((table) => table.kind === 'link');
}

/** Makes a player's link for a channel, in place of any earlier one. */
export function openLink(
  room: Room<LiveTable>,
  player: Person,
  fields: Pick<Link, 'hash' | 'bestBefore' | 'language'>,
): LiveTable | Refusal {
  const links = linksIn(room.tables);
  const isFull = links.length >= MOST_LINKS;
  const replaced =
    links.find((each) => each.player === player.id) ??
    (isFull ? links.find(({ expiresAt }) => room.now >= expiresAt + LAST_RUN_GRACE) : undefined);
  if (replaced) room.drop(replaced.id, 'replaced');
  else if (isFull) return refuse('channel-full', refusal.channelFull, { most: MOST_LINKS });
  const table = room.newTable({ ...fields, style: 'text' }, [player]);
  return room.put({
    ...table,
    ...fields,
    kind: 'link',
    player: player.id,
    expiresAt: room.now + LINK_LIFE,
    tickets: [],
    best: null,
  });
}

/** Why a run of this many ticks cannot count with this ticket, if it cannot. */
export function ticketFault({ tickets }: Link, hash: string, ticks: number, now: number): Refusal | undefined {
  const ticket = tickets.find((each) => each.hash === hash);
  if (!ticket) return refuse('unknown-ticket', refusal.unknownTicket);
  if (ticket.counted) return refuse('already-counted', refusal.alreadyCounted);
  return ticks * SECOND > (now - ticket.issuedAt) * TICK_RATE ? refuse('too-fast', refusal.tooFast) : undefined;
}

export const liveRules: ModeRules<LiveTable, LiveMove, LinkView, null> = {
  name: 'cat-live',
  version: 1,
  schema: z.discriminatedUnion('kind', [link, run]),
  moveSchema,
  memory: NO_MEMORY,
  remembersFinished: 0,
  over: UNKNOWN_LINK,
  tableOf: () => UNKNOWN_LINK,
  act(table, move, { room }) {
    if (table.kind !== 'link') return UNKNOWN_LINK;
    if (move.kind === 'issue') {
      const tickets = [...table.tickets, { hash: move.hash, issuedAt: room.now, counted: false }].slice(-TICKETS_KEPT);
      return room.now < table.expiresAt ? { ...table, tickets } : UNKNOWN_LINK;
    }
    const fault = ticketFault(table, move.hash, move.ticks, room.now);
    if (fault) return fault;
    room.put({ ...room.newTable(table, []), kind: 'run', player: table.player, score: move.score });
    const tickets = table.tickets.map((ticket) => (ticket.hash === move.hash ? { ...ticket, counted: true } : ticket));
    return { ...table, tickets, best: Math.max(table.best ?? 0, move.score) };
  },
  view: (table) =>
    linkView(table.kind === 'link' ? table : { ...table, expiresAt: 0, best: table.score, bestBefore: 0 }),
  isOver: ({ kind }) => kind === 'run',
  players: ({ player }) => [player],
  result: (table) => (table.kind === 'run' ? runResult(liveLedger, table.player, table.score) : undefined),
  scores: (table) => (table.kind === 'run' ? { [table.player]: table.score } : {}),
  closesAt: (table) => (table.kind === 'link' ? table.expiresAt + SCORE_KEPT : table.touchedAt),
};
