import { createLog } from '../../src/log.js';

/** A real log that keeps its lines. */
export function recordLog() {
  const lines: string[] = [];
  return {
    log: createLog('trace', { write: (line) => void lines.push(line) }),
    text: () => lines.join(''),
    entries: () => lines.map((line) => JSON.parse(line)),
  };
}
