import { setTimeout as sleep } from 'node:timers/promises';
import { SECOND } from '../../clock.js';
import { within } from '../../deadline.js';
import { OperatorError } from '../../operator-error.js';
import type { OpenBackend } from '../backend.js';
import { type Claimant, type ClaimedShards, claimantName, describeClaim, overlap, parseClaimant } from '../claims.js';

export interface Timing {
  readonly connect: number;
  /** How long a rival may take to go away, as one that was just killed does. */
  readonly patience: number;
  readonly reconnect: number;
  readonly heartbeat: number;
  /** A call that takes this long ends its connection. */
  readonly stalled: number;
  /** A rival this silent has lost its host. Longer than `heartbeat` plus `stalled`, so it has given up by then. */
  readonly abandoned: number;
}

export const TIMING: Timing = {
  connect: 5 * SECOND,
  patience: 2 * SECOND,
  reconnect: SECOND / 2,
  heartbeat: 5 * SECOND,
  stalled: 15 * SECOND,
  abandoned: 30 * SECOND,
};

export interface OtherClient {
  readonly id: number;
  readonly name: string;
  /** Milliseconds since its last call. */
  readonly idle: number;
}

/** One stay on a server. It never reconnects, and closing it never fails. */
export interface Connection extends Omit<OpenBackend, 'isInUse'> {
  /** Rejects if the server cannot be reached or used. */
  readonly ready: Promise<void>;
  /** Every connection to the same database. */
  peers(): Promise<OtherClient[]>;
  evict(peer: OtherClient): Promise<void>;
}

export type Dial = (name: string, isWriter: boolean, onLost: (error: Error) => void) => Connection;

/** For each call of a long task, such as a snapshot. */
export function timely<Answer>(call: Promise<Answer>): Promise<Answer> {
  return within(TIMING.stalled, call, () => new Error(`No answer in ${TIMING.stalled} ms`));
}

/** A claimant that has long been silent has lost its host. */
export function hasClaimant(peers: readonly OtherClient[]): boolean {
  return peers.some(({ name, idle }) => parseClaimant(name) && idle < TIMING.abandoned);
}

export class ClaimedError extends OperatorError {
  constructor(ours: ClaimedShards, theirs: ClaimedShards) {
    const wayOut =
      ours.count === 1 && theirs.count === 1
        ? 'give this one another STORE_URL'
        : 'give every host the same PARLOR_SHARDS and its own PARLOR_SHARD_RANGE';
    super(
      `Another Parlor process is using ${describeClaim(theirs)}, and this one needs ${describeClaim(ours)}. ` +
        `Stop it first, or ${wayOut}.`,
    );
  }
}

/** Connects once no other process writes the claimant's keys. With no claimant, only to read. */
export async function connect(
  dial: Dial,
  claimant: Claimant | undefined,
  timing: Timing,
  onLost: (connection: Connection, error: Error) => void,
): Promise<Connection> {
  const deadline = performance.now() + timing.patience;
  for (;;) {
    const name = claimant ? claimantName(claimant) : 'parlor:reader';
    const connection = dial(name, claimant !== undefined, (error) => onLost(connection, error));
    try {
      const settled = connection.ready.then(() => claimant && checkRivals(connection, claimant, timing));
      await within(timing.connect, settled, () => new Error(`No answer in ${timing.connect} ms`));
      return connection;
    } catch (error) {
      await connection.close();
      if (!(error instanceof ClaimedError) || performance.now() > deadline) throw error;
    }
    // Two that start together see each other and both step back, so they must not return together.
    await sleep((Math.random() * timing.patience) / 8);
  }
}

/** Everyone is named before looking, so of two rivals at least one sees the other. */
async function checkRivals(connection: Connection, ours: Claimant, timing: Timing): Promise<void> {
  const rivals = (await connection.peers()).flatMap((peer) => {
    const theirs = parseClaimant(peer.name);
    return theirs && overlap(ours, theirs) && peer.name !== claimantName(ours) ? [{ peer, theirs }] : [];
  });
  if (rivals.length === 0) return;
  const alive = rivals.find(({ peer, theirs }) => theirs.instance !== ours.instance && peer.idle < timing.abandoned);
  if (alive) throw new ClaimedError(ours, alive.theirs);
  // What is left are dead hosts and our own earlier connections. A write of theirs can land until they are gone.
  for (const { peer } of rivals) await connection.evict(peer);
  await sleep(20);
  await checkRivals(connection, ours, timing);
}
