import { type Game, legalMoves, type Move, pointsOf } from '../../games/felli/index.js';
import { tidy } from '../../games/felli/notation.js';
import { words } from '../../games/felli/words.js';
import type { Choice, Language, Typing } from '../../kit.js';

const bare = (text: string): string => tidy(text).replace(/[^a-e\d]/g, '');

function startChoice({ from }: Move): Choice {
  const value = pointsOf(from).join();
  return { name: value, value };
}

function landingChoice({ path, captured }: Move, t: Language): Choice {
  const value = path.slice(1).join(' ');
  return {
    name: captured ? t(words.suggestion, { landings: value, taken: { and: pointsOf(captured) } }) : value,
    value,
  };
}

/** The pieces that can move, or where the chosen one can land. Captures come first. */
export function suggestions(game: Game, { option, text, options, t }: Typing): Choice[] {
  const from = bare(options.getString('from') ?? '');
  const moves = legalMoves(game);
  const choices =
    option === 'from'
      ? moves.map(startChoice)
      : moves.filter(({ path }) => path[0]?.startsWith(from)).map((move) => landingChoice(move, t));
  return choices
    .filter(({ value }, index) => choices.findIndex((other) => other.value === value) === index)
    .filter(({ value }) => bare(String(value)).startsWith(bare(text)));
}
