import { randomUUID } from 'node:crypto';
import type { WebSocket } from 'ws';
import { z } from 'zod';
import { BOT, SERVERS, type Server, shardOf } from '../world.js';
import { userJson } from './wire.js';

const OP = { dispatch: 0, heartbeat: 1, identify: 2, resume: 6, invalidSession: 9, hello: 10, heartbeatAck: 11 };
/** Guild Members, Guild Presences and Message Content. */
const PRIVILEGED_INTENTS = (1 << 1) | (1 << 8) | (1 << 15);
const REPLAY_LENGTH = 1000;
/** After these closes a session cannot be resumed. */
const FINAL_CLOSES = [1000, 1001, 4004, 4007, 4009, 4010, 4011, 4012, 4013, 4014];

const packetSchema = z.object({ op: z.int(), d: z.unknown() });
const identifySchema = z.object({
  token: z.string(),
  intents: z.int(),
  shard: z.tuple([z.int().min(0), z.int().min(1)]).default([0, 1]),
});
const resumeSchema = z.object({ token: z.string(), session_id: z.string(), seq: z.int() });

export interface Session {
  id: string;
  shard: number;
  shardCount: number;
  socket: WebSocket | undefined;
  sequence: number;
  /** The latest dispatches, for a resume. */
  sent: string[];
}

interface GatewayOptions {
  token: string;
  url: string;
  onBreach(breach: string): void;
  onDisconnect(session: Session): void;
}

export class Gateway {
  /** How often the bot has identified and resumed. */
  readonly counts = { identified: 0, resumed: 0 };
  readonly #options: GatewayOptions;
  #sessions: Session[] = [];

  constructor(options: GatewayOptions) {
    this.#options = options;
  }

  accept(socket: WebSocket): void {
    socket.on('error', () => socket.terminate());
    socket.on('close', (code) => this.#detach(socket, code));
    socket.on('message', (data) => {
      try {
        this.#receive(socket, packetSchema.parse(JSON.parse(String(data))));
      } catch {
        this.#refuse(socket, 4002, 'the gateway could not decode a packet');
      }
    });
    socket.send(JSON.stringify({ op: OP.hello, d: { heartbeat_interval: 41_250 } }));
  }

  /** The shards that are connected now. */
  shards(): number[] {
    return this.#sessions.flatMap((session) => (session.socket ? session.shard : [])).sort((a, b) => a - b);
  }

  sessionFor(server: Server | undefined): Session | undefined {
    return this.#sessions.findLast((session) => shardOf(server, session.shardCount) === session.shard);
  }

  dispatch(session: Session, event: string, data: unknown): void {
    const packet = JSON.stringify({ op: OP.dispatch, t: event, s: ++session.sequence, d: data });
    if (session.sent.push(packet) > REPLAY_LENGTH) session.sent.shift();
    session.socket?.send(packet);
  }

  /** Closes with a code, or cuts the connection as a network fault would. */
  disconnect(code?: number, shard?: number): void {
    for (const { socket } of this.#sessions.filter((session) => (shard ?? session.shard) === session.shard)) {
      if (!socket) continue;
      this.#detach(socket, code ?? 1006);
      if (code) socket.close(code);
      else socket.terminate();
    }
  }

  #receive(socket: WebSocket, { op, d }: z.output<typeof packetSchema>): void {
    if (op === OP.heartbeat) socket.send(JSON.stringify({ op: OP.heartbeatAck }));
    if (op === OP.identify) this.#identify(socket, identifySchema.parse(d));
    if (op === OP.resume) this.#resume(socket, resumeSchema.parse(d));
  }

  #identify(socket: WebSocket, { token, intents, shard: [shard, shardCount] }: z.output<typeof identifySchema>): void {
    if (token.replace(/^Bot /, '') !== this.#options.token) socket.close(4004, 'Authentication failed.');
    else if (intents & PRIVILEGED_INTENTS) this.#refuse(socket, 4014, 'the bot asked for a privileged intent');
    else if (shard >= shardCount) this.#refuse(socket, 4010, `there is no shard ${shard} of ${shardCount}`);
    else this.#open({ id: randomUUID(), shard, shardCount, socket, sequence: 0, sent: [] });
  }

  #open(session: Session): void {
    const others = this.#sessions.filter(
      (other) => other.socket || (other.shardCount === session.shardCount && other.shard !== session.shard),
    );
    this.#sessions = [...others, session];
    this.counts.identified++;
    this.dispatch(session, 'READY', {
      v: 10,
      session_id: session.id,
      resume_gateway_url: this.#options.url,
      shard: [session.shard, session.shardCount],
      user: userJson(BOT),
      application: { id: BOT.id, flags: 0 },
      // Without the Guilds intent they stay unavailable, but discord.js builds their members differently from others.
      guilds: Object.values(SERVERS)
        .filter((server) => server.hasBot && shardOf(server, session.shardCount) === session.shard)
        .map(({ id }) => ({ id, unavailable: true })),
    });
  }

  #resume(socket: WebSocket, { token, session_id, seq }: z.output<typeof resumeSchema>): void {
    const session = this.#sessions.find(({ id }) => id === session_id);
    if (token.replace(/^Bot /, '') !== this.#options.token) socket.close(4004, 'Authentication failed.');
    else if (!session || seq > session.sequence || session.sequence - seq > session.sent.length) {
      socket.send(JSON.stringify({ op: OP.invalidSession, d: false }));
    } else {
      session.socket = socket;
      this.counts.resumed++;
      for (const packet of session.sent.slice(session.sent.length - (session.sequence - seq))) socket.send(packet);
      this.dispatch(session, 'RESUMED', {});
    }
  }

  #refuse(socket: WebSocket, code: number, breach: string): void {
    this.#options.onBreach(`${code}: ${breach}`);
    socket.close(code);
  }

  #detach(socket: WebSocket, code: number): void {
    const session = this.#sessions.find((candidate) => candidate.socket === socket);
    if (!session) return;
    session.socket = undefined;
    if (FINAL_CLOSES.includes(code)) this.#sessions = this.#sessions.filter((other) => other !== session);
    this.#options.onDisconnect(session);
  }
}
