import type { WebSocket } from 'ws';
import type { Clock } from '../clock.js';
import type { Peer } from '../commands/page.js';
import type { ToPage } from '../games/duel/protocol.js';
import { phraseOf, type Refusal } from '../games/refusal.js';
import type { Language } from '../games/words.js';
import { LARGEST_BACKLOG, PING_INTERVAL, REQUEST_TIME } from './limits.js';

/** One page's socket. It is cut off unless it is admitted soon, answers pings, and reads what it is sent. */
export class SocketPeer implements Peer {
  /** The language of its last message. */
  t: Language;
  readonly #socket: WebSocket;
  readonly #clock: Clock;
  #cancelTimer: (() => void) | undefined;

  constructor(socket: WebSocket, t: Language, clock: Clock) {
    this.t = t;
    this.#socket = socket;
    this.#clock = clock;
    this.#after(REQUEST_TIME, () => this.drop());
    // A message that is too large, or is no WebSocket's, is the sender's fault. The socket closes by itself.
    socket.on('error', () => {});
    socket.on('ping', (data) => this.#hasRoom() && socket.pong(data));
    socket.on('close', () => this.#cancelTimer?.());
  }

  get isOpen(): boolean {
    return this.#socket.readyState === this.#socket.OPEN;
  }

  /** The pings also keep a proxy from closing a quiet socket. */
  keepAlive(hasAnswered = true): void {
    if (!this.isOpen) return;
    let isAlive = hasAnswered;
    if (!hasAnswered) this.#socket.once('pong', () => (isAlive = true)).ping();
    this.#after(PING_INTERVAL, () => (isAlive ? this.keepAlive(false) : this.drop()));
  }

  send(message: object): void {
    if (this.#hasRoom()) this.#socket.send(JSON.stringify(message));
  }

  end(why: Refusal): void {
    if (!this.isOpen) return;
    const { t } = this;
    this.send({ kind: 'end', language: t.tag, why: { reason: why.refused, text: t(phraseOf(why)) } } satisfies ToPage);
    this.#socket.close();
    this.#after(REQUEST_TIME, () => this.drop());
  }

  drop(): void {
    this.#socket.terminate();
  }

  #hasRoom(): boolean {
    if (this.#socket.bufferedAmount > LARGEST_BACKLOG) this.drop();
    return this.isOpen;
  }

  #after(delay: number, task: () => void): void {
    this.#cancelTimer?.();
    this.#cancelTimer = this.#clock.after(delay, task);
  }
}
