// Plain JavaScript that an old Node can parse, as `npm start` also runs it before anything is installed.
import { readFileSync } from 'node:fs';

/** Ends the process, with a line that says why, unless this Node is as new as package.json demands. */
export function requireNode() {
  const { engines } = JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8'));
  const oldest = engines.node.replace('>=', '');
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  const [oldestMajor, oldestMinor] = oldest.split('.').map(Number);
  if (major > oldestMajor || (major === oldestMajor && minor >= oldestMinor)) return;
  console.error(
    `Parlor needs Node ${oldest} or later, and this is Node ${process.versions.node}. ` +
      "Choose a newer one in your host's settings, or install one from https://nodejs.org.",
  );
  process.exit(1);
}
