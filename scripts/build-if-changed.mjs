// Runs at every `npm start`, and with --types after every install or prune and before a pack.
// All that the build needs is in `dependencies`, so that a production install can build too.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { requireNode } from '../src/node-version.js';
import { isBuilt } from './build-stamp.mjs';

requireNode();
if (!isBuilt()) {
  console.error('Building…');
  execSync('npm run --silent build', { stdio: 'inherit' });
}
// Only a package needs declarations. A production install has no compiler for them, and must not be packed.
const isPacking = ['pack', 'publish'].includes(process.env.npm_command ?? '');
if (process.argv.includes('--types') && (isPacking || existsSync('node_modules/typescript'))) {
  execSync('tsc -p tsconfig.types.json', { stdio: 'inherit' });
}
