import { createHash, createHmac, randomBytes } from 'node:crypto';
import { type Place, type Site, shardOf } from '../../kit.js';

const SECRET_BYTES = 24;
const TOKEN = /^([gc]\d{1,20})\.(\d{1,20})\.[\w-]{32}$/;

export function newSecret(): string {
  return randomBytes(SECRET_BYTES).toString('base64url');
}

/** A token names its place, so that its room is found without an index. */
export function newToken({ scope, channel }: Place): string {
  return `${scope}.${channel}.${newSecret()}`;
}

export function placeOfToken(token: string): Place | undefined {
  const [, scope, channel] = TOKEN.exec(token) ?? [];
  return scope && channel ? { scope, channel } : undefined;
}

/** The token is the fragment, which browsers do not send, so it reaches no proxy's log. */
export function addressOf(site: Site, place: Place, token: string): string {
  return `${site.publicUrl}/cat/${shardOf(place.scope, site.shards)}/#${token}`;
}

export function hashOf(secret: string): string {
  return createHash('sha256').update(secret).digest('base64url');
}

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
