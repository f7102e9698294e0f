import { z } from 'zod';
import { type ModeRules, NO_MEMORY, type Room } from '../mode.js';
import { below, type Random } from '../random.js';
import { type Refusal, refuse } from '../refusal.js';
import { type Display, OUTDATED, type Person, tableFields } from '../table.js';
import { MINUTE } from '../time.js';
import { channelLedger, runResult } from './ledger.js';
import { leap } from './turn.js';
import { type RunView, runView, storyOf } from './view.js';
import { words } from './words.js';

/** In one channel. */
export const MOST_RUNS = 50;
/** In a full channel, a run that has been left for this long makes way for a new one. */
const ABANDONED_AFTER = 10 * MINUTE;
const SEEDS = 0x1_0000_0000;

export const NO_RUN = refuse('no-run', words.refusal.noRun);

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
  /** The style that it began in, if nobody asked for one. */
  defaultStyle: tableFields.style.optional(),
  ending: z.enum(['crashed', 'quit', 'closed']).nullable(),
});

const moveSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('jump'), mark: z.number() }),
  z.object({ kind: z.enum(['reset', 'quit']) }),
]);

/** One player's run in a channel. */
export type CatTable = z.infer<typeof schema>;
export type Move = z.infer<typeof moveSchema>;

export function runOf(tables: readonly CatTable[], userId: string): CatTable | undefined {
  return tables.find(({ player }) => player === userId);
}

function unplayed(random: Random): Pick<CatTable, 'seed' | 'choices' | 'score' | 'ending'> {
  return { seed: below(SEEDS, random), choices: [], score: 0, ending: null };
}

/** For a player who has no run in this room. */
export function startRun(
  room: Room<CatTable>,
  player: Person,
  display: Display & Pick<CatTable, 'defaultStyle'>,
  bestBefore: number,
): CatTable | Refusal {
  if (room.tables.length >= MOST_RUNS) {
    const idlest = room.tables.reduce((a, b) => (b.touchedAt < a.touchedAt ? b : a));
    if (room.now < idlest.touchedAt + ABANDONED_AFTER)
      return refuse('channel-full', words.refusal.channelFull, { most: MOST_RUNS });
    room.put({ ...idlest, ending: 'quit' });
  }
  const table = { ...display, ...room.newTable(display, [player]) };
  return room.put({ ...table, ...unplayed(room.random), player: player.id, bestBefore });
}

function jumped(table: CatTable, number: number): CatTable | Refusal {
  const { turn } = storyOf(table);
  const mark = turn.marks[number - 1];
  if (!mark) return refuse('no-such-mark', words.refusal.noSuchMark, { last: turn.marks.length });
  const { hit, progress } = leap(turn, mark).after;
  return { ...table, choices: [...table.choices, number], score: progress.score, ending: hit ? 'crashed' : null };
}

/** The table goes on with a new course, so that its board does. The run so far ends under an id of its own, and counts. */
export function restarted(room: Room<CatTable>, table: CatTable): CatTable {
  if (table.choices.length > 0) room.put({ ...table, ...room.newTable(table, []), ending: 'quit' });
  return { ...table, ...unplayed(room.random), bestBefore: Math.max(table.bestBefore, table.score) };
}

export const channelRules: ModeRules<CatTable, Move, RunView, null> = {
  name: 'cat',
  version: 2,
  migrations: { 1: (table) => table },
  schema,
  moveSchema,
  memory: NO_MEMORY,
  remembersFinished: MOST_RUNS,
  over: refuse('over', words.refusal.over),
  tableOf: (tables, userId) => runOf(tables, userId) ?? NO_RUN,
  act(table, move, { actor, seen, room }) {
    if (table.player !== actor.id) return refuse('not-yours', words.refusal.notYours);
    if (seen !== undefined && seen !== table.revision) return OUTDATED;
    if (move.kind === 'jump') return jumped(table, move.mark);
    return move.kind === 'quit' ? { ...table, ending: 'quit' } : restarted(room, table);
  },
  view: runView,
  isOver: ({ ending }) => ending !== null,
  players: ({ player }) => [player],
  status: ({ player }) => ({ waitsFor: player }),
  result: ({ player, score, choices, ending }) =>
    choices.length > 0 && ending !== 'closed' ? runResult(channelLedger, player, score) : undefined,
  scores: ({ player, score }) => ({ [player]: score }),
  keeping: ({ choices }) => (choices.length > 0 ? 'month' : 'until-next'),
  closed: (table) => ({ ...table, ending: 'closed' }),
};
