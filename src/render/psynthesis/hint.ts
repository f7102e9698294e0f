import { type Action, act, formatTurn, type Game } from '../../games/psynthesis/index.js';
import { isRefusal } from '../../games/refusal.js';
import { button, buttonRows } from '../controls.js';
import type { IdOf } from '../duel/look.js';
import type { Message } from '../message.js';
import { labelOf } from './labels.js';

const LONGEST_ID = 100;

/** Each action is priced in the game as the ones before it leave it. */
function stepLabels(game: Game, [action, ...rest]: readonly Action[]): string[] {
  if (!action) return [];
  const next = act(game, action);
  return [labelOf(game, action), ...(isRefusal(next) ? [] : stepLabels(next, rest))];
}

/** The computer's advice for the rest of a turn, with a button that follows it. */
export function hintMessage(game: Game, actions: readonly Action[], idOf: IdOf): Message {
  const steps = [...stepLabels(game, actions), ...(game.phase === 'prepare' ? [] : ['End turn'])];
  const content = [
    'The computer would:',
    ...steps.map((step, index) => `${index + 1}. ${step}`),
    '-# A game with a hint does not count in the standings.',
  ].join('\n');
  const id = idOf('follow', formatTurn(actions));
  return { content, rows: id.length <= LONGEST_ID ? buttonRows([button(id, 'Play this turn', 'primary')]) : [] };
}
