import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, onTestFinished, vi } from 'vitest';
import { createLog } from '../../src/log.js';
import { packagePath } from '../../src/paths.js';
import { startStandIn } from '../../src/playground/index.js';
import { scanKeys } from '../../src/store/backend.js';
import { openBackend } from '../../src/store/backends/open.js';
import { checkPayload } from './openapi.js';
import { scratchFolder } from './scratch.js';

/** `parlor start` as a process of its own, with no settings but those given. It is killed when the test ends. */
export function spawnParlor(cwd: string, env: object, nodeFlags: string[] = [], command = ['start']) {
  const child = spawn(process.execPath, [...nodeFlags, packagePath('dist/main.js'), command].flat(), { cwd, env });
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) {
    child[name].setEncoding('utf8').on('data', (text) => {
      output[name] += text;
    });
  }
  /** Resolves to the exit code, once its shards have ended too: they share its output. */
  const ended = once(child, 'close').then(([code]) => code);
  const signal = (name: string) => child.kill(name) && ended;
  onTestFinished(async () => void (await signal('SIGKILL')));
  return {
    output,
    ended,
    signal,
    pid: child.pid,
    entries: () => output.stdout.match(/.+(?=\n)/g)?.map((line) => JSON.parse(line)) ?? [],
    async running() {
      const isOver = () => child.exitCode !== null;
      await vi.waitUntil(() => output.stderr.includes('Parlor is running') || isOver(), { timeout: 90_000 });
      if (isOver()) throw new Error(`Parlor ended:\n${output.stdout}${output.stderr}`);
      return this;
    },
  };
}

/** The built program, as someone with no token starts it. */
export async function runPlayground(cwd: string, port = '0') {
  const { output, signal } = spawnParlor(cwd, { PORT: port }, [], []);
  const address = /open at (http:\S+)\s/;
  await expect.poll(() => output.stderr).toMatch(address);
  return { url: address.exec(output.stderr)[1], kill: () => signal('SIGKILL') };
}

/** A stand-in for Discord and a working folder, in which to start the real program any number of times. */
export async function startHost(settings = {}, standIn = {}) {
  const folder = scratchFolder();
  const discord = await startStandIn({ checkPayload, ...standIn });
  onTestFinished(async () => {
    await discord.close();
    expect(discord.breaches).toEqual([]);
  });
  const env = { DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.apiUrl, ...settings };
  const launch = (more = {}, nodeFlags: string[] = []) => spawnParlor(folder, { ...env, ...more }, nodeFlags);
  return { discord, folder, launch, start: (more = {}, nodeFlags: string[] = []) => launch(more, nodeFlags).running() };
}

/** Reads the monitor of a program that was started with METRICS_PORT=0. */
export function monitorOf(program) {
  const { host, port } = program.entries().find(({ msg }) => msg.startsWith('Serving /health'));
  const get = (path: string) => fetch(`http://${host}:${port}${path}`);
  return {
    host,
    get,
    health: async () => {
      const response = await get('/health');
      return { code: response.status, ...(await response.json()) };
    },
    metrics: async () => (await get('/metrics')).text(),
  };
}

/** What a program has stored, as a function from a kind of document to their contents. */
export async function storedDocuments(url: string) {
  const backend = await openBackend(url, { log: createLog('silent') });
  const documents = [];
  for await (const key of scanKeys(backend, ''))
    documents.push([key, JSON.parse((await backend.get(key)) ?? '{}').data]);
  await backend.close();
  return (kind: string) => documents.flatMap(([key, data]) => (data && key.startsWith(`${kind}:`) ? data : []));
}
