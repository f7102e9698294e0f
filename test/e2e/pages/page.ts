import { once } from 'node:events';
import { onTestFinished, vi } from 'vitest';
import { WebSocket } from 'ws';
import { addressFor } from '../../support/pages.js';

const socketUrl = (address: string) => new URL('socket', address).href.replace(/^http/, 'ws');

export const soon = (check) => vi.waitUntil(check, { interval: 2, timeout: 10_000 });

/** A socket to a page's server, which has said nothing yet. */
export async function connect(address: string, options = {}) {
  const socket = new WebSocket(socketUrl(address), options);
  const heard = [];
  socket.on('message', (data) => heard.push(JSON.parse(String(data))));
  onTestFinished(() => socket.terminate());
  const closed = new Promise((resolve) => socket.on('close', resolve));
  await once(socket, 'open');
  return { socket, heard, closed, say: (message) => socket.send(JSON.stringify(message)) };
}

/** Speaks to the server as a board's page does. It resolves once it is shown a table, or turned away. */
export async function openPage(address: string, options = {}) {
  const { socket, heard, closed, say } = await connect(address, options);
  say({ kind: 'hello', token: new URL(address).hash.slice(1), locale: 'en-US' });
  await Promise.race([once(socket, 'message'), closed]);
  let requests = 0;
  const page = {
    ...{ address, socket, heard, closed, say },
    get snapshot() {
      return heard.findLast(({ kind }) => kind === 'snapshot')?.snapshot;
    },
    async send(request, more = {}) {
      const [number, { id, revision }] = [++requests, page.snapshot.view];
      say({ kind: 'request', number, table: id, seen: revision, isRepeat: false, request, ...more });
      return (await soon(() => heard.find((message) => message.number === number))).reply;
    },
    play: (play, more = {}) => page.send({ kind: 'play', play }, more),
    /** Presses a control of the panel, or of a reply's note. */
    press: (label: string, values = undefined, panel = page.snapshot.panel) =>
      page.send({ kind: 'press', id: panel.rows.flat().find((each) => each.label === label).id, values }),
    shows: (check) => soon(() => check(page.snapshot)),
    /** Why the server hung up for good. */
    ended: () => closed.then(() => heard.find(({ kind }) => kind === 'end')?.why),
  };
  return page;
}

export const pageOf = async (actor, options = {}) => openPage(await addressFor(actor), options);

/** The pages take turns to play these moves. */
export async function playOn(pages, moves: string[]) {
  for (const [index, move] of moves.entries()) {
    const page = pages[index % pages.length];
    await page.shows(({ own, turn }) => own.includes(turn));
    const { refusal } = await page.play(move);
    if (refusal) throw new Error(`${move}: ${refusal.text}`);
  }
}
