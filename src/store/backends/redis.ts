import KeyvRedis, { createClient, type RedisClientType } from '@keyv/redis';
import { SECOND } from '../../clock.js';
import { PAGE_SIZE, throughKeyv } from '../backend.js';
import { StoreError } from '../documents.js';
import { type Connection, type Dial, hasClaimant } from './connection.js';
import { clientOptions, KEY_PREFIX, NAMESPACE } from './redis-client.js';

const FIRST_CURSOR = '0';
const SAFE_CONFIGURATION = { appendonly: 'yes', appendfsync: 'always', 'maxmemory-policy': 'noeviction' };

export function dialRedis(url: string): Dial {
  return (name, _isWriter, onLost) => {
    const client: RedisClientType = createClient(clientOptions(url, name));
    client.on('error', onLost);
    const values = throughKeyv(new KeyvRedis(client, { throwOnErrors: true }), NAMESPACE);

    // An error on a connection that still stands is Redis's own refusal.
    const doubt = (cause: unknown): never => {
      throw client.isReady ? cause : new StoreError('uncertain', 'Redis went away during a write', { cause });
    };

    const connection: Connection = {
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
      // XX writes only a key that exists, and this one never does, but Redis refuses it as it would any write.
      probe: async (size) => void (await client.sendCommand(['SET', `${KEY_PREFIX}_probe`, ' '.repeat(size), 'XX'])),
      async snapshot(folder) {
        const { redisSnapshot } = await import('./redis-snapshot.js');
        const source = {
          url,
          keys: connection.keys,
          values: (keys: string[]) => client.mGet(keys.map((key) => KEY_PREFIX + key)),
          isInUse: async () => hasClaimant(await connection.peers()),
        };
        return redisSnapshot(source, folder);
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
    return connection;
  };
}
