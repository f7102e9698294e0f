import { SECOND } from '../clock.js';

/** Of a request's body, and of a socket's message. */
export const LARGEST_BODY = 32 * 1024;
/** A minute's requests. A run takes two, so this is a new run every second. */
export const LINK_REQUESTS = 120;
/** A minute's messages from all of one player's pages. Past this they are refused, and past twice this, cut off. */
export const PLAYER_MESSAGES = 300;
/** A minute's connections through one link. */
export const LINK_CONNECTIONS = 60;
/** Of one player. The oldest makes way. */
export const PLAYER_SOCKETS = 8;
/** Of one process. */
export const MOST_SOCKETS = 5000;
/** Of plain HTTP connections, and again of sockets that have yet to show a good link. The oldest makes way. */
export const MOST_UNADMITTED = 2000;
/** For a request to arrive, or a socket's first message. */
export const REQUEST_TIME = 10 * SECOND;
/** A socket that has not answered one ping by the next is cut off. */
export const PING_INTERVAL = 30 * SECOND;
/** The bytes that may wait for a slow reader. */
export const LARGEST_BACKLOG = 1024 * 1024;

/** Adds to a set of at most `most` members. Gives the oldest, if that had to leave. */
export function addEvictingOldest<Member>(members: Set<Member>, member: Member, most: number): Member | undefined {
  const [oldest] = members.add(member);
  return oldest !== undefined && members.size > most && members.delete(oldest) ? oldest : undefined;
}
