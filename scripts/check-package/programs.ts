import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Actor, type Message, type StandIn, startStandIn, textOf } from '../../src/playground/index.js';

type CommandLine = readonly [string, ...string[]];

/** The installed program, as seen from the folder where it was installed. */
export const PARLOR = 'node_modules/.bin/parlor';

export function run(cwd: string, program: string, ...args: string[]): string {
  return execFileSync(program, args, { cwd, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });
}

export async function until<Found>(what: string, look: () => Found | null | Promise<Found | null>): Promise<Found> {
  for (let tries = 0; tries < 600; tries++) {
    const found = await look();
    if (found) return found;
    await sleep(100);
  }
  throw new Error(`Gave up waiting for ${what}`);
}

/** Runs a program while `use` plays on it. It must log no trouble but `warnings`, and stop cleanly. */
export async function withProgram(
  folder: string,
  [program, ...args]: CommandLine,
  settings: object,
  use: (said: () => string) => Promise<void>,
  warnings: readonly string[] = [],
): Promise<void> {
  const env = { PATH: process.env.PATH, PORT: '0', ...settings };
  const child = spawn(program, args, { cwd: folder, env });
  const ended = once(child, 'close');
  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.on('data', (text) => {
      output += text;
    });
  }
  try {
    await use(() => output);
    child.kill();
    const ending = await Promise.race([ended, sleep(30_000, undefined, { ref: false })]);
    assert.ok(ending, 'It lives on after SIGTERM');
    // npm ends by the signal itself, if its shell does.
    if (program === 'npm') assert.match(output, /"msg":"Stopping"/);
    else assert.deepEqual(ending, [0, null]);
    const trouble = output.split('\n').filter((line) => /"level":"(warn|error|fatal)"/.test(line));
    const logged = trouble.map((line) => JSON.parse(line).msg);
    assert.deepEqual(logged, warnings);
  } catch (error) {
    console.error(output);
    throw error;
  } finally {
    child.kill('SIGKILL');
  }
}

/** Likewise for a bot, on a stand-in for Discord whose rules it must keep. */
export async function withBot(
  folder: string,
  commandLine: CommandLine,
  settings: object,
  use: (discord: StandIn, said: () => string) => Promise<void>,
  warnings: readonly string[] = [],
): Promise<void> {
  const discord = await startStandIn();
  const env = { DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.apiUrl, ...settings };
  await withProgram(folder, commandLine, env, (said) => use(discord, said), warnings).finally(discord.close);
  assert.deepEqual(discord.breaches, []);
}

/** A board falls back to text if its picture fails. */
export function assertDrawn(message: Message | undefined): asserts message is Message {
  assert.ok(message?.attachments[0]?.bytes.length, `No picture came with: ${message && textOf(message)}`);
}

export async function recordOf(actor: Actor, game: string): Promise<string> {
  const { message } = await actor.command(`${game} export`);
  return Buffer.from(message.attachments[0]?.bytes ?? []).toString();
}
