// Links to the live page, and the runs that come in through them. Tokens and tickets are known here only by their hashes.
import { z } from 'zod';
import { type ModeRules, NO_MEMORY, type Room } from '../mode.js';
import { type Refusal, refuse } from '../refusal.js';
import { type Person, tableFields } from '../table.js';
import { DAY, HOUR, MINUTE } from '../time.js';
import { liveLedger, runResult } from './ledger.js';
import { listedTicket, NO_TICKETS, spend, ticketFault, ticketFields, ticketSchema } from './tickets.js';
import { type LinkView, linkView } from './view.js';
import { words } from './words.js';

export const LINK_LIFE = 2 * HOUR;
/** In a full channel, a link makes way once it has been expired for this long, by when its last run is over. */
const LAST_RUN_GRACE = 15 * MINUTE;
/** How long after a link has expired its runs can still be sent in, and its score posted. */
export const SCORE_KEPT = DAY;
/** In one channel. */
const MOST_LINKS = 100;
/** Of one player in one channel. */
export const REPLACED_LINKS_KEPT = 20;

const { refusal } = words.live;
export const UNKNOWN_LINK = refuse('unknown-link', refusal.unknownLink);
const ALREADY_COUNTED = refuse('already-counted', refusal.alreadyCounted);

const link = z.object({
  ...tableFields,
  kind: z.literal('link'),
  player: z.string(),
  /** Of the link's token. */
  hash: z.string(),
  /** The page's. `language` is that of the score in the channel. */
  playerLanguage: z.string().optional(),
  /** Of a second token, through which it is played inside Discord. */
  secondHash: z.string().optional(),
  /** The hashes of the tokens that it has replaced, which start no run but can still send one in. */
  replaced: z.array(z.string()),
  expiresAt: z.number(),
  ...ticketFields,
  /** The best verified score through this link. */
  best: z.int().nullable(),
  /** The player's live best, leaving that score aside. */
  bestBefore: z.int(),
});

/** A verified run. It is over as it is made, so the write that spends its ticket also lists it to be counted. */
const run = z.object({ ...tableFields, kind: z.literal('run'), player: z.string(), score: z.int() });

/** `via` is the hash of the token that the page has. */
const moveSchema = z.discriminatedUnion('kind', [
  /** `key` is for a link that has none yet. */
  z.object({ kind: z.literal('issue'), via: z.string(), key: z.string() }),
  z.object({
    kind: z.literal('count'),
    via: z.string(),
    ticket: ticketSchema,
    ticks: z.int(),
    score: z.int(),
    /** The player's best in the standings. */
    standing: z.int(),
  }),
]);

export type Link = z.infer<typeof link>;
type NewToken = Pick<Link, 'hash' | 'language' | 'playerLanguage'>;
export type LiveTable = Link | z.infer<typeof run>;
export type LiveMove = z.infer<typeof moveSchema>;

export function linksIn(tables: readonly LiveTable[]): Link[] {
  return tables.filter((table) => table.kind === 'link');
}

export function hasToken({ hash, secondHash, replaced }: Link, via: string): boolean {
  return [hash, secondHash, ...replaced].includes(via);
}

function replacing({ replaced }: Link, ...hashes: (string | undefined)[]): string[] {
  return [...replaced, ...hashes.filter((hash) => hash !== undefined)].slice(-REPLACED_LINKS_KEPT);
}

/** The standings can lag behind the link, while the store is failing. */
export function personalBest({ best }: Link, standing: number): number {
  return Math.max(best ?? 0, standing);
}

function linkOf(tables: readonly LiveTable[], userId: string): Link | undefined {
  return linksIn(tables).find(({ player }) => player === userId);
}

