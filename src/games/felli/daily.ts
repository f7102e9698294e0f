import { z } from 'zod';
import { type DailyRules, dailyFields } from '../daily.js';
import { isRefusal } from '../refusal.js';
import { OUTDATED } from '../table.js';
import { hintFor, rateMoves } from './analysis.js';
import { felliRules, type TypedMove, typedMoveSchema } from './duel.js';
import { afterMove, type Game, outcomeOf, play, playFromTo } from './game.js';
import { makeMove } from './notation.js';
import { type PuzzleBook, puzzleOfDay } from './puzzle.js';
import type { Solution } from './solver.js';
import type { PuzzleView } from './view.js';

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

/** The puzzle after the player's move, which led to `played`. Everyone meets the same, longest defence. */
function afterPlayersMove(table: DailyFelli, played: Game, solution: Solution): DailyFelli {
  const entry = played.moves.at(-1) ?? '';
  const rated = rateMoves(table.game, solution);
  const outlook = rated.find(({ move }) => makeMove(move) === entry)?.outlook;
  if (outlook?.result !== 'win') return { ...table, slip: entry };
  const isFastest = !rated.some((other) => other.outlook.result === 'win' && other.outlook.turns < outlook.turns);
  const defence = hintFor(played, solution);
  return { ...table, game: defence ? afterMove(played, defence.move) : played, fastest: [...table.fastest, isFastest] };
}

/** What a button has seen of a puzzle is its number of turns. */
export function dailyRules(
  solutionFor: (game: Game) => Solution,
  book: () => PuzzleBook,
): DailyRules<DailyFelli, string | TypedMove, PuzzleView> {
  return {
    name: 'felli-daily',
    version: 1,
    schema,
    moveSchema: z.union([z.string(), typedMoveSchema]),
    deal: (table, seed) => ({ ...table, game: puzzleOfDay(book(), table.day, seed), fastest: [], slip: null }),
    play(table, move, seen) {
      const { game } = table;
      if (seen !== undefined && seen !== game.moves.length) return OUTDATED;
      const played = typeof move === 'string' ? play(game, move) : playFromTo(game, move.from, move.to);
      return isRefusal(played) ? played : afterPlayersMove(table, played, solutionFor(game));
    },
    isOver: ({ slip, game }) => slip !== null || outcomeOf(game) !== undefined,
    isSolved: ({ game }) => outcomeOf(game)?.winner === game.settings.first,
    view({ id, style, player, day, game, fastest, slip: played }, streak) {
      const best = hintFor(game, solutionFor(game));
      const slip = played && best ? { played, winning: makeMove(best.move) } : null;
      return { id, style, player, day, game, fastest, streak, outlook: best?.outlook ?? null, slip };
    },
  };
}
