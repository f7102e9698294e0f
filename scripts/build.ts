import { chmodSync, existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { fingerprint, markBuilt } from './build-stamp.mjs';
import { solveFelli } from './solve-felli.js';

const PROGRAM = 'dist/main.js';
/** Costly to compute, so it outlives a rebuild. */
const DATA_FOLDER = 'data';

function clearOutput(): void {
  if (!existsSync('dist')) return;
  for (const name of readdirSync('dist')) {
    if (name !== DATA_FOLDER) rmSync(join('dist', name), { recursive: true });
  }
}

async function compileProgram(): Promise<void> {
  await build({
    entryPoints: ['src/**/*.ts', 'src/*.js'],
    outbase: 'src',
    outdir: 'dist',
    format: 'esm',
    target: 'node20.19',
  });
  chmodSync(PROGRAM, 0o755);
}

/** Each folder of `web` is one page: `main.ts` or `main.tsx`, the styles it imports, and `index.html`. */
async function bundlePage(page: string): Promise<void> {
  const entryPoints = ['main.ts', 'main.tsx', 'index.html']
    .map((file) => join('web', page, file))
    .filter((path) => existsSync(path));
  if (entryPoints.length === 0) return;
  await build({
    entryPoints,
    outdir: join('dist/web', page),
    bundle: true,
    splitting: true,
    minify: true,
    format: 'esm',
    target: 'es2022',
    loader: { '.html': 'copy', '.ttf': 'file', '.woff2': 'file' },
  });
}

const sources = fingerprint();
clearOutput();
await Promise.all([compileProgram(), ...readdirSync('web').map(bundlePage)]);
solveFelli();
markBuilt(sources);
