import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** A file that ships with the package, such as `assets/…` or `dist/…`, wherever the package is installed. */
export function packagePath(relative: string): string {
  return fileURLToPath(new URL(`../${relative}`, import.meta.url));
}

export function packageVersion(): string {
  const manifest: { version: string } = JSON.parse(readFileSync(packagePath('package.json'), 'utf8'));
  return manifest.version;
}
