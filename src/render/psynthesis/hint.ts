import type { Verdict } from '../../games/psynthesis/computer/search.js';
import { type Action, act, formatTurn, type Game } from '../../games/psynthesis/index.js';
import { turnOf } from '../../games/psynthesis/review/history.js';
import { meritOf } from '../../games/psynthesis/review/merits.js';
import { words } from '../../games/psynthesis/words.js';
import { isRefusal } from '../../games/refusal.js';
import type { Language } from '../../games/words.js';
import { button, buttonRows } from '../controls.js';
import type { IdOf } from '../duel/look.js';
import type { Message } from '../message.js';
import { labelOf } from './labels.js';
import { reasonLine } from './reasons.js';

const LONGEST_ID = 100;

/** Each action is priced in the game as the ones before it leave it. */
function stepLabels(game: Game, [action, ...rest]: readonly Action[], t: Language): string[] {
  if (!action) return [];
  const next = act(game, action);
  return [labelOf(game, action, t), ...(isRefusal(next) ? [] : stepLabels(next, rest, t))];
}

/** The computer's advice for the rest of a turn, with its reason and a button that follows it. */
export function hintMessage(game: Game, { actions, planned }: Verdict, idOf: IdOf, t: Language): Message {
  const steps = [...stepLabels(game, actions, t), ...(game.phase === 'prepare' ? [] : [t(words.controls.endTurn)])];
  const content = t(words.hint.advice, {
    steps: steps.map((step, index) => `${index + 1}. ${step}`).join('\n'),
    reason: reasonLine(meritOf(turnOf(game, actions), undefined, planned), game.turn, t),
  });
  const id = idOf('follow', formatTurn(actions));
  return { content, rows: id.length <= LONGEST_ID ? buttonRows([button(id, t(words.hint.follow), 'primary')]) : [] };
}
