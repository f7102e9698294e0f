import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import type { Bot, Observer } from '../bot/bot.js';
import type { Store } from '../store/open.js';

/** A process's metrics, in a form that can be sent to another and merged there. */
export type Samples = Awaited<ReturnType<Registry['getMetricsAsJSON']>>;

export interface Metrics {
  readonly onInteraction: Observer['onInteraction'];
  watch(bot: Bot): void;
  collect(isStoreUp: boolean): Promise<Samples>;
}

export function createMetrics(store: Store, shard: number): Metrics {
  const registry = new Registry();
  const registers = [registry];
  registry.setDefaultLabels({ shard });
  collectDefaultMetrics({ register: registry });

  const counter = (name: string, help: string, labelNames: string[] = []): Counter =>
    new Counter({ name, help, labelNames, registers });
  const gauge = (name: string, help: string): Gauge => new Gauge({ name, help, registers });

  const interactions = counter('parlor_interactions_total', 'Interactions, by how they ended', ['command', 'outcome']);
  const responses = counter('parlor_discord_responses_total', "Responses of Discord's API", ['status']);
  const drops = counter('parlor_gateway_drops_total', 'Times that a gateway connection dropped');
  const gatewayUp = gauge('parlor_gateway_up', '1 while every shard of the process is connected');
  const storeUp = gauge('parlor_store_up', '1 while the store answers');
  const inFlight = gauge('parlor_interactions_in_flight', 'Interactions being handled');
  const waiting = gauge('parlor_store_waiting', "Requests that wait for a key's lock");
  const durations = new Histogram({
    name: 'parlor_interaction_duration_seconds',
    help: "From an interaction's arrival to the end of its work",
    labelNames: ['command'],
    buckets: [0.01, 0.05, 0.1, 0.25, 0.5, 1, 2, 3, 10],
    registers,
  });
  let watched: Bot | undefined;

  return {
    onInteraction(command, outcome, seconds) {
      interactions.inc({ command, outcome });
      durations.observe({ command }, seconds);
    },
    watch(bot) {
      watched = bot;
      bot.client.on('shardReconnecting', () => drops.inc());
      bot.client.rest.on('response', (_request, { status }) => responses.inc({ status }));
    },
    collect(isStoreUp) {
      gatewayUp.set(watched?.isConnected() ? 1 : 0);
      storeUp.set(isStoreUp ? 1 : 0);
      inFlight.set(watched?.inFlight() ?? 0);
      waiting.set(store.waiting);
      return registry.getMetricsAsJSON();
    },
  };
}
