import { words } from '../games/common-words.js';
import type { DailyTime } from '../games/daily.js';
import { DAY, relativeTime } from '../games/time.js';
import { ENGLISH, type Language } from '../games/words.js';
import { type Button, button, buttonRows, controlId } from './controls.js';
import { dateInFigures } from './day/dates.js';
import type { Row } from './message.js';

/** Such as `04.01.2027`. Readers of English disagree on that order, so they get `2027-01-04`. */
export function dateOf(day: number, t: Language = ENGLISH): string {
  return t === ENGLISH ? new Date(day * DAY).toISOString().slice(0, 10) : dateInFigures(day, t);
}

export function streakLine(streak: number, t: Language): string {
  return streak > 0 ? t(words.daily.streak, { days: streak }) : t(words.daily.noStreak);
}

export function nextPuzzleLine({ now, endsAt }: DailyTime, t: Language): string {
  return now < endsAt ? t(words.daily.next, { when: relativeTime(endsAt) }) : t(words.daily.newDay);
}

const todayButton = (command: string, t: Language): Button =>
  button(controlId(command, 'daily-open'), t(words.daily.playToday), 'good');

/** The button that opens today's puzzle. */
export function playTodayRows(command: string, t: Language): Row[] {
  return buttonRows([todayButton(command, t)]);
}

/** The buttons of a finished puzzle. */
export function dailyEndRows(command: string, { id }: { id: string }, { now, endsAt }: DailyTime, t: Language): Row[] {
  const share = button(controlId(command, 'daily-share', id), t(words.daily.share), 'primary');
  return buttonRows(now >= endsAt ? [share, todayButton(command, t)] : [share]);
}
