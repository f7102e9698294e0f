// How soon a move made on one page reaches the others, with a thousand open.
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import pLimit from 'p-limit';
import { WebSocket } from 'ws';
import { SECOND } from '../../src/clock.js';
import { felliDuel } from '../../src/commands/felli/modes.js';
import type { FromPage, Snapshot, ToPage } from '../../src/games/duel/protocol.js';
import type { Game } from '../../src/games/felli/index.js';
import { pick, seededRandom } from '../../src/games/random.js';
import { type Actor, buttonsOf, channel, player, type StandIn } from '../../src/playground/index.js';
import { figure, report, spread } from './report.js';
import { type Rig, startParlor, using } from './rig.js';

const PAGES = 1000;
/** Each of 500 games then has a move every 10 seconds. */
const MOVES_A_SECOND = 50;
const MOVES = 1500;
const WATCHED_MOVES = 60;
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
    const moves = outcome ? [] : (felliDuel.mode.game.rules.legal?.(state as Game) ?? []);
    const request = outcome ? ({ kind: 'rematch' } as const) : ({ kind: 'play', play: pick(moves, random) } as const);
    this.#say({ kind: 'request', number: 1, table: id, seen: revision, isRepeat: false, request });
  }

  #say(message: FromPage): void {
    this.socket.send(JSON.stringify(message));
  }
}

async function openPage(actor: Actor): Promise<Page> {
  const { message } = await actor.command('play');
  const page = new Page((message && buttonsOf(message)[0]?.url) ?? '');
  await page.shown();
  return page;
}

/** A Felli challenge with pictures, in a channel of its own, and its players' pages. */
async function openDuel(discord: StandIn, name: string): Promise<[Page, Page]> {
  const place = channel(name);
  const [host, guest] = [discord.actor(player(`Host ${name}`), place), discord.actor(player(`Guest ${name}`), place)];
  const { message } = await host.command('felli challenge');
  if (message) await guest.press(message, 'Accept');
  return Promise.all([openPage(host), openPage(guest)]);
}

/** The milliseconds until the other player, and until the last of everyone, is shown a move. */
async function timeMove([one, two]: readonly [Page, Page], watchers: readonly Page[] = []): Promise<[number, number]> {
  const isSecond = one.snapshot?.view.outcome ? one.snapshot.rematchBy !== undefined : two.isOnTurn;
  const [mover, other] = isSecond ? [two, one] : [one, two];
  const arrivals = Promise.all([other.shown(), mover.shown(), ...watchers.map((each) => each.shown())]);
  const sentAt = performance.now();
  mover.move();
  const times = await arrivals;
  return [times[0] - sentAt, Math.max(...times) - sentAt];
}

function many<Made>(count: number, make: (index: number) => Promise<Made>): Promise<Made[]> {
  return pLimit(4).map(Array(count).keys(), make);
}

async function manyGames({ discord, usage }: Rig): Promise<void> {
  const duels = await many(PAGES / 2, (index) => openDuel(discord, `table ${index}`));
  const timed: Promise<[number, number]>[] = [];
  const before = await usage();
  const startedAt = performance.now();
  for (let count = 0; count < MOVES; count++) {
    await sleep(Math.max(0, startedAt + (count * SECOND) / MOVES_A_SECOND - performance.now()));
    const duel = duels[count % duels.length];
    if (duel) timed.push(timeMove(duel));
  }
  const waits = (await Promise.all(timed)).map(([other]) => other);
  report(`${PAGES / 2} games, ${MOVES_A_SECOND} moves a second: the other player`, spread(waits), '50 ms');
  report(
    "  CPU a move, with the channel's picture",
    `${(((await usage()).cpuMs - before.cpuMs) / MOVES).toFixed(1)} ms`,
  );
  for (const { socket } of duels.flat()) socket.terminate();
}

async function manyWatchers(discord: StandIn): Promise<void> {
  const duel = await openDuel(discord, 'final');
  const watchers = await many(PAGES - 2, (index) => openPage(discord.actor(player(`Fan ${index}`), channel('final'))));
  const waits: [number, number][] = [];
  for (let count = 0; count < WATCHED_MOVES; count++)
    waits.push(await sleep(SECOND / 2).then(() => timeMove(duel, watchers)));
  report(
    `1 game, ${figure(watchers.length)} watchers: the other player`,
    spread(waits.map(([other]) => other)),
    '50 ms',
  );
  report('  the last watcher', spread(waits.map(([, last]) => last)));
  for (const { socket } of [...duel, ...watchers]) socket.terminate();
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

export async function pages(): Promise<void> {
  const port = await freePort();
  const settings = { PORT: String(port), LIVE_HOST: '127.0.0.1', PUBLIC_URL: `http://127.0.0.1:${port}` };
  await using([startParlor(undefined, { settings })], async (rig) => {
    await manyGames(rig);
    await manyWatchers(rig.discord);
    report('  the peak of memory', `${Math.round((await rig.usage()).peakMb)} MB`);
  });
}
