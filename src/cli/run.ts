import { ACTIVITY_PREFIXES, activitySite, withActivity } from '../activity/handler.js';
import { type Bot, startBot } from '../bot/bot.js';
import type { Shards } from '../bot/shards.js';
import { SECOND, systemClock } from '../clock.js';
import { loadGames } from '../commands/load-games.js';
import { createServices } from '../commands/services.js';
import { within } from '../deadline.js';
import { liveHandler } from '../live/handler.js';
import { tuneGarbageCollection } from '../service/garbage-collection.js';
import type { HttpServers } from '../service/http-servers.js';
import type { LifeCycle } from '../service/life-cycle.js';
import { createMetrics } from '../service/metrics.js';
import type { Identity } from '../service/shard-messages.js';
import type { Settings } from '../settings.js';
import { openStore, type Store } from '../store/open.js';
import { storeProblem } from '../store/trouble.js';
import { secureRandom } from '../tables/context.js';

export type BotSettings = Settings & { readonly token: string };

const PING_TIMEOUT = 2 * SECOND;

function troubleOf(store: Store): Promise<string | undefined> {
  return within(PING_TIMEOUT, store.ping(), () => new Error('No answer')).then(() => undefined, storeProblem);
}

/** Opens the store and runs these shards in this process, until it stops. */
export async function runBot(
  settings: BotSettings,
  shards: Shards,
  life: LifeCycle,
  servers: HttpServers,
): Promise<Identity> {
  tuneGarbageCollection();
  const { log, stop } = life;
  const { storeUrl: url, storeKey: key, publicUrl, clientSecret, metricsPort } = settings;
  const games = await loadGames(settings.games);
  const documents = await openStore({ url, key, log, claim: shards, onDisplaced: stop });
  life.onStop(() => documents.close());
  const site = publicUrl ? { publicUrl, shards: shards.count, ...(clientSecret && activitySite()) } : undefined;
  const services = createServices({ documents, games, log, site, clock: systemClock, random: secureRandom });
  const live = site && liveHandler(services);
  const metrics = metricsPort === undefined ? undefined : createMetrics(documents, shards.first);
  let bot: Bot | undefined;
  let onLoggedIn: ((applicationId: string) => void) | undefined;
  const id = new Promise<string>((resolve) => {
    onLoggedIn = resolve;
  });

  await servers.openMonitor(async () => {
    const trouble = await troubleOf(documents);
    return [{ problems: problemsOf(bot, trouble, life), samples: (await metrics?.collect(!trouble)) ?? [] }];
  });
  if (live) {
    const handler = clientSecret ? withActivity(live, services, { ...settings, clientSecret, id }, shards) : live;
    await servers.openLive(handler, [...[...live.pages.keys()].map((name) => `/${name}/`), ...ACTIVITY_PREFIXES]);
  }

  const observer = { onInteraction: metrics?.onInteraction, onClosedForGood: stop };
  bot = await startBot({ ...settings, shards }, services, observer);
  life.onStop(bot.stop);
  if (live) life.onStop(live.close);
  onLoggedIn?.(bot.client.application.id);
  metrics?.watch(bot);
  return { tag: bot.client.user.tag, applicationId: bot.client.application.id };
}

function problemsOf(bot: Bot | undefined, storeTrouble: string | undefined, { isStopping }: LifeCycle): string[] {
  if (isStopping) return ['stopping'];
  if (!bot) return ['starting'];
  return [...(bot.isConnected() ? [] : ['the gateway is down']), ...(storeTrouble ? [storeTrouble] : [])];
}
