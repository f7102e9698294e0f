import { once } from 'node:events';
import { connect, createServer, type Socket } from 'node:net';
import { onTestFinished } from 'vitest';

/** A network between a test's client and a test's server, which can fail as real ones do. */
export async function startRelay(serverUrl: string, { isMute = false } = {}) {
  const links: { near: Socket; far: Socket }[] = [];
  let isCut = false;
  const relay = createServer((near) => {
    if (isCut) return near.destroy();
    const far = connect(Number(new URL(serverUrl).port), '127.0.0.1');
    links.push({ near, far });
    for (const socket of [near, far]) socket.on('error', () => {});
    if (!isMute) near.pipe(far).pipe(near);
  }).listen(0, '127.0.0.1');
  await once(relay, 'listening');
  const reset = () => {
    relay.close();
    for (const { near, far } of links) for (const socket of [near, far]) socket.destroy();
  };
  onTestFinished(reset);

  return {
    url: Object.assign(new URL(serverUrl), { port: relay.address().port }).href,
    /** Ends every connection, for good. */
    reset,
    /** Nothing passes any more and neither end is told. The result delivers what the client sent meanwhile. */
    cut() {
      isCut = true;
      const held: (() => void)[] = [];
      for (const { near, far } of links) {
        far.unpipe(near).resume();
        near.unpipe(far);
        near.on('data', (bytes) => held.push(() => far.write(bytes))).resume();
      }
      return () => {
        for (const deliver of held) deliver();
      };
    },
    /** New connections pass again. */
    mend() {
      isCut = false;
    },
  };
}
