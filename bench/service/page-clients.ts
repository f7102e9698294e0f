// The pages of `pages.ts`, in a process that does nothing else, so that the stand-in's work is in none of their times.
import { once } from 'node:events';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import pLimit from 'p-limit';
import { WebSocket } from 'ws';
import { SECOND } from '../../src/clock.js';
import type { FromPage, Snapshot, ToPage } from '../../src/games/duel/protocol.js';
import { type Game, legalMoves, makeMove } from '../../src/games/felli/index.js';
import { pick, seededRandom } from '../../src/games/random.js';

export interface Order {
  /** The addresses at each table: the two players', and then the watchers'. */
  readonly tables: readonly (readonly string[])[];
  readonly moves: number;
  readonly movesASecond: number;
}

/** In milliseconds. */
export interface Timings {
  /** For each move, the time until the other player, and the last of everyone, was shown it. */
  readonly other: readonly number[];
  readonly last: readonly number[];
  /** 99% of this process's own timers were at most this late. */
  readonly ownDelay: number;
}

const random = seededRandom(1);

/** A page's socket, with no browser round it. */
class Page {
  snapshot: Snapshot | undefined;
  readonly socket: WebSocket;

  constructor(address: string) {
    this.socket = new WebSocket(new URL('socket', address));
    this.socket.on('open', () => this.#say({ kind: 'hello', token: new URL(address).hash.slice(1), locale: 'en' }));
    this.socket.on('message', (data) => {
      const message: ToPage = JSON.parse(String(data));
      if (message.kind === 'reply' && message.reply.refusal) throw new Error(message.reply.refusal.text);
      if (message.kind !== 'snapshot') return;
      this.snapshot = message.snapshot;
      this.socket.emit('shown', performance.now());
    });
  }

  /** When the next snapshot arrives. */
  async shown(): Promise<number> {
    return (await once(this.socket, 'shown', { signal: AbortSignal.timeout(30 * SECOND) }))[0];
  }

  get isOnTurn(): boolean {
    return this.snapshot?.own[0] === this.snapshot?.turn;
  }

  /** Plays a random move or, once the game is over, asks for a rematch. */
  move(): void {
    if (!this.snapshot) return;
    const { id, revision, state, outcome } = this.snapshot.view;
    const moves = outcome ? [] : legalMoves(state as Game).map((move) => makeMove(move));
    const request = outcome ? ({ kind: 'rematch' } as const) : ({ kind: 'play', play: pick(moves, random) } as const);
    this.#say({ kind: 'request', number: 1, table: id, seen: revision, isRepeat: false, request });
  }

  #say(message: FromPage): void {
    this.socket.send(JSON.stringify(message));
  }
}

async function openPage(address: string): Promise<Page> {
  const page = new Page(address);
  await page.shown();
  return page;
}

async function timeMove([one, two, ...watchers]: readonly Page[]): Promise<{ other: number; last: number }> {
  if (!one || !two) throw new Error('A table has two players');
  const isSecond = one.snapshot?.view.outcome ? one.snapshot.rematchBy !== undefined : two.isOnTurn;
  const [mover, other] = isSecond ? [two, one] : [one, two];
  const arrivals = Promise.all([other.shown(), mover.shown(), ...watchers.map((each) => each.shown())]);
  const sentAt = performance.now();
  mover.move();
  const times = await arrivals;
  return { other: times[0] - sentAt, last: Math.max(...times) - sentAt };
}

/** Moves go out on time however slow the server is, except that each table waits for its own last one. */
async function play(tables: readonly (readonly Page[])[], { moves, movesASecond }: Order): Promise<Timings> {
  const timed: ReturnType<typeof timeMove>[] = [];
  const delay = monitorEventLoopDelay({ resolution: 1 });
  delay.enable();
  const startedAt = performance.now();
  for (let count = 0; count < moves; count++) {
    await sleep(Math.max(0, startedAt + (count * SECOND) / movesASecond - performance.now()));
    await timed[count - tables.length];
    timed.push(timeMove(tables[count % tables.length] ?? []));
  }
  const waits = await Promise.all(timed);
  const ownDelay = delay.percentile(99) / 1e6;
  return { other: waits.map(({ other }) => other), last: waits.map(({ last }) => last), ownDelay };
}

const [order]: Order[] = await once(process, 'message');
if (!order) throw new Error('This is started by pages.ts');
const opening = pLimit(4);
const tables = await Promise.all(order.tables.map((addresses) => opening.map(addresses, openPage)));
process.send?.('open');
process.send?.(await play(tables, order));
