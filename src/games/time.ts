export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** UTC days since 1970, a Thursday. */
export function dayOf(time: number): number {
  return Math.floor(time / DAY);
}

/** Discord shows it as "in 5 minutes" or "2 days ago", and keeps it current. */
export function relativeTime(time: number): string {
  return `<t:${Math.floor(time / SECOND)}:R>`;
}
