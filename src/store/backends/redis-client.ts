import { TIMING } from './connection.js';
import { redisTls } from './tls.js';

export const NAMESPACE = 'parlor';
export const KEY_PREFIX = `${NAMESPACE}::`;

export interface ClientOptions {
  readonly url: string;
  readonly name: string;
  readonly disableOfflineQueue: true;
  readonly socket: { readonly reconnectStrategy: false; readonly connectTimeout: number };
}

/** For a client that never reconnects, and keeps no call for later. */
export function clientOptions(url: string, name: string): ClientOptions {
  const socket = { reconnectStrategy: false, connectTimeout: TIMING.connect, ...redisTls(url) } as const;
  return { url, name, disableOfflineQueue: true, socket };
}
