// Usage: count-tests FOLDER FAILED_STEPS. Adds up vitest's JSON reports into the closing line of CI.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

interface Report {
  readonly numTotalTests: number;
  readonly numPassedTests: number;
}

const [folder = '.', failedSteps = '0'] = process.argv.slice(2);
const reports = readdirSync(folder)
  .filter((name) => name.endsWith('.json'))
  .map((name): Report => JSON.parse(readFileSync(join(folder, name), 'utf8')));
const passed = reports.reduce((sum, report) => sum + report.numPassedTests, 0);
// A skipped test has not passed, and a step can fail with no test failing.
const notPassed = reports.reduce((sum, report) => sum + report.numTotalTests, 0) - passed;
const failed = Math.max(notPassed, Number(failedSteps));

console.log(`${passed} passed, ${failed} failed`);
process.exitCode = passed > 0 && failed === 0 ? 0 : 1;
