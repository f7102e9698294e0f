import { type Game, legalMoves, type Move, pointsOf } from '../../games/felli/index.js';
import { tidy } from '../../games/felli/notation.js';
import type { Typing } from '../call.js';
import type { Choice } from '../command.js';

const bare = (text: string): string => tidy(text).replace(/[^a-e\d]/g, '');

function startChoice({ from }: Move): Choice {
  const value = pointsOf(from).join();
  return { name: value, value };
}

function landingChoice({ path, captured }: Move): Choice {
  const value = path.slice(1).join(' ');
  return { name: captured ? `${value} (takes ${pointsOf(captured).join(' and ')})` : value, value };
}

/** The pieces that can move, or where the chosen one can land. Captures come first. */
export function suggestions(game: Game, { option, text, options }: Typing): Choice[] {
  const from = bare(options.getString('from') ?? '');
  const moves = legalMoves(game);
  const choices =
    option === 'from'
      ? moves.map(startChoice)
      : moves.filter(({ path }) => path[0]?.startsWith(from)).map(landingChoice);
  return choices
    .filter(({ value }, index) => choices.findIndex((other) => other.value === value) === index)
    .filter(({ value }) => bare(String(value)).startsWith(bare(text)));
}
