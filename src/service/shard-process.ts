import type { ChildProcess } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import type { Shard } from 'discord.js';
import { reconnectPause } from '../bot/gateway.js';
import { MINUTE, SECOND } from '../clock.js';
import { OperatorError } from '../operator-error.js';
import type { LifeCycle } from './life-cycle.js';
import type { HealthReport } from './monitor.js';
import type { Identity, ShardMessage, ShardRequest } from './shard-messages.js';

const CHECK_TIMEOUT = 3 * SECOND;
/** Each start uses one of the 1,000 sessions that Discord allows in a day. */
export const MAX_RESPAWNS = 3;
const RESPAWN_WINDOW = 10 * MINUTE;

/** One shard's process as the supervisor sees it. It is started again after a crash, but not without limit. */
export class ShardProcess {
  readonly #shard: Shard;
  readonly #life: LifeCycle;
  readonly #events = new EventEmitter();
  #crashes: number[] = [];
  #livePort: number | undefined;
  #stage: 'starting' | 'serving' | 'restarting' | 'restart-failed' = 'starting';
  /** In a row. */
  #failedRestarts = 0;

  constructor(shard: Shard, life: LifeCycle) {
    this.#shard = shard;
    this.#life = life;
    shard.on('message', (message: ShardMessage) => this.#receive(message));
    life.onStop(() => this.#ended());
  }

  get id(): number {
    return this.#shard.id;
  }

  get livePort(): number | undefined {
    return this.#livePort;
  }

  /** Resolves once it serves players. */
  async start(): Promise<Identity> {
    const ready = once(this.#events, 'ready');
    this.#spawn();
    const [identity] = await ready;
    return identity;
  }

  async check(): Promise<HealthReport> {
    const silent: HealthReport = { problems: ['no answer'], samples: [] };
    const report: HealthReport = this.ask({ kind: 'check' })
      ? await once(this.#events, 'report', { signal: AbortSignal.timeout(CHECK_TIMEOUT) }).then(
          ([answer]) => answer,
          () => silent,
        )
      : { ...silent, problems: ['not running'] };
    return { ...report, problems: report.problems.map((problem) => `shard ${this.id}: ${problem}`) };
  }

  /** False if it is not running. */
  ask(request: ShardRequest): boolean {
    const child = this.#shard.process;
    if (!child?.connected) return false;
    child.send(request, () => {});
    return true;
  }

  #spawn(): void {
    if (this.#life.isStopping) return;
    // With no time limit: our own message says when it is ready.
    this.#shard.spawn(-1).catch(this.#life.stop);
    const child = this.#shard.process;
    // Not on exit, when its last messages may still be on their way.
    child?.once('close', () => this.#afterEnd(child));
  }

  #receive(message: ShardMessage): void {
    if (message.kind === 'ready') {
      this.#stage = 'serving';
      this.#failedRestarts = 0;
      this.#events.emit('ready', message.identity);
    }
    if (message.kind === 'reports') this.#events.emit('report', ...message.reports);
    if (message.kind === 'live') this.#livePort = message.port;
    if (message.kind === 'refused') this.#refused(message.message, message.isFinal);
  }

  /** These settings have worked, so a failed restart means an outage of Discord or the store. It stops no other shard. */
  #refused(reason: string, isFinal: boolean): void {
    if (isFinal || this.#stage !== 'restarting') {
      this.#life.stop(new OperatorError(reason));
      return;
    }
    this.#stage = 'restart-failed';
    this.#life.log.error({ shard: this.id, reason }, 'A shard cannot start again yet');
  }

  #afterEnd({ exitCode, signalCode }: ChildProcess): void {
    const { log, isStopping, stop } = this.#life;
    this.#livePort = undefined;
    if (isStopping) {
      if (exitCode) stop(new OperatorError(`Shard ${this.id} did not stop cleanly. The log says why.`));
      return;
    }
    if (this.#stage === 'restart-failed') {
      this.#stage = 'restarting';
      setTimeout(() => this.#spawn(), reconnectPause(this.#failedRestarts++));
      return;
    }
    if (this.#stage === 'serving') this.#stage = 'restarting';
    const now = performance.now();
    this.#crashes = [...this.#crashes.filter((time) => now - time < RESPAWN_WINDOW), now];
    log.error({ shard: this.id, exitCode, signal: signalCode }, 'A shard ended');
    if (this.#crashes.length > MAX_RESPAWNS)
      stop(new OperatorError(`Shard ${this.id} keeps ending. The log says why.`));
    else setTimeout(() => this.#spawn(), SECOND);
  }

  async #ended(): Promise<void> {
    const child = this.#shard.process;
    if (child) await once(child, 'close');
  }
}
