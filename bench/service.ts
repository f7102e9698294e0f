// Usage: npm run bench [-- NAME…]. docs/performance.md gives the method.
import { MEASUREMENTS } from './service/measurements.js';

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(MEASUREMENTS);
const unknown = names.find((name) => !Object.hasOwn(MEASUREMENTS, name));
if (unknown) {
  console.error(`There is no measurement "${unknown}". There are: ${Object.keys(MEASUREMENTS).join(', ')}.`);
  process.exit(1);
}
for (const name of names) await MEASUREMENTS[name]?.();
