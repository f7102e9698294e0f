// Checks each language's folder against the English one. Usage: tsx scripts/check-languages.ts [FOLDER…]
// A folder is a path, or a name in `locales` such as `de`.
import { existsSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { languagesIn, readCatalogues } from '../src/locales.js';
import { packagePath } from '../src/paths.js';
import { aboutFaults, glossaryFaults } from './check-languages/folder.js';
import { hangmanFaults } from './check-languages/hangman.js';
import { catalogueFaults } from './check-languages/messages.js';

const LOCALES = packagePath('locales');
const ENGLISH = join(LOCALES, 'en');

/** A file that cannot be read is one fault, and the other checks go on. */
function faultsIn(folder: string): string[] {
  const checks = [
    () => aboutFaults(folder, LOCALES),
    () => glossaryFaults(folder, ENGLISH),
    () => catalogueFaults(basename(folder), readCatalogues(folder), readCatalogues(ENGLISH)),
    () => hangmanFaults(folder),
  ];
  return checks.flatMap((check) => {
    try {
      return check();
    } catch (error) {
      return [error instanceof Error ? error.message : String(error)];
    }
  });
}

const asked = process.argv.slice(2);
for (const name of asked.length > 0 ? asked : languagesIn(LOCALES)) {
  const folder = resolve(LOCALES, existsSync(name) ? resolve(name) : name);
  const faults = existsSync(folder) ? new Set(faultsIn(folder)) : new Set([`there is no folder ${folder}`]);
  for (const fault of faults.size > 0 ? faults : ['complete']) console.log(`${basename(folder)}: ${fault}`);
  if (faults.size > 0) process.exitCode = 1;
}
