import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { type RawData, type WebSocket, WebSocketServer } from 'ws';
import { z } from 'zod';
import type { Clock } from '../clock.js';
import type { Page, PageSession } from '../commands/page.js';
import type { Services } from '../commands/services.js';
import { words } from '../games/common-words.js';
import { refuse } from '../games/refusal.js';
import { ENGLISH } from '../games/words.js';
import { parseJson } from '../json.js';
import {
  addEvictingOldest,
  LARGEST_BODY,
  LINK_CONNECTIONS,
  MOST_SOCKETS,
  MOST_UNADMITTED,
  PLAYER_MESSAGES,
  PLAYER_SOCKETS,
} from './limits.js';
import { type Arrival, type LinkChecks, TOO_MANY } from './link-checks.js';
import { MinuteCounts } from './minute-counts.js';
import { SocketPeer } from './peer.js';

const MALFORMED = refuse('malformed', words.page.malformed);
const DISPLACED = refuse('displaced', words.page.displaced, { most: PLAYER_SOCKETS });

const helloSchema = z.object({ kind: z.literal('hello'), token: z.string(), locale: z.string().max(35) });
const beatSchema = z.object({ kind: z.literal('beat') });

/** The pages' WebSockets. A socket shows its token in its first message, as a browser can set no header for it. */
export class Sockets {
  readonly #services: Services;
  readonly #linkChecks: LinkChecks;
  readonly #timers: Clock;
  readonly #server = new WebSocketServer({ noServer: true, maxPayload: LARGEST_BODY, autoPong: false });
  readonly #unadmitted = new Set<SocketPeer>();
  readonly #byVisitor = new Map<string, Set<SocketPeer>>();
  readonly #underWay = new Set<Promise<void>>();
  readonly #messages: MinuteCounts;

  constructor(services: Services, linkChecks: LinkChecks, timers: Clock) {
    this.#timers = timers;
    this.#services = services;
    this.#linkChecks = linkChecks;
    this.#messages = new MinuteCounts(services.clock);
  }

  upgrade(page: Page, shard: number, request: IncomingMessage, connection: Duplex, head: Buffer): void {
    this.#server.handleUpgrade(request, connection, head, (socket) =>
      this.#awaitHello(socket, { page, shard, connection }),
    );
  }

  /** Hangs up, and finishes the requests under way. Pages connect again, and repeat what was not answered. */
  async close(): Promise<void> {
    this.#server.close();
    for (const socket of this.#server.clients) socket.terminate();
    await Promise.all(this.#underWay);
  }

  #awaitHello(socket: WebSocket, arrival: Omit<Arrival, 'token'>): void {
    const peer = new SocketPeer(socket, this.#services.language(ENGLISH.tag), this.#timers);
    addEvictingOldest(this.#unadmitted, peer, MOST_UNADMITTED)?.drop();
    socket.on('close', () => this.#unadmitted.delete(peer));
    socket.once('message', (data) => {
      const hello = helloSchema.safeParse(parseJson(data)).data;
      if (!hello) return peer.end(MALFORMED);
      peer.t = this.#services.language(hello.locale);
      this.#track(peer, this.#admit(socket, peer, { ...arrival, token: hello.token }));
    });
  }

  async #admit(socket: WebSocket, peer: SocketPeer, arrival: Arrival): Promise<void> {
    const admitted = await this.#linkChecks.admit(arrival, LINK_CONNECTIONS);
    if (!peer.isOpen) return;
    if ('refusal' in admitted) return admitted.refusal === TOO_MANY ? peer.drop() : peer.end(admitted.refusal);
    const isFull = this.#server.clients.size - this.#unadmitted.size >= MOST_SOCKETS;
    const session = isFull ? undefined : arrival.page.connect?.(this.#services, admitted.visit, peer);
    if (!session) return peer.drop();
    this.#unadmitted.delete(peer);
    peer.t = session.t;
    peer.keepAlive();
    this.#register(socket, peer, session);
    socket.on('message', (data) => this.#receive(peer, session, data));
  }

  #register(socket: WebSocket, peer: SocketPeer, session: PageSession): void {
    const own = this.#byVisitor.get(session.visitor) ?? new Set();
    this.#byVisitor.set(session.visitor, own);
    addEvictingOldest(own, peer, PLAYER_SOCKETS)?.end(DISPLACED);
    socket.on('close', () => {
      session.close();
      if (own.delete(peer) && own.size === 0) this.#byVisitor.delete(session.visitor);
    });
  }

  #receive(peer: SocketPeer, session: PageSession, data: RawData): void {
    if (!peer.isOpen) return;
    const used = ++this.#messages.of(session.visitor).used;
    const message = parseJson(data);
    if (used > 2 * PLAYER_MESSAGES) peer.drop();
    else if (beatSchema.safeParse(message).success) peer.send({ kind: 'beat', now: this.#services.clock.now() });
    else this.#track(peer, session.receive(message, used > PLAYER_MESSAGES));
  }

  #track(peer: SocketPeer, work: Promise<void>): void {
    const tracked = work
      .catch((err: unknown) => {
        this.#services.log.warn({ err }, "A page's socket could not be served");
        peer.drop();
      })
      .finally(() => this.#underWay.delete(tracked));
    this.#underWay.add(tracked);
  }
}
