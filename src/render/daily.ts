import { DAY } from '../clock.js';
import { button, buttonRows, controlId } from './controls.js';
import type { Row } from './message.js';
import { counted, relativeTime } from './text.js';

/** Such as `2027-01-04`. */
export function dateOf(day: number): string {
  return new Date(day * DAY).toISOString().slice(0, 10);
}

export function streakLine(streak: number): string {
  return streak > 0 ? `🔥 Streak: **${counted(streak, 'day')}**` : 'Streak: 0 days. Solve the next one to start anew.';
}

export function nextPuzzleLine(day: number, now: number): string {
  const next = (day + 1) * DAY;
  return now < next ? `The next one comes ${relativeTime(next)}.` : "A new day has begun: today's puzzle is next.";
}

/** The buttons of a finished puzzle. The command needs the actions `daily-share` and `daily-open`. */
export function dailyEndRows(command: string, { id, day }: { id: string; day: number }, now: number): Row[] {
  const today = now >= (day + 1) * DAY ? [button(controlId(command, 'daily-open'), "Play today's", 'good')] : [];
  return buttonRows([button(controlId(command, 'daily-share', id), 'Share', 'primary'), ...today]);
}
