import { createClient } from '@keyv/redis';
import { OperatorError } from '../../operator-error.js';
import { timely } from './connection.js';
import { clientOptions, KEY_PREFIX } from './redis-client.js';

const NOT_OFFERED = /^(ERR|NOPERM|NOPROTO) /;

export interface ChangeFeed {
  /** Resolves once every write that Redis took before this call has been told. */
  caughtUp(): Promise<void>;
  close(): void;
}

/**
 * Has Redis tell of each of Parlor's keys that anyone writes or deletes. That costs it no memory for each key.
 * There is no feed if Redis is older than 6, or does not allow this user CLIENT TRACKING.
 */
export async function followChanges(url: string, onChange: (key: string) => void): Promise<ChangeFeed | undefined> {
  const client = createClient({ ...clientOptions(url, 'parlor:reader'), RESP: 3, emitInvalidate: true });
  let isFlushed = false;
  // A lost connection fails the next `caughtUp`.
  client.on('error', () => {});
  client.on('invalidate', (key: Buffer | string | null) => {
    if (key === null) isFlushed = true;
    else onChange(String(key).slice(KEY_PREFIX.length));
  });
  const close = (): void => {
    if (client.isOpen) client.destroy();
  };
  try {
    await timely(client.connect());
    // The client has asked only for the keys that it reads itself.
    await timely(client.sendCommand(['CLIENT', 'TRACKING', 'OFF']));
    await timely(client.sendCommand(['CLIENT', 'TRACKING', 'ON', 'BCAST', 'PREFIX', KEY_PREFIX]));
  } catch (error) {
    close();
    if (error instanceof Error && NOT_OFFERED.test(error.message)) return undefined;
    throw error;
  }
  return {
    close,
    async caughtUp() {
      // Redis sends its notices before it reads further commands, so this answer follows them.
      await timely(client.ping());
      if (isFlushed) throw new OperatorError('A database of this Redis was flushed during the backup. Run it again.');
    },
  };
}
