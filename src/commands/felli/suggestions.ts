import { type Game, legalMoves, type Move, type Position, pointsOf, promotes } from '../../games/felli/index.js';
import { normalised } from '../../games/felli/notation.js';
import { words } from '../../games/felli/words.js';
import type { Choice, Language, Typing } from '../../kit.js';

const bare = (text: string): string => normalised(text).replace(/[^a-e\d]/g, '');

function startChoice({ kings = 0 }: Position, { from }: Move, t: Language): Choice {
  const value = pointsOf(from).join();
  return { name: kings & from ? t(words.kingSuggestion, { point: value }) : value, value };
}

function landingChoice(position: Position, move: Move, t: Language): Choice {
  const value = move.path.slice(1).join(' ');
  const taken = { and: pointsOf(move.captured) };
  if (promotes(position, move)) {
    return { name: t(words.promotionSuggestion, { point: value, count: taken.and.length, taken }), value };
  }
  return { name: move.captured ? t(words.suggestion, { landings: value, taken }) : value, value };
}

/** The pieces that can move, or where the chosen one can land. Captures come first. */
export function suggestions(game: Game, { option, text, options, t }: Typing): Choice[] {
  const from = bare(options.getString('from') ?? '');
  const moves = legalMoves(game);
  const choices =
    option === 'from'
      ? moves.map((move) => startChoice(game.position, move, t))
      : moves.filter(({ path }) => path[0]?.startsWith(from)).map((move) => landingChoice(game.position, move, t));
  return choices
    .filter(({ value }, index) => choices.findIndex((other) => other.value === value) === index)
    .filter(({ value }) => bare(String(value)).startsWith(bare(text)));
}
