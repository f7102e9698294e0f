import { z } from 'zod';
import {
  afterMove,
  felliRules,
  type Game,
  hintFor,
  makeMove,
  outcomeOf,
  puzzleOfDay,
  rateMoves,
} from '../../games/felli/index.js';
import { type DailyKind, type DailyTable, dailyFields, dailyKind } from '../daily.js';
import { LEDGERS } from '../standings/ledgers.js';
import { puzzleBook, solutionOf } from './solution.js';

const schema = z.object({
  ...dailyFields,
  /** It stops short of a move that let the win slip. */
  game: felliRules.stateSchema,
  /** For each of the player's winning moves, whether none was faster. */
  fastest: z.array(z.boolean()),
  /** The move that let the win slip, which ends the puzzle. */
  slip: z.string().nullable(),
});

export type DailyFelli = z.infer<typeof schema>;

const isSolved = ({ game }: DailyFelli): boolean => outcomeOf(game)?.winner === game.settings.first;

export const dailyFelliTables: DailyKind<DailyFelli> = dailyKind({
  name: 'felli-daily',
  version: 1,
  schema,
  ledger: LEDGERS['felli-daily'],
  isOver: (table) => table.slip !== null || outcomeOf(table.game) !== undefined,
  isSolved,
});

export function dealPuzzle(table: DailyTable, seed: number): DailyFelli {
  return { ...table, game: puzzleOfDay(puzzleBook(), table.day, seed), fastest: [], slip: null };
}

/** What the player's move, which led to `played`, changes. Everyone meets the same, longest defence. */
export function judgeMove({ game, fastest }: DailyFelli, played: Game): Pick<DailyFelli, 'game' | 'fastest' | 'slip'> {
  const solution = solutionOf(game.settings.variant);
  const entry = played.moves.at(-1) ?? '';
  const rated = rateMoves(game, solution);
  const outlook = rated.find(({ move }) => makeMove(move) === entry)?.outlook;
  if (outlook?.result !== 'win') return { game, fastest, slip: entry };
  const isFastest = !rated.some((other) => other.outlook.result === 'win' && other.outlook.turns < outlook.turns);
  const defence = hintFor(played, solution);
  return { game: defence ? afterMove(played, defence.move) : played, fastest: [...fastest, isFastest], slip: null };
}
