import { randomBytes } from 'node:crypto';
import { within } from '../../deadline.js';
import type { Log } from '../../log.js';
import type { OperatorError } from '../../operator-error.js';
import type { KeyPage, OpenBackend } from '../backend.js';
import type { ClaimedShards } from '../claims.js';
import { StoreError } from '../documents.js';
import type { Snapshot } from '../snapshot.js';
import { writeBlockOf } from '../trouble.js';
import { ClaimedError, type Connection, connect, type Dial, hasClaimant, TIMING, type Timing } from './connection.js';

export const MAX_CALLS_IN_FLIGHT = 5000;

export interface ServerOptions {
  /** With none, the back end is only read. */
  readonly claim: ClaimedShards | undefined;
  readonly log: Log;
  /** Called if another process took the claim while the server was out of reach. */
  readonly onDisplaced?: ((error: OperatorError) => void) | undefined;
  readonly timing?: Timing | undefined;
}

/** Redis or PostgreSQL. While the server is away every call fails at once, and none is kept for later. */
export class ServerBackend implements OpenBackend {
  readonly #dial: Dial;
  readonly #options: ServerOptions;
  readonly #timing: Timing;
  readonly #instance = randomBytes(8).toString('hex');
  #attempts = 0;
  #connection: Connection | undefined;
  #timer: NodeJS.Timeout | undefined;
  #inFlight = 0;
  #isClosed = false;
  /** Why the last attempt to reconnect failed. */
  #obstacle: string | undefined;

  constructor(dial: Dial, options: ServerOptions) {
    this.#dial = dial;
    this.#options = options;
    this.#timing = options.timing ?? TIMING;
  }

  async open(): Promise<this> {
    await this.#connect();
    if (this.#options.claim) for (const risk of await this.risks()) this.#options.log.warn(risk);
    return this;
  }

  get = (key: string): Promise<string | undefined> => this.#call((connection) => connection.get(key));
  set = (key: string, text: string): Promise<void> => this.#call((connection) => connection.set(key, text));
  delete = (key: string): Promise<void> => this.#call((connection) => connection.delete(key));
  keys = (prefix: string, cursor: string | undefined): Promise<KeyPage> =>
    this.#call((connection) => connection.keys(prefix, cursor));
  probe = (size: number): Promise<void> => this.#call((connection) => connection.probe(size));
  isInUse = async (): Promise<boolean> => hasClaimant(await this.#call((connection) => connection.peers()));
  risks = (): Promise<string[]> =>
    this.#call((connection) => connection.risks()).catch(() => [
      'The server hides its configuration: make sure that it keeps every write, and evicts nothing',
    ]);
  snapshot = async (folder: string): Promise<Snapshot> => this.#connected().snapshot(folder);

  close = async (): Promise<void> => {
    this.#isClosed = true;
    await this.#hangUp();
  };

  #connected(): Connection {
    if (!this.#connection) throw new Error('The store server is away');
    return this.#connection;
  }

  async #call<Answer>(ask: (connection: Connection) => Promise<Answer>): Promise<Answer> {
    const connection = this.#connected();
    if (this.#inFlight >= MAX_CALLS_IN_FLIGHT) throw new StoreError('busy', 'The store server is behind');
    this.#inFlight++;
    try {
      return await within(this.#timing.stalled, ask(connection), () => new StoreError('uncertain', 'No answer'));
    } catch (error) {
      // Only a new connection, which ends the old one on the server, can settle it.
      if (error instanceof StoreError && error.fault === 'uncertain') this.#lose(connection, error);
      throw error;
    } finally {
      this.#inFlight--;
    }
  }

  async #connect(): Promise<void> {
    const { claim } = this.#options;
    const claimant = claim && { ...claim, instance: this.#instance, attempt: ++this.#attempts };
    const connection = await connect(this.#dial, claimant, this.#timing, (lost, error) => this.#lose(lost, error));
    if (this.#isClosed) return connection.close();
    this.#connection = connection;
    if (claim) this.#timer = setInterval(() => this.#beat(connection), this.#timing.heartbeat).unref();
  }

  /** Keeps the claim alive. A connection can stay read-only for good, as to a primary that was replaced, so it is renewed. */
  #beat(connection: Connection): void {
    this.probe(0).catch((error: Error) => {
      if (writeBlockOf(error) === 'read-only') this.#lose(connection, error, 'The store server is read-only');
    });
  }

  async #hangUp(): Promise<void> {
    const connection = this.#connection;
    this.#connection = undefined;
    clearTimeout(this.#timer);
    await connection?.close();
  }

  #lose(connection: Connection, err: Error, why = 'The store server is away'): void {
    if (connection !== this.#connection) return;
    this.#options.log.error({ err }, why);
    void this.#hangUp();
    this.#reconnectSoon();
  }

  #reconnectSoon(): void {
    if (!this.#isClosed) this.#timer = setTimeout(() => this.#reconnect(), this.#timing.reconnect);
  }

  async #reconnect(): Promise<void> {
    const { log, onDisplaced } = this.#options;
    try {
      await this.#connect();
      this.#obstacle = undefined;
      log.info('The store server is back');
    } catch (err) {
      // A server that is back with another password looks like one that is away, so each new reason is told.
      log[String(err) === this.#obstacle ? 'debug' : 'warn']({ err }, 'The store server is still away');
      this.#obstacle = String(err);
      this.#reconnectSoon();
      if (err instanceof ClaimedError) onDisplaced?.(err);
    }
  }
}
