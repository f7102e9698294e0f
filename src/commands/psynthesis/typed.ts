// From the options of the commands that move, to what they do to a match.
import {
  type Action,
  actAll,
  actionsOf,
  type Cell,
  type Game,
  gameOf,
  type Match,
  parseCell,
  parseTurn,
  playMoves,
  takeActions,
} from '../../games/psynthesis/index.js';
import { isRefusal, type Refusal, refuse } from '../../games/refusal.js';
import type { Options } from '../call.js';

/** Divides a suggestion's value from its price. A player who edits a suggestion sends both. */
export const REMARK = ' · ';

export function withoutRemark(text: string): string {
  return text.split(REMARK.trim())[0]?.trim() || text;
}

export function typedText(options: Options, name: string): string {
  return withoutRemark(options.getString(name) ?? '');
}

const OTHER_WAYS =
  '-# A whole turn is `1+0; a1-b2; c3`. `/psynthesis activate`, `plant`, `grow`, `undo` and `done` take one step each.';
const SHORTAGES = ['not-enough-energy', 'no-active-piece', 'no-passive-piece'];

/** "You have 0 left" would contradict the board, if it was the move's own earlier actions that spent it. */
function explainingShortage(result: Match | Refusal, game: Game, actions: readonly Action[]): Match | Refusal {
  if (!isRefusal(result) || !SHORTAGES.includes(result.refused)) return result;
  const [first, all] = [actAll(game, actions.slice(0, 1)), actAll(game, actions)];
  if (isRefusal(first) || !isRefusal(all) || all.message !== result.message) return result;
  return refuse(result.refused, `${result.message} That counts the earlier actions of this move. None was played.`);
}

export function playText(match: Match, text: string): Match | Refusal {
  const game = gameOf(match);
  const moves = parseTurn(text, game.phase, game.size);
  if (!isRefusal(moves)) return explainingShortage(playMoves(match, moves), game, moves.flatMap(actionsOf));
  return game.phase === 'prepare' ? moves : refuse(moves.refused, `${moves.message}\n${OTHER_WAYS}`);
}

function typedCell(match: Match, options: Options, name: string): Cell | Refusal {
  return parseCell(typedText(options, name), match.start.size);
}

export function actOnCell(match: Match, options: Options, kind: 'prepare' | 'grow'): Match | Refusal {
  const cell = typedCell(match, options, 'cell');
  return isRefusal(cell) ? cell : takeActions(match, [{ kind, cell }]);
}

export function activate(match: Match, options: Options): Match | Refusal {
  const action = { kind: 'activate', size: options.getInteger('size') ?? 0 } as const;
  const actions = Array.from({ length: options.getInteger('count') ?? 1 }, () => action);
  return explainingShortage(takeActions(match, actions), gameOf(match), actions);
}

export function plant(match: Match, options: Options): Match | Refusal {
  const from = typedCell(match, options, 'from');
  const to = typedCell(match, options, 'to');
  if (isRefusal(from)) return from;
  return isRefusal(to) ? to : takeActions(match, [{ kind: 'plant', from, to }]);
}
