import type { Shards } from '../bot/shards.js';
import type { LiveHandler } from '../live/handler.js';
import { startLiveServer } from '../live/server.js';
import { exceptShards } from '../live/shards.js';
import type { Settings } from '../settings.js';
import type { LifeCycle } from './life-cycle.js';
import { type Checkup, startMonitor } from './monitor.js';

/** The ways in from outside. A shard's process has its own, as the supervisor holds the host's ports. */
export interface Doors {
  openMonitor(checkAll: () => Promise<readonly Checkup[]>): unknown;
  openLive(handler: LiveHandler): unknown;
}

/** METRICS_PORT and PORT. */
export function hostDoors(settings: Settings, { count, first, last }: Shards, life: LifeCycle): Doors {
  // A shard beyond the count is from an older link, which the handler explains.
  const isElsewhere = (shard: number): boolean => shard < first || (last < shard && shard < count);
  return {
    openMonitor: (checkAll) => startMonitor(settings, life, checkAll),
    async openLive(handler) {
      const { port, close } = await startLiveServer(exceptShards(isElsewhere, handler), settings.port, settings.host);
      life.onStop(close);
      life.log.info({ port }, 'Serving the live cat page');
    },
  };
}
