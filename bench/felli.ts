// Measures Felli's computer. Usage: npm run bench:felli [-- PART…]
import { balance, genericSearch, levels } from './felli/promotion.js';
import { solved } from './felli/solved.js';

const PARTS: Record<string, () => Promise<void>> = { solved, levels, balance, generic: genericSearch };

const asked = process.argv.slice(2);
for (const name of asked.length > 0 ? asked : Object.keys(PARTS)) {
  const part = PARTS[name];
  if (!part) throw new RangeError(`There is no part "${name}". The parts are ${Object.keys(PARTS).join(', ')}.`);
  await part();
}
