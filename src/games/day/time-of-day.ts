// A time of day is the minutes since midnight.

const NAMED = new Map([
  ['noon', 12 * 60],
  ['midday', 12 * 60],
  ['midnight', 0],
]);
const TYPED = /^(\d{1,2})(?:[:.,h ]?(\d\d))? ?(?:h|([ap])\.? ?(?:m\.?)?)?$/;

/** Reads `9`, `9:00`, `9am`, `9.30 p.m.`, `21h30`, `2130` and `noon`. Without `am` or `pm` the clock has 24 hours. */
export function parseTimeOfDay(typed: string): number | undefined {
  const text = typed.normalize('NFKC').toLowerCase().trim().replace(/\s+/g, ' ');
  const [, hours, minutes = 0, half] = TYPED.exec(text) ?? [];
  if (hours === undefined) return NAMED.get(text);
  const [hour, minute] = [Number(hours), Number(minutes)];
  if (minute > 59) return undefined;
  if (half) return hour >= 1 && hour <= 12 ? ((hour % 12) + (half === 'p' ? 12 : 0)) * 60 + minute : undefined;
  if (hour === 24 && minute === 0) return 0;
  return hour < 24 ? hour * 60 + minute : undefined;
}

/** Such as `09:00`. */
export function formatTimeOfDay(minute: number): string {
  return [Math.floor(minute / 60), minute % 60].map((part) => String(part).padStart(2, '0')).join(':');
}
