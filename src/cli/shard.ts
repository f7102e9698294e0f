// The program of one shard's process. Only the supervisor starts it.

import { ShutOutError } from '../bot/gateway.js';
import { startLiveServer } from '../live/server.js';
import { createLog } from '../log.js';
import type { HttpServers } from '../service/http-servers.js';
import { type LifeCycle, runService } from '../service/life-cycle.js';
import { SETTINGS_VARIABLE, type ShardMessage, type ShardRequest } from '../service/shard-messages.js';
import { type BotSettings, runBot } from './run.js';

const settings: BotSettings = JSON.parse(process.env[SETTINGS_VARIABLE] ?? '');
const id = Number(process.env.SHARDS);
const shards = { count: Number(process.env.SHARD_COUNT), first: id, last: id };

function tell(message: ShardMessage): void {
  process.send?.(message);
}

function onRequest(kind: ShardRequest['kind'], answer: () => unknown): void {
  process.on('message', (request: ShardRequest) => request.kind === kind && answer());
}

/** A clean stop would wait for the work in flight, and keep the next start out. No move that a player has seen is lost. */
function dieWithSupervisor(): void {
  process.kill(process.pid, 'SIGKILL');
}

function shardServers(life: LifeCycle): HttpServers {
  return {
    openMonitor: (check) => onRequest('check', async () => tell({ kind: 'reports', reports: await check() })),
    async openLive(handler) {
      const { port, close } = await startLiveServer(handler, 0, '127.0.0.1');
      life.onStop(close);
      tell({ kind: 'live', port });
    },
  };
}

const log = createLog(settings.logLevel).child({ shard: id });
const explain = (message: string, error: Error): void =>
  tell({ kind: 'refused', message, isFinal: error instanceof ShutOutError });
runService({ log, explain }, async (life) => {
  onRequest('stop', () => life.stop());
  process.on('disconnect', dieWithSupervisor).on('error', dieWithSupervisor);
  if (!process.connected) return dieWithSupervisor();
  tell({ kind: 'ready', identity: await runBot(settings, shards, life, shardServers(life)) });
  log.info('The shard is ready');
});
