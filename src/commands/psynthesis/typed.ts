// From the options of the commands that move, to what they do to a match.
import {
  type Cell,
  gameOf,
  type Match,
  parseCell,
  parseTurn,
  playMoves,
  takeActions,
} from '../../games/psynthesis/index.js';
import { isRefusal, type Refusal } from '../../games/refusal.js';
import type { Options } from '../call.js';

/** Divides a suggestion's value from its price. A player who edits a suggestion sends both. */
export const REMARK = ' · ';

export function withoutRemark(text: string): string {
  return text.split(REMARK.trim())[0]?.trim() || text;
}

export function typedText(options: Options, name: string): string {
  return withoutRemark(options.getString(name) ?? '');
}

export function playText(match: Match, text: string): Match | Refusal {
  const { phase, size } = gameOf(match);
  const moves = parseTurn(text, phase, size);
  return isRefusal(moves) ? moves : playMoves(match, moves);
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
  return takeActions(
    match,
    Array.from({ length: options.getInteger('count') ?? 1 }, () => action),
  );
}

export function plant(match: Match, options: Options): Match | Refusal {
  const from = typedCell(match, options, 'from');
  const to = typedCell(match, options, 'to');
  if (isRefusal(from)) return from;
  return isRefusal(to) ? to : takeActions(match, [{ kind: 'plant', from, to }]);
}
