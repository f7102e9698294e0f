import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, onTestFinished } from 'vitest';
import { packagePath } from '../../src/paths.js';

/** The built program, as someone with no token starts it. */
export async function runPlayground(cwd, port = '0') {
  const program = spawn(process.execPath, [packagePath('dist/main.js')], { cwd, env: { PORT: port } });
  const exited = once(program, 'exit');
  async function kill() {
    program.kill('SIGKILL');
    await exited;
  }
  onTestFinished(kill);
  let output = '';
  for (const stream of [program.stdout, program.stderr]) stream.on('data', (chunk) => (output += chunk));
  const address = /open at (http:\S+)\s/;
  await expect.poll(() => output).toMatch(address);
  return { url: address.exec(output)[1], kill };
}
