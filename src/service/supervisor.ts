import { setTimeout as sleep } from 'node:timers/promises';
import { ShardingManager } from 'discord.js';
import { fetchGatewayInfo, waitForDiscord } from '../bot/gateway.js';
import { type Shards, shardIds } from '../bot/shards.js';
import { SECOND } from '../clock.js';
import { forwardToShards } from '../live/shards.js';
import { packagePath } from '../paths.js';
import type { Settings } from '../settings.js';
import type { HttpServers } from './http-servers.js';
import type { LifeCycle } from './life-cycle.js';
import { type Identity, SETTINGS_VARIABLE } from './shard-messages.js';
import { ShardProcess } from './shard-process.js';

const IDENTIFY_INTERVAL = 5 * SECOND;

/** Runs each shard in a process of its own, and holds this host's ports for them. Resolves once all are ready. */
export async function superviseShards(
  settings: Settings & { readonly token: string },
  shards: Shards,
  life: LifeCycle,
  servers: HttpServers,
): Promise<Identity> {
  const { session_start_limit } = await waitForDiscord(life.log, () => fetchGatewayInfo(settings));
  const manager = new ShardingManager(packagePath('dist/cli/shard.js'), {
    token: settings.token,
    totalShards: shards.count,
    shardList: shardIds(shards),
    // It would respawn without limit, even after Discord has closed the gateway for good.
    respawn: false,
  });
  // So that a shard that is started again does not pick up a changed .env.
  process.env[SETTINGS_VARIABLE] = JSON.stringify(settings);
  const processes = shardIds(shards).map((id) => new ShardProcess(manager.createShard(id), life));
  life.onStop(() => {
    for (const shard of processes) shard.ask({ kind: 'stop' });
  });
  await servers.openMonitor(() => Promise.all(processes.map((shard) => shard.check())));
  // Any shard can refuse a path that names none of ours.
  const portOf = (id: number | undefined): number | undefined =>
    (processes.find((shard) => shard.id === id) ?? processes[0])?.livePort;
  if (settings.publicUrl) await servers.openLive(forwardToShards(portOf));
  return startInWaves(processes, session_start_limit.max_concurrency);
}

/** Discord lets `size` shards identify every 5 seconds. */
async function startInWaves(processes: readonly ShardProcess[], size: number): Promise<Identity> {
  const wave = processes.slice(0, size).map((shard) => shard.start());
  await Promise.all(wave);
  if (processes.length <= size) return Promise.race(wave);
  await sleep(IDENTIFY_INTERVAL);
  return startInWaves(processes.slice(size), size);
}
