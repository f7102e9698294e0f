// Records which sources `dist` was built from: by content, as a platform resets the dates when it moves its build.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';

const SOURCES = ['src', 'web', 'locales', 'assets', 'scripts', 'package.json', 'package-lock.json', 'tsconfig.json'];
const STAMP = 'dist/build.stamp';

/** @type {(path: string) => string[]} */
function filesOf(path) {
  if (!statSync(path).isDirectory()) return [path];
  const names = readdirSync(path).filter((name) => !name.startsWith('.'));
  return names.sort().flatMap((name) => filesOf(`${path}/${name}`));
}

export function fingerprint() {
  const hash = createHash('sha256');
  for (const file of SOURCES.flatMap(filesOf)) hash.update(`${file}\0`).update(readFileSync(file));
  return hash.digest('hex');
}

/** @param {string} sources The fingerprint from before the build. */
export function markBuilt(sources) {
  writeFileSync(STAMP, sources);
}

export function isBuilt() {
  return existsSync(STAMP) && readFileSync(STAMP, 'utf8') === fingerprint();
}
