// Lets `npm start` and `npm test` work on a fresh clone. Plain JavaScript, as nothing is installed yet.
import { execSync } from 'node:child_process';
import { statSync } from 'node:fs';

/** @type {(path: string) => number} */
const modifiedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (modifiedAt('node_modules/.package-lock.json') < modifiedAt('package-lock.json')) {
  console.error('Installing dependencies…');
  execSync('npm ci --include=dev --ignore-scripts --no-audit --no-fund', { stdio: 'inherit' });
}
