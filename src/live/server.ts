import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import { SECOND } from '../clock.js';
import { OperatorError } from '../operator-error.js';

const REQUEST_TIME = 10 * SECOND;
const MOST_CONNECTIONS = 2000;
const CLOSING_TIME = 3 * SECOND;

export interface LiveServer {
  readonly port: number;
  /** Lets the requests under way finish. */
  close(): Promise<void>;
}

/** Listens for the live page's requests. With no host, it listens on every interface. */
export async function startLiveServer(handler: RequestListener, port: number, host?: string): Promise<LiveServer> {
  const limits = { headersTimeout: REQUEST_TIME, requestTimeout: REQUEST_TIME, connectionsCheckingInterval: SECOND };
  const server = createServer(limits, handler);
  server.maxConnections = MOST_CONNECTIONS;
  await once(server.listen(port, host), 'listening').catch((error: NodeJS.ErrnoException) => {
    throw new OperatorError(`Parlor cannot listen on port ${port} (${error.code}). Check PORT and LIVE_HOST.`);
  });
  const address = server.address();
  return {
    port: address && typeof address === 'object' ? address.port : port,
    async close() {
      const impatience = setTimeout(() => server.closeAllConnections(), CLOSING_TIME);
      await new Promise((resolve) => server.close(resolve));
      clearTimeout(impatience);
    },
  };
}
