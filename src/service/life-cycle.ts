import { setTimeout as sleep } from 'node:timers/promises';
import { SECOND } from '../clock.js';
import { hideCredentials, type Log } from '../log.js';
import { OperatorError } from '../operator-error.js';

const STOP_DEADLINE = 25 * SECOND;
/** A start may be answering moves already, but may also be waiting for Discord for ever. */
const START_GRACE = 2 * SECOND;

export interface LifeCycle {
  readonly log: Log;
  readonly isStopping: boolean;
  /** What started last is closed first. */
  onStop(close: () => unknown): void;
  /** Closes everything and ends the process: with code 1 if there is a failure. */
  stop(failure?: unknown): void;
}

export interface LifeCycleOptions {
  readonly log: Log;
  /** Shows an OperatorError's message, by default on standard error. */
  readonly explain?: (message: string, error: OperatorError) => unknown;
}

/** Runs a service until a signal or a failure stops it. */
export function runService(options: LifeCycleOptions, start: (life: LifeCycle) => Promise<void>): void {
  const { log, explain = (message) => console.error(message) } = options;
  const closers: (() => unknown)[] = [];
  let isStopping = false;

  function report(failure: unknown): void {
    const isFirst = process.exitCode !== 1;
    process.exitCode = 1;
    if (!(failure instanceof OperatorError)) log.fatal({ err: failure }, 'Parlor failed');
    else if (isFirst) explain(hideCredentials(failure.message), failure);
  }

  async function closeAll(): Promise<void> {
    await Promise.race([starting, sleep(START_GRACE)]);
    for (let close = closers.pop(); close; close = closers.pop()) await Promise.resolve().then(close).catch(report);
  }

  // A repeated signal changes nothing: npm and a terminal each pass on the same Ctrl-C.
  function stop(failure?: unknown): void {
    if (failure !== undefined) report(failure);
    if (isStopping) return;
    isStopping = true;
    if (failure === undefined) log.info('Stopping');
    const late = sleep(STOP_DEADLINE).then(() => report(new Error('Gave up waiting for the work in flight')));
    // Libraries leave sockets and timers behind, so the process would not end by itself.
    void Promise.race([Promise.resolve().then(closeAll), late]).then(() => process.exit());
  }

  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => stop());
  // Node would print all of an error's fields, and those of discord.js hold tokens and messages.
  process.on('uncaughtException', stop);
  process.on('unhandledRejection', (err) => log.error({ err }, 'A background task failed'));

  const starting = start({
    log,
    get isStopping() {
      return isStopping;
    },
    onStop: (close) => void closers.push(close),
    stop,
  }).catch((failure: unknown) => {
    if (!isStopping) stop(failure);
  });
}