/** Makes a player's link for a channel, in place of any earlier one, whose runs it takes over. */
export function openLink(room: Room<LiveTable>, player: Person, fields: NewToken): LiveTable | Refusal {
  const links = linksIn(room.tables);
  const isFull = links.length >= MOST_LINKS;
  const own = linkOf(links, player.id);
  const leaving = own ?? (isFull ? links.find(({ expiresAt }) => room.now >= expiresAt + LAST_RUN_GRACE) : undefined);
  if (leaving) room.drop(leaving.id, 'replaced');
  else if (isFull) return refuse('channel-full', refusal.channelFull, { most: MOST_LINKS });
  return room.put({
    ...(own ?? NO_TICKETS),
    ...room.newTable({ ...fields, style: 'text' }, [player]),
    ...fields,
    kind: 'link',
    player: player.id,
    secondHash: undefined,
    replaced: own ? replacing(own, own.hash, own.secondHash) : [],
    expiresAt: room.now + LINK_LIFE,
    best: null,
    bestBefore: 0,
  });
}

/** Gives a player's link a second token, so that the first goes on working. With half its life gone, it is replaced. */
export function addSecondToken(room: Room<LiveTable>, player: Person, fields: NewToken): LiveTable | Refusal {
  const own = linkOf(room.tables, player.id);
  if (!own || own.expiresAt - room.now < LINK_LIFE / 2) return openLink(room, player, fields);
  const { hash: secondHash, playerLanguage } = fields;
  return room.put({ ...own, secondHash, playerLanguage, replaced: replacing(own, own.secondHash) });
}

/** A run that is sent again changes nothing, as its page may only have missed the answer. */
function counted(room: Room<LiveTable>, table: Link, move: LiveMove & { kind: 'count' }): Link | Refusal {
  const { ticket, ticks, score, standing } = move;
  const known = listedTicket(table, ticket.hash);
  if (known?.counted) return known.receipt?.score === score ? table : ALREADY_COUNTED;
  const fault = ticketFault(table, ticket, ticks, room.now);
  if (fault) return fault;
  room.put({ ...room.newTable(table, []), kind: 'run', player: table.player, score });
  const bestBefore = personalBest(table, standing);
  const isLinksBest = table.best === null || score > table.best;
  return { ...table, ...spend(table, ticket, { score, bestBefore }), ...(isLinksBest && { best: score, bestBefore }) };
}

function withSignedTickets(older: unknown): unknown {
  const table = z.looseObject({ kind: z.string() }).parse(older);
  return table.kind === 'link' ? { ...NO_TICKETS, replaced: [], ...table } : table;
}

export const liveRules: ModeRules<LiveTable, LiveMove, LinkView, null> = {
  name: 'cat-live',
  version: 2,
  migrations: { 1: withSignedTickets },
  schema: z.discriminatedUnion('kind', [link, run]),
  moveSchema,
  memory: NO_MEMORY,
  remembersFinished: 0,
  tableOf: (tables, userId) => linkOf(tables, userId) ?? UNKNOWN_LINK,
  act(table, move, { room }) {
    if (table.kind !== 'link' || !hasToken(table, move.via)) return UNKNOWN_LINK;
    if (move.kind === 'count') return counted(room, table, move);
    if (table.replaced.includes(move.via) || room.now >= table.expiresAt) return UNKNOWN_LINK;
    return table.key ? table : { ...table, key: move.key };
  },
  view: (table) =>
    linkView(table.kind === 'link' ? table : { ...table, expiresAt: 0, best: table.score, bestBefore: 0 }),
  isOver: ({ kind }) => kind === 'run',
  players: ({ player }) => [player],
  result: (table) => (table.kind === 'run' ? runResult(liveLedger, table.player, table.score) : undefined),
  scores: (table) => (table.kind === 'run' ? { [table.player]: table.score } : {}),
  // Its link shows the score.
  keeping: () => 'never',
  closesAt: (table) => (table.kind === 'link' ? table.expiresAt + SCORE_KEPT : table.touchedAt),
  reset(room) {
    for (const each of linksIn(room.tables)) if (each.best !== null) room.put({ ...each, best: null, bestBefore: 0 });
  },
};
