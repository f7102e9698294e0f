import { execFileSync, spawn } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { createClient } from '@keyv/redis';
import pg from 'pg';
import { afterAll } from 'vitest';
import { findProgram, needProgram } from './installed.js';
import { scratchFolder } from './scratch.js';

export const STORE_PASSWORD = 'test-store-password';
const DEBIAN_POSTGRES = '/usr/lib/postgresql';

/** It is below the ports that systems hand out, so no other server or client is given it before the test uses it. */
export async function freePort(): Promise<number> {
  // `fetch` refuses port 10080.
  const port = randomInt(10_100, 16_000);
  const server = createServer().listen(port, '127.0.0.1');
  try {
    await once(server, 'listening');
  } catch (error) {
    if (error.code === 'EADDRINUSE') return freePort();
    throw error;
  }
  await new Promise((resolve) => server.close(resolve));
  return port;
}

/** A server process of a test's own, on a free loopback port and in a temporary folder. */
class Server {
  folder = mkdtempSync(join(tmpdir(), 'parlor-server-'));
  port = 0;
  databases = 0;
  child;
  /** Whether it takes only TLS, with a self-signed certificate for localhost. */
  tls = false;
  certificate = join(this.folder, 'server.crt');

  makeCertificate(name: string, options = {}) {
    const key = `-newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -keyout ${name}.key`;
    const args = `req -x509 ${key} -out ${name}.crt -subj /CN=localhost`.split(' ');
    execFileSync('openssl', args, { cwd: this.folder, stdio: 'pipe', ...options });
    return join(this.folder, `${name}.crt`);
  }

  async launch(program: string, args: string[], readyLine: RegExp, options = {}) {
    const child = spawn(program, args, { cwd: this.folder, stdio: ['ignore', 'pipe', 'pipe'], ...options });
    this.child = child;
    let output = '';
    await new Promise((resolve, reject) => {
      for (const stream of [child.stdout, child.stderr]) {
        stream.on('data', (chunk) => {
          output += chunk;
          if (readyLine.test(output)) resolve(undefined);
        });
      }
      child.on('error', reject).on('close', () => reject(new Error(`${program} ended:\n${output}`)));
    });
  }

  async halt(signal: string) {
    const { child } = this;
    this.child = undefined;
    if (child?.kill(signal)) await once(child, 'close');
  }
}

class RedisServer extends Server {
  async start(context) {
    const settings = { bind: '127.0.0.1', port: this.port, requirepass: STORE_PASSWORD, databases: 200, save: '' };
    const files = { 'tls-cert-file': 'server.crt', 'tls-key-file': 'server.key' };
    const tls = this.tls && { port: 0, 'tls-port': this.port, 'tls-auth-clients': 'no', ...files };
    if (tls) this.makeCertificate('server');
    const flags = Object.entries({ ...settings, appendonly: 'yes', appendfsync: 'always', ...tls });
    const args = flags.flatMap(([name, value]) => [`--${name}`, String(value)]);
    await this.launch(needProgram(context, 'redis-server', 'valkey-server'), args, /Ready to accept/);
  }

  crash = () => this.halt('SIGKILL');
  newUrl = async () => `redis://:${STORE_PASSWORD}@127.0.0.1:${this.port}/${++this.databases}`;

  async command(...words: string[]) {
    const client = await createClient({ url: `redis://:${STORE_PASSWORD}@127.0.0.1:${this.port}` }).connect();
    return client.sendCommand(words).finally(() => client.destroy());
  }
}

class PostgresServer extends Server {
  async start(context) {
    const versions = existsSync(DEBIAN_POSTGRES) ? readdirSync(DEBIAN_POSTGRES) : [];
    const inDebian = versions.map((version) => join(DEBIAN_POSTGRES, version, 'bin/initdb')).findLast(existsSync);
    const initdb = findProgram('initdb') ?? inDebian ?? needProgram(context, 'initdb');
    // PostgreSQL refuses to run as root.
    const id = (flag: string) => Number(execFileSync('id', [flag, 'nobody']));
    const user = process.getuid?.() === 0 ? { uid: id('-u'), gid: id('-g') } : undefined;
    if (!existsSync(join(this.folder, 'data'))) {
      if (user) chownSync(this.folder, user.uid, user.gid);
      writeFileSync(join(this.folder, 'password'), STORE_PASSWORD);
      const args = '-D data -U parlor -A password --pwfile password -E UTF8 --no-locale --no-sync'.split(' ');
      execFileSync(initdb, args, { cwd: this.folder, stdio: 'pipe', ...user });
    }
    const args = ['-D', 'data', '-h', '127.0.0.1', '-p', String(this.port), '-k', ''];
    if (this.tls) {
      this.makeCertificate('data/server', user);
      this.certificate = join(this.folder, 'data/server.crt');
      writeFileSync(join(this.folder, 'data/pg_hba.conf'), 'hostssl all all all password\n');
      args.push('-l');
    }
    await this.launch(join(dirname(initdb), 'postgres'), args, /ready to accept connections/, user);
  }

  /** An immediate shutdown, from which the server recovers as from a crash. */
  crash = () => this.halt('SIGQUIT');
  urlOf = (database: string) => `postgres://parlor:${STORE_PASSWORD}@127.0.0.1:${this.port}/${database}`;

  async newUrl(options = '') {
    const database = `store${++this.databases}`;
    await this.query(`CREATE DATABASE ${database} ${options}`);
    return this.urlOf(database);
  }

  async query(sql: string, url = this.urlOf('postgres')) {
    const client = new pg.Client(this.tls ? `${url}?sslmode=no-verify` : url);
    await client.connect();
    await client.query(sql).finally(() => client.end());
  }
}

/** One server for a test file, started by the first test that needs it, and again after a test crashed it. */
function shared<Kind extends RedisServer | PostgresServer>(create: () => Kind, tls: boolean) {
  let server: Kind | undefined;
  afterAll(async () => {
    await server?.crash();
    if (server) rmSync(server.folder, { recursive: true, force: true });
  });
  return async (context) => {
    if (tls) needProgram(context, 'openssl');
    server ??= Object.assign(create(), { tls });
    server.port ||= await freePort();
    if (!server.child) await server.start(context);
    return server;
  };
}

/** Call at the top of a test file. */
export function useServers({ tls = false } = {}) {
  const servers = { redis: shared(() => new RedisServer(), tls), postgres: shared(() => new PostgresServer(), tls) };
  return {
    ...servers,
    /** The URL of a store that nothing has used. */
    newUrl: async (backend: string, context) =>
      backend === 'sqlite' ? `sqlite://${scratchFolder()}/store` : (await servers[backend](context)).newUrl(),
  };
}
