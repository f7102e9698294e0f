import { z } from 'zod';
import { MINUTE } from '../../clock.js';
import { createCourse, leap, playMarks, type Story } from '../../games/cat/index.js';
import { below, type Random } from '../../games/random.js';
import { type Refusal, refuse } from '../../games/refusal.js';
import type { Draft } from '../room.js';
import { LEDGERS } from '../standings/ledgers.js';
import { runResult } from '../standings/run.js';
import { NO_MEMORY, newTable, type Person, type Style, type TableKind, tableFields } from '../table.js';

/** In one channel. */
export const MOST_RUNS = 50;
/** In a full channel, a run that has been left for this long makes way for a new one. */
const ABANDONED_AFTER = 10 * MINUTE;
const SEEDS = 2 ** 32;

const schema = z.object({
  ...tableFields,
  player: z.string(),
  /** A secret: it gives away every safe mark. */
  seed: z.int(),
  /** The number of the mark of each jump. */
  choices: z.array(z.int()),
  score: z.int(),
  /** The player's best when the run began. */
  bestBefore: z.int(),
  ending: z.enum(['crashed', 'quit', 'closed']).nullable(),
});

/** One player's run in a channel. */
export type CatTable = z.infer<typeof schema>;
export type CatRoom = Draft<CatTable>;

export const catTables: TableKind<CatTable> = {
  name: 'cat',
  version: 1,
  schema,
  memory: NO_MEMORY,
  remembersFinished: MOST_RUNS,
  isOver: ({ ending }) => ending !== null,
  players: ({ player }) => [player],
  result: ({ player, score, choices, ending }) =>
    choices.length > 0 && ending !== 'closed' ? runResult(LEDGERS.cat, player, score) : undefined,
};

export function storyOf({ seed, choices }: CatTable): Story {
  return playMarks(createCourse(seed, 'channel'), choices);
}

export function runOf(tables: readonly CatTable[], userId: string): CatTable | undefined {
  return tables.find(({ player }) => player === userId);
}

function unplayed(random: Random): Pick<CatTable, 'seed' | 'choices' | 'score' | 'ending'> {
  return { seed: below(SEEDS, random), choices: [], score: 0, ending: null };
}

export interface Setup {
  readonly player: Person;
  readonly style: Style;
  readonly bestBefore: number;
}

/** For a player who has no run in this room. */
export function startRun(room: CatRoom, { player, style, bestBefore }: Setup, random: Random): CatTable | Refusal {
  if (room.tables.length >= MOST_RUNS) {
    const idlest = room.tables.reduce((a, b) => (b.touchedAt < a.touchedAt ? b : a));
    if (room.now < idlest.touchedAt + ABANDONED_AFTER) {
      return refuse('channel-full', `${MOST_RUNS} cats are running here. Try a thread or another channel.`);
    }
    room.put(ended(idlest, 'quit'));
  }
  return room.put({ ...newTable(style, [player]), ...unplayed(random), player: player.id, bestBefore });
}

export function jumped(table: CatTable, number: number): CatTable | Refusal {
  const { turn } = storyOf(table);
  const mark = turn.marks[number - 1];
  if (!mark) return refuse('no-such-mark', `Pick a mark from 1 to ${turn.marks.length}.`);
  const { hit, progress } = leap(turn, mark).after;
  return { ...table, choices: [...table.choices, number], score: progress.score, ending: hit ? 'crashed' : null };
}

export function ended(table: CatTable, ending: 'quit' | 'closed'): CatTable {
  return { ...table, ending };
}

/** The table goes on with a new course, so that its board does. The run so far ends under an id of its own, and counts. */
export function restarted(room: CatRoom, table: CatTable, random: Random): CatTable {
  if (table.choices.length > 0) room.put({ ...ended(table, 'quit'), ...newTable(table.style, []) });
  return { ...table, ...unplayed(random), bestBefore: Math.max(table.bestBefore, table.score) };
}
