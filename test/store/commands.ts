import { type ChildProcess, execFile } from 'node:child_process';
import { createLog } from '../../src/log.js';
import { packagePath } from '../../src/paths.js';

/** The rest of a backup's or a restore's options. */
export const quietly = { log: createLog('silent'), onProgress() {} };

/** Runs the built program, under another such as prlimit if one is given. `child` is there before it ends. */
export function runParlor(cwd: string, env: object, args: string[], under: string[] = []) {
  const [program, ...rest] = [...under, process.execPath, packagePath('dist/main.js'), ...args];
  let child: ChildProcess;
  const ended = new Promise((resolve) => {
    child = execFile(program, rest, { cwd, env }, (_error, stdout, stderr) => {
      const lines = stderr.split('\n').filter((line) => line && !/^\d+ of \d+ records$/.test(line));
      resolve({ status: child.exitCode, stdout, lines });
    });
  });
  return Object.assign(ended, { child });
}
