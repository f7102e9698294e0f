// Lets `npm start` and `npm test` work on a fresh clone. Plain JavaScript, as nothing is installed yet.
// With --dev the tools for development are needed too.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { requireNode } from '../src/node-version.js';

/** @typedef {{ version: string, dev?: boolean, optional?: boolean, devOptional?: boolean }} Locked */

/** @type {(path: string) => { version?: string, packages?: Record<string, Locked> }} */
function readJson(path) {
  try {
    return JSON.parse(readFileSync(path, 'utf8'));
  } catch {
    return {};
  }
}

/**
 * By versions, not by the files' dates, which a platform resets when it moves its build.
 * @param {boolean} withDev
 */
function isInstalled(withDev) {
  const { packages = {} } = readJson('package-lock.json');
  const needed = Object.entries(packages).filter(
    ([path, { dev, optional, devOptional }]) => path && !optional && (withDev || !(dev || devOptional)),
  );
  // npm writes this file last, so an install that was cut short has none.
  const isWhole = existsSync('node_modules/.package-lock.json');
  return isWhole && needed.every(([path, { version }]) => readJson(`${path}/package.json`).version === version);
}

requireNode();
const needsDev = process.argv.includes('--dev');
if (!isInstalled(needsDev)) {
  // A production install stays one.
  const isProduction = existsSync('node_modules/.package-lock.json')
    ? !existsSync('node_modules/typescript')
    : process.env.NODE_ENV === 'production';
  console.error('Installing dependencies…');
  const dev = isProduction && !needsDev ? '--omit=dev' : '--include=dev';
  execSync(`npm ci ${dev} --ignore-scripts --no-audit --no-fund`, { stdio: 'inherit' });
}
