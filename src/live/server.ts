import { createServer, type RequestListener } from 'node:http';
import type { Duplex } from 'node:stream';
import { SECOND } from '../clock.js';
import { listen } from '../http.js';
import { OperatorError } from '../operator-error.js';
import { type LiveHandler, refuseUpgrade } from './handler.js';
import { addEvictingOldest, MOST_UNADMITTED, REQUEST_TIME } from './limits.js';

const CLOSING_TIME = 3 * SECOND;

export interface LiveServer {
  readonly port: number;
  /** Lets the requests under way finish, and hangs up the sockets. */
  close(): Promise<void>;
}

/** Listens for the requests of the games' pages. */
export async function startLiveServer(
  handler: RequestListener & Pick<LiveHandler, 'upgrade'>,
  port: number,
  host?: string,
): Promise<LiveServer> {
  const limits = { headersTimeout: REQUEST_TIME, requestTimeout: REQUEST_TIME, connectionsCheckingInterval: SECOND };
  const server = createServer(limits, handler);
  // Connections that are held open must not keep a newcomer out, so the one that has asked nothing for longest goes.
  const plain = new Set<Duplex>();
  const upgraded = new Set<Duplex>();
  server.on('connection', (connection) => {
    addEvictingOldest(plain, connection, MOST_UNADMITTED)?.destroy();
    connection.on('close', () => plain.delete(connection) || upgraded.delete(connection));
  });
  server.on('request', ({ socket }) => plain.delete(socket) && plain.add(socket));
  server.on('upgrade', (request, connection, head) => {
    plain.delete(connection);
    upgraded.add(connection);
    if (handler.upgrade) handler.upgrade(request, connection, head);
    else refuseUpgrade(connection, 404);
  });
  const actualPort = await listen(server, port, host).catch((error: NodeJS.ErrnoException) => {
    throw new OperatorError(`Parlor cannot listen on port ${port} (${error.code}). Check PORT and LIVE_HOST.`);
  });
  return {
    port: actualPort,
    async close() {
      for (const connection of upgraded) connection.destroy();
      const deadline = setTimeout(() => server.closeAllConnections(), CLOSING_TIME);
      await new Promise((resolve) => server.close(resolve));
      clearTimeout(deadline);
    },
  };
}
