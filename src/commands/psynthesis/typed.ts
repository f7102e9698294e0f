// From the options of the commands that move, to a move.
import type { Phase } from '../../games/psynthesis/index.js';
import type { PlayerMove } from '../../games/psynthesis/player-move.js';
import type { Options } from '../../kit.js';

/** Divides a suggestion's value from its price. A player who edits a suggestion sends both. */
export const REMARK = ' · ';

export function withoutRemark(text: string): string {
  return text.split(REMARK.trim())[0]?.trim() || text;
}

export function typedText(options: Options, name: string): string {
  return withoutRemark(options.getString(name) ?? '');
}

/** The move of the command that is named after a phase. */
export function typedMove(kind: Phase, options: Options): PlayerMove {
  switch (kind) {
    case 'activate': {
      const action = { kind, size: options.getInteger('size') ?? 0 };
      return { kind: 'typed', action, count: options.getInteger('count') ?? 1 };
    }
    case 'plant':
      return { kind: 'typed', action: { kind, from: typedText(options, 'from'), to: typedText(options, 'to') } };
    default:
      return { kind: 'typed', action: { kind, cell: typedText(options, 'cell') } };
  }
}
