import type { Shards } from '../bot/shards.js';
import type { LiveHandler } from '../live/handler.js';
import { startLiveServer } from '../live/server.js';
import { exceptShards } from '../live/shards.js';
import type { Settings } from '../settings.js';
import type { LifeCycle } from './life-cycle.js';
import { type Checkup, startMonitor } from './monitor.js';

/** The monitor and the live page. A shard's process has its own, as the supervisor holds the host's ports. */
export interface HttpServers {
  openMonitor(checkAll: () => Promise<readonly Checkup[]>): unknown;
  /** `prefixes` are the paths that it has pages under. */
  openLive(handler: LiveHandler, prefixes?: readonly string[]): unknown;
}

/** METRICS_PORT and PORT. */
export function hostServers(settings: Settings, { count, first, last }: Shards, life: LifeCycle): HttpServers {
  // A shard beyond the count is from an older link, which the handler explains.
  const isElsewhere = (shard: number): boolean => shard < first || (last < shard && shard < count);
  return {
    openMonitor: (checkAll) => startMonitor(settings, life, checkAll),
    async openLive(handler) {
      const { port, close } = await startLiveServer(exceptShards(isElsewhere, handler), settings.port, settings.host);
      life.onStop(close);
      life.log.info({ port }, "Serving the games' pages");
    },
  };
}
