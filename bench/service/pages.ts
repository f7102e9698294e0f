// How soon a move made on one page reaches the others, with a thousand open.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import pLimit from 'p-limit';
import { packagePath } from '../../src/paths.js';
import { type Actor, buttonsOf, channel, player, type StandIn } from '../../src/playground/index.js';
import type { Order, Timings } from './page-clients.js';
import { figure, report, spread } from './report.js';
import { type Rig, startParlor, using } from './rig.js';

const PAGES = 1000;
/** Each of 500 games then has a move every 10 seconds. */
const MOVES_A_SECOND = 50;
const MOVES = 1500;
const WATCHED_MOVES = 60;

async function addressFor(actor: Actor): Promise<string> {
  const { message } = await actor.command('play');
  return (message && buttonsOf(message)[0]?.url) ?? '';
}

/** A Felli challenge with pictures, in a channel of its own. Gives its players' addresses. */
async function openDuel(discord: StandIn, name: string): Promise<string[]> {
  const place = channel(name);
  const [host, guest] = [discord.actor(player(`Host ${name}`), place), discord.actor(player(`Guest ${name}`), place)];
  const { message } = await host.command('felli challenge');
  if (message) await guest.press(message, 'Accept');
  return Promise.all([addressFor(host), addressFor(guest)]);
}

function many<Made>(count: number, make: (index: number) => Promise<Made>): Promise<Made[]> {
  return pLimit(4).map(Array(count).keys(), make);
}

async function measure({ usage }: Rig, what: string, order: Order): Promise<void> {
  const clients = fork(packagePath('bench/service/page-clients.ts'));
  const failed = new AbortController();
  clients.once('exit', () => failed.abort()).send(order);
  await once(clients, 'message', failed);
  const before = await usage();
  const { other, last, ownDelay }: Timings = (await once(clients, 'message', failed))[0];
  const cpuMs = (await usage()).cpuMs - before.cpuMs;
  clients.kill();
  report(`${what}: the other player`, spread(other), '50 ms');
  report('  the last page at the table', spread(last));
  report("  the bot's CPU a move", `${(cpuMs / order.moves).toFixed(1)} ms`);
  report("  the pages' own delay", `99% within ${ownDelay.toFixed(0)} ms`);
}

async function manyGames(rig: Rig): Promise<void> {
  const tables = await many(PAGES / 2, (index) => openDuel(rig.discord, `table ${index}`));
  const order = { tables, moves: MOVES, movesASecond: MOVES_A_SECOND };
  await measure(rig, `${tables.length} games, ${MOVES_A_SECOND} moves a second`, order);
}

async function manyWatchers(rig: Rig): Promise<void> {
  const { discord } = rig;
  const players = await openDuel(discord, 'final');
  const watchers = await many(PAGES - 2, (index) =>
    addressFor(discord.actor(player(`Fan ${index}`), channel('final'))),
  );
  const order = { tables: [[...players, ...watchers]], moves: WATCHED_MOVES, movesASecond: 2 };
  await measure(rig, `1 game, ${figure(watchers.length)} watchers`, order);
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
    await manyWatchers(rig);
    report('  the peak of memory', `${Math.round((await rig.usage()).peakMb)} MB`);
  });
}
