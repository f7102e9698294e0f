// What a link remembers of its tickets. A ticket is signed, so it takes no room until it is spent.
import { z } from 'zod';
import { type Refusal, refuse } from '../refusal.js';
import { SECOND } from '../time.js';
import { TICK_RATE } from './rules.js';
import { words } from './words.js';

export const TICKETS_KEPT = 50;

const { refusal } = words.live;
export const UNKNOWN_TICKET = refuse('unknown-ticket', refusal.unknownTicket);

export const ticketSchema = z.object({ hash: z.string(), issuedAt: z.number() });
const receipt = z.object({ score: z.int(), bestBefore: z.int() });

export const ticketFields = {
  /** A secret, which signs the tickets. It is made with the first. */
  key: z.string().nullable(),
  /** The latest that were spent. Release 0.1 listed them as it issued them, unsigned, and kept no receipts. */
  tickets: z.array(ticketSchema.extend({ counted: z.boolean(), receipt: receipt.optional() })),
  /** A ticket that is this old and not listed may have been spent. */
  forgottenUpTo: z.number(),
};

export type Ticket = z.infer<typeof ticketSchema>;
/** What a run scored, and the player's best until then. */
export type Receipt = z.infer<typeof receipt>;
export type TicketBook = z.infer<z.ZodObject<typeof ticketFields>>;

export const NO_TICKETS: TicketBook = { key: null, tickets: [], forgottenUpTo: 0 };

export function listedTicket({ tickets }: TicketBook, hash: string): TicketBook['tickets'][number] | undefined {
  return tickets.find((each) => each.hash === hash);
}

/** Why a run of this many ticks cannot have been played on this ticket, if it cannot. */
export function ticketFault(book: TicketBook, ticket: Ticket, ticks: number, now: number): Refusal | undefined {
  if (ticket.issuedAt <= book.forgottenUpTo && !listedTicket(book, ticket.hash)) return UNKNOWN_TICKET;
  return ticks * SECOND > (now - ticket.issuedAt) * TICK_RATE ? refuse('too-fast', refusal.tooFast) : undefined;
}

export function spend(book: TicketBook, { hash, issuedAt }: Ticket, receipt: Receipt): TicketBook {
  const all = [...book.tickets.filter((each) => each.hash !== hash), { hash, issuedAt, counted: true, receipt }];
  const forgotten = all.slice(0, -TICKETS_KEPT).map((each) => each.issuedAt);
  return {
    key: book.key,
    tickets: all.slice(-TICKETS_KEPT),
    forgottenUpTo: Math.max(book.forgottenUpTo, ...forgotten),
  };
}
