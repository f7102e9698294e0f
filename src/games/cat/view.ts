// What may be shown of a table, as plain JSON. Fields are picked by name, so that no stored secret comes along.
import type { Style } from '../table.js';
import { createCourse } from './course.js';
import type { Obstacle, Piece } from './obstacle.js';
import type { Progress } from './rules.js';
import type { Run } from './run.js';
import { type Leap, type Mark, playMarks, type Story, safeMark, type Turn } from './turn.js';

/** A moment of a run without its course, which gives away every later obstacle. */
export type Moment = Pick<Run, 'tick' | 'x' | 'y' | 'progress'>;

export interface TurnView {
  readonly run: Moment;
  readonly obstacle: Obstacle;
  readonly marks: readonly Mark[];
}

export interface Crash {
  readonly hit: Piece;
  /** The mark that would have cleared it. */
  readonly safe: Mark;
}

export interface LeapView {
  readonly turn: TurnView;
  readonly mark: Mark;
  readonly after: Moment;
  readonly crash: Crash | null;
}

/** The part of a story that one board shows. */
export interface StoryView {
  /** The choice that is open, or the one that ended in a crash. */
  readonly turn: TurnView;
  readonly last: LeapView | null;
  readonly progress: Progress;
}

interface TableFields {
  readonly id: string;
  readonly revision: number;
  readonly names: Readonly<Record<string, string>>;
  readonly player: string;
  /** The player's best, leaving this table aside. */
  readonly bestBefore: number;
}

interface RunFields extends TableFields {
  readonly style: Style;
  readonly ending: 'crashed' | 'quit' | 'closed' | null;
}

/** All that it takes to play a channel run again. */
export interface Recording {
  readonly seed: number;
  readonly choices: readonly number[];
}

export interface RunView extends RunFields, StoryView {
  /** The next run keeps a style that was asked for, and otherwise follows the server's. */
  readonly isStyleAsked: boolean;
  /** Only once the run is over. */
  readonly recording: Recording | null;
}

export interface LinkView extends TableFields {
  readonly expiresAt: number;
  readonly best: number | null;
}

export function storyOf({ seed, choices }: Recording): Story {
  return playMarks(createCourse(seed, 'channel'), choices);
}

export function runView(table: RunFields & Recording & { readonly defaultStyle?: Style | undefined }): RunView {
  const { id, revision, names, player, bestBefore, style, ending, seed, choices } = table;
  const recording = ending && { seed, choices };
  const isStyleAsked = style !== table.defaultStyle;
  const story = storyView(storyOf(table));
  return { id, revision, names, player, bestBefore, style, isStyleAsked, ending, recording, ...story };
}

export function linkView({ id, revision, names, player, bestBefore, expiresAt, best }: LinkView): LinkView {
  return { id, revision, names, player, bestBefore, expiresAt, best };
}

export function storyView({ leaps, turn, run }: Story): StoryView {
  const last = leaps.at(-1);
  return { turn: turnView(turn), last: last ? leapView(last) : null, progress: run.progress };
}

function leapView({ turn, mark, after }: Leap): LeapView {
  const crash = after.hit ? { hit: after.hit, safe: safeMark(turn) ?? mark } : null;
  return { turn: turnView(turn), mark, after: momentOf(after), crash };
}

function turnView({ run, obstacle, marks }: Turn): TurnView {
  return { run: momentOf(run), obstacle, marks };
}

function momentOf({ tick, x, y, progress }: Run): Moment {
  return { tick, x, y, progress };
}
