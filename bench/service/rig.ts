import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { SECOND } from '../../src/clock.js';
import { packagePath } from '../../src/paths.js';
import { type Call, type Channel, type StandIn, startStandIn } from '../../src/playground/index.js';

const moduleOf = (source: string): string => `data:text/javascript,${encodeURIComponent(source)}`;

/** Loaded into the measured process, so that it reports on itself: all its threads, user and system time. */
const PROBE = moduleOf(`
  process.on('message', () =>
    process.send({ ...process.resourceUsage(), rss: process.memoryUsage.rss(), keysRead: [...(globalThis.keysRead ?? [])] }));
  process.channel?.unref();`);

/** Also loaded into it, if the keys that it reads are wanted. */
const READS_PROBE = moduleOf(`
  import { DocumentStore } from ${JSON.stringify(pathToFileURL(packagePath('dist/store/document-store.js')))};
  globalThis.keysRead = new Set();
  for (const name of ['read', 'locked']) {
    const method = DocumentStore.prototype[name];
    DocumentStore.prototype[name] = function (kind, id, work) {
      keysRead.add(kind.name + ':' + id);
      return method.call(this, kind, id, work);
    };
  }`);

/** For measuring what a bot does by itself, from its start. */
export interface Watch {
  /** They exist before anyone has played in them. */
  readonly channels?: readonly Channel[];
  readonly countsReads?: boolean;
  readonly settings?: Readonly<Record<string, string>>;
  onCall?(call: Call): void;
}

export interface Usage {
  readonly cpuMs: number;
  readonly rssMb: number;
  readonly peakMb: number;
  /** Empty without `countsReads`. */
  readonly keysRead: readonly string[];
}

/** A bot in a process of its own, and the stand-in that drives it from this one. */
export interface Rig {
  readonly discord: StandIn;
  /** When the process was started, and when it said that it runs, by `performance.now()`. */
  readonly launchedAt: number;
  readonly readyAt: number;
  usage(): Promise<Usage>;
  close(): Promise<void>;
}

/** On Linux, a child's `maxRSS` starts at the size of the process that forked it. */
function ownPeakKb(pid: number | undefined): number | undefined {
  if (process.platform !== 'linux') return undefined;
  return Number(readFileSync(`/proc/${pid}/status`, 'utf8').match(/VmHWM:\s*(\d+)/)?.[1]);
}

async function startRig(
  program: string,
  args: string[],
  flags: string[],
  fill?: (file: string) => Promise<void>,
  { channels = [], countsReads, settings, onCall = () => {} }: Watch = {},
): Promise<Rig> {
  const folder = mkdtempSync(join(tmpdir(), 'parlor-bench-'));
  const file = join(folder, 'parlor.sqlite');
  await fill?.(file);
  const discord = await startStandIn({ recordCalls: false, onCall });
  for (const channel of channels) discord.channels.add(channel);
  const env = {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => name.startsWith('MALLOC_'))),
    DISCORD_TOKEN: discord.token,
    DISCORD_API_URL: discord.apiUrl,
    STORE_URL: `sqlite://${file}`,
    LOG_LEVEL: 'warn',
    ...settings,
  };
  const execArgv = ['--import', PROBE, ...(countsReads ? ['--import', READS_PROBE] : []), ...flags];
  const launchedAt = performance.now();
  const child = fork(program, args, { cwd: folder, env, execArgv, stdio: ['ignore', 'inherit', 'pipe', 'ipc'] });
  const exited = once(child, 'exit');
  await new Promise<void>((isRunning, reject) => {
    let said = '';
    child.stderr?.on('data', (text: Buffer) => {
      said += text;
      if (said.includes('is running')) isRunning();
    });
    child.once('exit', () => reject(new Error(said)));
  });
  return {
    discord,
    launchedAt,
    readyAt: performance.now(),
    async usage() {
      child.send('usage');
      const [usage] = await once(child, 'message', { signal: AbortSignal.timeout(10 * SECOND) });
      const { userCPUTime, systemCPUTime, rss, maxRSS, keysRead } = usage;
      const peakKb = ownPeakKb(child.pid) ?? maxRSS;
      return { cpuMs: (userCPUTime + systemCPUTime) / 1000, rssMb: rss / 2 ** 20, peakMb: peakKb / 2 ** 10, keysRead };
    },
    async close() {
      child.kill();
      await exited;
      await discord.close();
      rmSync(folder, { recursive: true });
      if (discord.breaches.length > 0)
        throw new Error(`${discord.breaches.length} breaches, first: ${discord.breaches[0]}`);
    },
  };
}

/** `parlor start` on a SQLite file, which `fill` may prepare. With PROFILE set to a folder, it writes a CPU profile there. */
export function startParlor(fill?: (file: string) => Promise<void>, watch?: Watch): Promise<Rig> {
  const flags = process.env.PROFILE ? ['--cpu-prof', `--cpu-prof-dir=${process.env.PROFILE}`] : [];
  return startRig(packagePath('dist/main.js'), ['start'], flags, fill, watch);
}

/** `parlor start` of another checkout, which has been built. */
export function startOther(folder: string): Promise<Rig> {
  return startRig(resolve(folder, 'dist/main.js'), ['start'], []);
}

export function startFloor(): Promise<Rig> {
  return startRig(packagePath('bench/service/floor.ts'), [], ['--import', import.meta.resolve('tsx')]);
}

export async function using(
  starting: readonly Promise<Rig>[],
  measure: (...rigs: Rig[]) => Promise<void>,
): Promise<void> {
  const rigs = await Promise.all(starting);
  try {
    await measure(...rigs);
  } finally {
    await Promise.all(rigs.map((rig) => rig.close()));
  }
}
