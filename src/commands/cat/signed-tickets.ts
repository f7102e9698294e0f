import { createHash, createHmac } from 'node:crypto';
import { hashOf, newSecret } from '../../kit.js';

function signed(key: string, text: string): string {
  return `${text}.${createHmac('sha256', key).update(text).digest('base64url')}`;
}

/** A ticket carries its own proof, so no number of later ones can push it out of the store. */
export function newTicket(key: string, now: number): string {
  return signed(key, `${Math.floor(now)}.${newSecret()}`);
}

/** When a ticket was issued, if this key signed it. */
export function issueTimeOf(ticket: string, key: string): number | undefined {
  const [time, secret] = ticket.split('.');
  // Comparing hashes takes no time that tells how much of a signature is right.
  return hashOf(ticket) === hashOf(signed(key, `${time}.${secret}`)) ? Number(time) : undefined;
}

/** The stored hash of a ticket does not give this away. */
export function seedOf(ticket: string): number {
  return createHash('sha256').update(`seed:${ticket}`).digest().readUInt32BE();
}
