// Connect four: discs drop into seven columns of six, and the first side with four in a line wins.
import { catalogue, quote, refuse } from 'parlor-bot';
import { z } from 'zod';
import english from './en.json' with { type: 'json' };

/** @import { DuelRules } from 'parlor-bot' */
/** @typedef {'red' | 'yellow'} Side */
/** @typedef {z.infer<typeof stateSchema>} State */

export const words = catalogue('connect-four', english);

const SIDES = /** @type {const} */ (['red', 'yellow']);
export const COLUMNS = ['1', '2', '3', '4', '5', '6', '7'];
export const ROWS = 6;

const stateSchema = z.object({
  moves: z.array(z.enum(COLUMNS)),
  /** The discs of each column, from the bottom up. */
  columns: z.array(z.array(z.enum(SIDES)).max(ROWS)).length(COLUMNS.length),
  winner: z.enum(SIDES).nullable(),
});

/** @type {(columns: Side[][], x: number, y: number) => boolean} */
function isInLineOfFour(columns, x, y) {
  /** @type {(dx: number, dy: number, n?: number) => number} How many like discs follow this one in a direction. */
  const run = (dx, dy, n = 1) => (columns[x + n * dx]?.[y + n * dy] === columns[x]?.[y] ? run(dx, dy, n + 1) : n - 1);
  /** @type {(dx: number, dy: number) => number} */
  const line = (dx, dy) => run(-dx, -dy) + 1 + run(dx, dy);
  return Math.max(line(1, 0), line(0, 1), line(1, 1), line(1, -1)) >= 4;
}

/** @type {Required<DuelRules<State, Side, {}>>} */
const rules = {
  name: 'connect-four',
  sides: SIDES,
  noWinner: 'draw',
  settingsSchema: z.object({}),
  stateSchema,
  start: () => ({ moves: [], columns: COLUMNS.map(() => []), winner: null }),
  turn: ({ moves }) => (moves.length % 2 === 0 ? 'red' : 'yellow'),
  turnNumber: ({ moves }) => moves.length,
  legal: ({ columns, winner }) => (winner ? [] : COLUMNS.filter((_, x) => columns[x]?.length !== ROWS)),

  play(state, move) {
    if (rules.outcome(state)) return refuse('game-over', words.gameOver);
    const x = COLUMNS.indexOf(move);
    const discs = state.columns[x];
    if (!discs) return refuse('no-such-column', words.noSuchColumn, { column: quote(move) });
    if (discs.length === ROWS) return refuse('full-column', words.fullColumn, { column: move });

    const side = rules.turn(state);
    const columns = state.columns.with(x, [...discs, side]);
    return { moves: [...state.moves, move], columns, winner: isInLineOfFour(columns, x, discs.length) ? side : null };
  },

  outcome({ moves, winner }) {
    if (winner) return { winner, reason: 'four-in-a-line' };
    return moves.length === COLUMNS.length * ROWS ? { winner: null, reason: 'full-board' } : undefined;
  },

  record: ({ moves }) => ({ settings: {}, moves }),
  report: (state) => ({ always: { columns: state.columns }, running: { legal: rules.legal(state) } }),
};

export default rules;
