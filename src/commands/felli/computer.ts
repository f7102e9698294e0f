// A solved variant is looked up on the spot. `promotion` is searched, in other threads.
import { LRUCache } from 'lru-cache';
import {
  acceptsDraw,
  acceptsDrawByEstimate,
  chooseMove,
  type EstimatedMove,
  type Game,
  hintFor,
  isSolved,
  LEVELS,
  type Level,
  makeMove,
  type RatedMove,
  SEARCH_LEVELS,
  type SearchLevel,
  type Side,
} from '../../games/felli/index.js';
import { type Asker, type Computer, isRefusal, oneOf, type Refusal, seededRandom, Workers } from '../../kit.js';
import type { Review } from '../../render/felli/review.js';
import { solutionFor, verdictsOf } from './solution.js';
import type { Answers, Question } from './worker.js';

const DEFAULT_LEVEL: Level = 'medium';

const WORKER = new URL('../../../dist/commands/felli/worker.js', import.meta.url);
const quick = new Workers<Question, Answers[keyof Answers]>(WORKER);
/** A move never waits for a review. */
const slow = new Workers<Question, Answers[keyof Answers]>(WORKER);

function ask<Asked extends Question>(
  question: Asked,
  asker: Asker | undefined,
): Promise<Answers[Asked['kind']] | Refusal> {
  return (question.kind === 'review' ? slow : quick).ask(question, asker) as Promise<Answers[Asked['kind']] | Refusal>;
}

/** No search is `perfect`, so the strongest one takes that seat under its own name. */
const searchLevel = (level: string): SearchLevel => oneOf(SEARCH_LEVELS, level) ?? 'hard';

export const felliComputer: Computer<Game, Side> = {
  levels: LEVELS,
  defaultLevel: DEFAULT_LEVEL,
  slowLevels: [],
  levelIn: ({ settings }, level) => (isSolved(settings.variant) ? level : searchLevel(level)),
  play: (game, level, seed, asker) =>
    isSolved(game.settings.variant)
      ? makeMove(chooseMove(game, oneOf(LEVELS, level) ?? DEFAULT_LEVEL, solutionFor(game), seededRandom(seed)))
      : ask({ kind: 'move', game, level: searchLevel(level), seed }, asker),
  agrees: (game, side) =>
    isSolved(game.settings.variant) ? acceptsDraw(game, side, solutionFor(game)) : acceptsDrawByEstimate(game, side),
};

export async function adviceFor(game: Game, asker: Asker): Promise<RatedMove | EstimatedMove | Refusal | undefined> {
  return isSolved(game.settings.variant) ? hintFor(game, solutionFor(game)) : ask({ kind: 'hint', game }, asker);
}

/** By the game's record, so that turning a review's pages searches nothing again. */
const estimates = new LRUCache<string, Answers['review']>({ max: 100 });

export async function reviewedTurns(game: Game, asker: Asker): Promise<Review['turns'] | Refusal> {
  if (isSolved(game.settings.variant)) return verdictsOf(game);
  const key = JSON.stringify([game.settings, game.moves]);
  const turns = estimates.get(key) ?? (await ask({ kind: 'review', game }, asker));
  if (!isRefusal(turns)) estimates.set(key, turns);
  return turns;
}
