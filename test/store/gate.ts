import { once } from 'node:events';
import { connect, createServer, type Socket } from 'node:net';
import { pipeline } from 'node:stream/promises';
import { onTestFinished } from 'vitest';

/** The URL of a way to a test's server, on which each request waits for `before`. If that throws, the way is cut. */
export async function gatedUrl(url: string, before: (request: string) => unknown) {
  const sockets: Socket[] = [];
  let turn = Promise.resolve();
  async function* hold(requests) {
    for await (const request of requests) {
      turn = turn.then(() => before(String(request)));
      await turn;
      yield request;
    }
  }
  const gate = createServer({ noDelay: true }, (near) => {
    const far = connect({ port: Number(new URL(url).port), host: '127.0.0.1', noDelay: true });
    sockets.push(near, far);
    pipeline(near, hold, far).catch(() => near.destroy());
    pipeline(far, near).catch(() => {});
  }).listen(0, '127.0.0.1');
  await once(gate, 'listening');
  onTestFinished(() => {
    gate.close();
    for (const socket of sockets) socket.destroy();
  });
  return Object.assign(new URL(url), { port: gate.address().port }).href;
}
