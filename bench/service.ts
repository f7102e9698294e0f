// Usage: npm run bench [-- NAME…]. docs/contributors/performance.md gives the method.
import { loadavg } from 'node:os';
import { outage, start } from './service/jobs.js';
import { memory } from './service/memory.js';
import { morning } from './service/morning.js';
import { change, felli, games, psynthesis, stored, text } from './service/moves.js';
import { pages } from './service/pages.js';
import { rush, standings, thinking } from './service/waits.js';

const MEASUREMENTS = new Map(
  Object.entries({
    games,
    text,
    felli,
    psynthesis,
    change,
    stored,
    thinking,
    rush,
    standings,
    pages,
    outage,
    morning,
    start,
    memory,
  }),
);

const names = process.argv.length > 2 ? process.argv.slice(2) : [...MEASUREMENTS.keys()];
const unknown = names.find((name) => !MEASUREMENTS.has(name));
if (unknown) {
  console.error(`There is no measurement "${unknown}". There are: ${[...MEASUREMENTS.keys()].join(', ')}.`);
  process.exit(1);
}
for (const name of names) {
  console.log(`\n${name} (Node ${process.versions.node}, load average ${loadavg()[0]?.toFixed(1)})`);
  await MEASUREMENTS.get(name)?.();
}
