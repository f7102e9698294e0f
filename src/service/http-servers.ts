import type { Shards } from '../bot/shards.js';
import { sendText } from '../http.js';
import { type LiveHandler, refuseUpgrade, type Upgrade } from '../live/handler.js';
import { startLiveServer } from '../live/server.js';
import { exceptShards } from '../live/shards.js';
import { OperatorError } from '../operator-error.js';
import { DEFAULT_PORT, type Settings } from '../settings.js';
import type { LifeCycle } from './life-cycle.js';
import { type CheckAll, startMonitor } from './monitor.js';
import { statusPages } from './status.js';

/** Where a bot serves its health check and its pages. That differs for a whole host, a shard and the playground. */
export interface HttpServers {
  openMonitor(checkAll: CheckAll): unknown;
  /** `prefixes` are the paths that it has pages under. */
  openLive(handler: LiveHandler, prefixes?: readonly string[]): unknown;
}

/** What PORT answers with. A start fills it in as it gets there. */
export interface PublicPort {
  checkAll: CheckAll;
  pages?: LiveHandler;
}

/** Opens PORT if it or PUBLIC_URL is set. That comes first in a start, as a platform ends a service that opens no port. */
export async function openPublicPort(settings: Settings, life: LifeCycle, greeting?: string): Promise<PublicPort> {
  const { port, host, publicUrl } = settings;
  const served: PublicPort = { checkAll: async () => [{ problems: ['starting'], samples: [] }] };
  if (port === undefined && !publicUrl) return served;
  const answerStatus = statusPages(() => served.checkAll(), greeting);
  const handler: LiveHandler = async (request, response) => {
    if (answerStatus(request, response)) return;
    if (served.pages) return served.pages(request, response);
    return publicUrl ? sendText(response, 503, 'Parlor is starting.') : sendText(response, 404, 'Not found.');
  };
  const upgrade: Upgrade = (request, connection, head) =>
    served.pages?.upgrade ? served.pages.upgrade(request, connection, head) : refuseUpgrade(connection, 503);
  try {
    const server = await startLiveServer(Object.assign(handler, { upgrade }), port ?? DEFAULT_PORT, host);
    life.onStop(server.close);
    life.log.info({ port: server.port }, 'Listening on PORT');
  } catch (error) {
    if (publicUrl || !(error instanceof OperatorError)) throw error;
    // No player needs the port, and PORT may be meant for the playground or for another program.
    life.log.warn(`${error.message} The bot runs without it.`);
  }
  return served;
}

/** METRICS_PORT, and what PORT serves once the shards are known. */
export function hostServers(settings: Settings, shards: Shards, life: LifeCycle, served: PublicPort): HttpServers {
  const { count, first, last } = shards;
  // A shard beyond the count is from an older link, which the handler explains.
  const isElsewhere = (shard: number): boolean => shard < first || (last < shard && shard < count);
  return {
    openMonitor(checkAll) {
      served.checkAll = checkAll;
      return startMonitor(settings, life, checkAll);
    },
    openLive(handler) {
      served.pages = exceptShards(isElsewhere, handler);
    },
  };
}
