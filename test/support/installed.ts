import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import type { TestContext } from 'vitest';

/** The full path of the first of these programs that is on PATH. */
export function findProgram(...names: string[]) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) => existsSync(path));
}

/** Skips a test whose program is missing, and says so. In CI that is a failure. */
export function needProgram(context: TestContext, ...names: string[]) {
  const path = findProgram(...names);
  if (path) return path;
  if (process.env.CI) throw new Error(`${names[0]} is not on PATH, and CI may skip no test`);
  console.warn(`Skipped "${context.task.name}": ${names[0]} is not on PATH.`);
  return context.skip(`${names[0]} is not on PATH`);
}
