import { SECOND } from '../../src/clock.js';

export const seconds = (duration: number): string => `${(duration / SECOND).toFixed(2)} s`;
export const figure = (count: number): string => count.toLocaleString('en');

export function report(what: string, figure: string, target = ''): void {
  console.log(`${what.padEnd(48)} ${figure.padEnd(52)} ${target && `target: ${target}`}`.trimEnd());
}

export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1] ?? Number.NaN;
}

/** Such as "median 3 ms, 99% within 20 ms, longest 31 ms". */
export function spread(waits: readonly number[]): string {
  const [median, high, longest] = [0.5, 0.99, 1].map((share) => Math.round(percentile(waits, share)));
  return `median ${median} ms, 99% within ${high} ms, longest ${longest} ms`;
}
