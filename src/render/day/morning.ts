import { words } from '../../games/day/words.js';
import { relativeTime } from '../../games/time.js';
import type { Language, Phrase } from '../../games/words.js';
import { button, buttonRows, controlId } from '../controls.js';
import type { Message } from '../message.js';
import { mention } from '../text.js';
import { dayName, monthName } from './dates.js';

const { morning } = words;
const LONGEST_CONTENT = 2000;
/** How many names a line has: the first of these at which the post fits. */
const NAMES_A_LINE = [10, 3, 1];

export interface Puzzle {
  readonly command: string;
  readonly title: Phrase;
  /** Yesterday's, the longest streak first. */
  readonly solvers: readonly { readonly id: string; readonly streak: number }[];
}

/** Those in the first place of a ranking who have the same row on its leaderboard. */
export interface Champions {
  readonly title: Phrase;
  readonly players: readonly string[];
  readonly row: string;
}

export interface Morning {
  readonly day: number;
  readonly endsAt: number;
  readonly puzzles: readonly Puzzle[];
  readonly lastMonth: number;
  readonly champions: readonly Champions[];
}

function atMost(names: readonly string[], most: number, t: Language): string[] {
  return names.length > most
    ? [...names.slice(0, most), t(morning.others, { count: names.length - most })]
    : [...names];
}

function linesOf({ day, endsAt, puzzles, lastMonth, champions }: Morning, most: number, t: Language): string[] {
  const solved = puzzles.map(({ title, solvers }) => {
    const names = solvers.map(({ id, streak }) =>
      streak > 1 ? t(morning.withStreak, { player: mention(id), streak }) : mention(id),
    );
    return names.length > 0
      ? t(morning.solvers, { game: title, players: { and: atMost(names, most, t) } })
      : t(morning.noSolvers, { game: title });
  });
  const championLines = champions.map(({ title, players, row }) =>
    t(morning.champion, { game: title, players: { and: atMost(players.map(mention), most, t) }, row }),
  );
  return [
    t(morning.heading, { date: dayName(day, t), when: relativeTime(endsAt) }),
    ...solved,
    ...(championLines.length > 0
      ? [t(morning.champions, { month: monthName(lastMonth, t) }), ...championLines, t(morning.newRace)]
      : []),
  ];
}

/** Not an embed, where a phone shows a mention as a number. It pings nobody. */
export function morningPost(post: Morning, t: Language): Message {
  let content = '';
  for (const most of NAMES_A_LINE) {
    content = linesOf(post, most, t).join('\n');
    if (content.length <= LONGEST_CONTENT) break;
  }
  if (content.length > LONGEST_CONTENT) content = content.slice(0, content.lastIndexOf('\n', LONGEST_CONTENT));
  const buttons = post.puzzles.map(({ command, title }) => button(controlId(command, 'daily-open'), t(title), 'good'));
  return { content, rows: buttonRows(buttons) };
}
