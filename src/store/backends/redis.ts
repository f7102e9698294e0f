import KeyvRedis, { createClient, type RedisClientType } from '@keyv/redis';
import { SECOND } from '../../clock.js';
import { PAGE_SIZE, throughKeyv } from '../backend.js';
import { StoreError } from '../documents.js';
import { type Dial, TIMING } from './connection.js';

const NAMESPACE = 'parlor';
const KEY_PREFIX = `${NAMESPACE}::`;
const FIRST_CURSOR = '0';
const SAFE_CONFIGURATION = { appendonly: 'yes', appendfsync: 'always', 'maxmemory-policy': 'noeviction' };

export function dialRedis(url: string): Dial {
  return (name, onLost) => {
    const client: RedisClientType = createClient({
      url,
      name,
      disableOfflineQueue: true,
      socket: { reconnectStrategy: false, connectTimeout: TIMING.connect },
    });
    client.on('error', onLost);
    const values = throughKeyv(new KeyvRedis(client, { throwOnErrors: true }), NAMESPACE);

    // An error on a connection that still stands is Redis's own refusal.
    const doubt = (cause: unknown): never => {
      throw client.isReady ? cause : new StoreError('uncertain', 'Redis went away during a write', { cause });
    };

    return {
      ready: client.connect().then(() => {}),
      get: values.get,
      set: (key, text) => values.set(key, text).catch(doubt),
      delete: (key) => values.delete(key).catch(doubt),
      async keys(prefix, cursor = FIRST_CURSOR) {
        const pattern = `${KEY_PREFIX}${prefix.replace(/[\\*?[\]]/g, '\\$&')}*`;
        const page = await client.scan(cursor, { MATCH: pattern, COUNT: PAGE_SIZE });
        return {
          keys: page.keys.map((key) => key.slice(KEY_PREFIX.length)),
          next: page.cursor === FIRST_CURSOR ? undefined : page.cursor,
        };
      },
      async peers() {
        const database = client.options?.database ?? 0;
        const peers = (await client.clientList()).filter(({ db }) => db === database);
        return peers.map(({ id, name, idle }) => ({ id, name, idle: idle * SECOND }));
      },
      evict: async ({ id }) => void (await client.sendCommand(['CLIENT', 'KILL', 'ID', String(id)])),
      async risks() {
        const risks: string[] = [];
        for (const [setting, safe] of Object.entries(SAFE_CONFIGURATION)) {
          const actual = (await client.configGet(setting))[setting];
          if (actual !== safe) risks.push(`Redis can lose moves with "${setting} ${actual}": set it to ${safe}`);
        }
        return risks;
      },
      async close() {
        if (client.isOpen) client.destroy();
      },
    };
  };
}
