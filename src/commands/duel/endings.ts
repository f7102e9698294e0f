// Questions before a step that cannot be undone, and the presses that answer them.
import { words } from '../../games/common-words.js';
import type { DuelMove } from '../../games/duel/moves.js';
import { opposite } from '../../games/duel/rules.js';
import { sideOf } from '../../games/duel/table.js';
import { isRefusal, phraseOf, type Refusal } from '../../games/refusal.js';
import { OUTDATED } from '../../games/table.js';
import type { Phrase } from '../../games/words.js';
import { button, buttonRows } from '../../render/controls.js';
import type { IdOf, Scene } from '../../render/duel/look.js';
import { givingUpIn } from '../../render/duel/parts.js';
import type { Aim } from '../../tables/room-handle.js';
import type { ActionCall, Call, Handled } from '../call.js';
import { explain, playMove, pressOf, roomOf, showTable } from '../play-move.js';
import type { DuelMode } from './game.js';
import { privateScene } from './viewing.js';

const { givingUp, stopping, ending } = words.duel;

/** Asks in private, with a button for the action that goes ahead, and one that plays on. */
export function askToConfirm(
  call: Call,
  { idOf }: Pick<Scene<unknown, string>, 'idOf'>,
  content: string,
  yes: Phrase,
  ...action: Parameters<IdOf>
): Handled {
  const buttons = [button(idOf(...action), call.t(yes), 'danger'), button(idOf('play-on'), call.t(ending.playOn))];
  return call.tell({ content, rows: buttonRows(buttons) });
}

export async function askToResign<State, Side extends string>(call: ActionCall, mode: DuelMode<State, Side>): Handled {
  const { rules, look } = mode.game;
  const aim = pressOf(call);
  const table = await roomOf(call, mode).check(call.user, { kind: 'resign' }, aim);
  if (isRefusal(table)) return explain(call, mode, table, aim);
  const side = sideOf(rules, table, call.user.id) ?? table.hostSide;
  const own = givingUp[givingUpIn(look)];
  const question = call.t(own.question, {
    side: look.sideNames[side],
    winner: look.sideNames[opposite(rules.sides, side)],
  });
  return askToConfirm(call, privateScene(call, mode, table), question, own.yes, 'resign-yes', side);
}

/** An offer to another person ends nothing yet, so it is simply made. */
export async function askToStop<State, Side extends string>(
  call: Call,
  mode: DuelMode<State, Side>,
  aim: Aim = {},
): Handled {
  const move = { kind: 'propose' } as const;
  const table = await roomOf(call, mode).check(call.user, move, aim);
  if (isRefusal(table)) return explain(call, mode, table, aim);
  if (table.seating.mode === 'challenge' && !table.proposer) return playMove(call, mode, move, aim);
  const question = call.t(stopping[mode.game.rules.noWinner].question);
  return askToConfirm(call, privateScene(call, mode, table), question, ending.yes, 'propose-yes');
}

/** A refusal, as it reads on a message that is not the board. */
export const asideRefusal = (refusal: Refusal): Phrase => (refusal === OUTDATED ? ending.movedOn : phraseOf(refusal));

/** Plays a move whose button is not on the board, such as a hint's. That message then says what came of it. */
export async function playAside<State, Side extends string, Play>(
  call: ActionCall,
  mode: DuelMode<State, Side, Play>,
  move: DuelMove<Side, Play>,
  aim: Aim,
): Handled {
  const moved = await roomOf(call, mode).act(call.user, move, aim);
  if (isRefusal(moved)) return call.replace(call.t(asideRefusal(moved)));
  const ended = mode.isOver(moved) ? ending.over : ending.goesOn;
  await call.replace(call.t(move.kind === 'play' ? ending.played : ended));
  return showTable(call, mode, moved, call.refreshBoard);
}
