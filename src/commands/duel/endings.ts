// A button that would end a game at once asks first; a typed command does not.
import { words } from '../../games/common-words.js';
import type { DuelMove } from '../../games/duel/moves.js';
import { opposite } from '../../games/duel/rules.js';
import { sideOf } from '../../games/duel/table.js';
import { isRefusal, phraseOf } from '../../games/refusal.js';
import { OUTDATED } from '../../games/table.js';
import { button, buttonRows, controlId } from '../../render/controls.js';
import type { Aim } from '../../tables/room-handle.js';
import type { ActionCall, Handled } from '../call.js';
import { explain, playMove, pressOf, roomOf, showTable } from '../play.js';
import type { DuelMode } from './game.js';

const { givingUp, stopping, ending } = words.duel;

function ask(call: ActionCall, content: string, yesId: string, yes: string, noId: string): Handled {
  return call.tell({ content, rows: buttonRows([button(yesId, yes, 'danger'), button(noId, call.t(ending.playOn))]) });
}

export async function askToResign<State, Side extends string>(call: ActionCall, mode: DuelMode<State, Side>): Handled {
  const { rules, look } = mode.game;
  const aim = pressOf(call);
  const table = await roomOf(call, mode).check(call.user, { kind: 'resign' }, aim);
  if (isRefusal(table)) return explain(call, mode, table, aim);
  const side = sideOf(rules, table, call.user.id) ?? table.hostSide;
  const own = givingUp[look.givingUp ?? 'resign'];
  const question = call.t(own.question, {
    side: look.sideNames[side],
    winner: look.sideNames[opposite(rules.sides, side)],
  });
  const at = [table.id, table.revision];
  return ask(
    call,
    question,
    controlId(mode.name, 'resign-yes', ...at, side),
    call.t(own.yes),
    controlId(mode.name, 'play-on', ...at),
  );
}

/** Another person is simply offered it. */
export async function askToStop<State, Side extends string>(call: ActionCall, mode: DuelMode<State, Side>): Handled {
  const aim = pressOf(call);
  const move = { kind: 'propose' } as const;
  const table = await roomOf(call, mode).check(call.user, move, aim);
  if (isRefusal(table)) return explain(call, mode, table, aim);
  if (table.seating.mode === 'challenge') return playMove(call, mode, move, aim);
  const question = call.t(stopping[mode.game.rules.noWinner].question);
  const at = [table.id, table.revision];
  return ask(
    call,
    question,
    controlId(mode.name, 'propose-yes', ...at),
    call.t(ending.yes),
    controlId(mode.name, 'play-on', ...at),
  );
}

/** Plays a move whose button is not on the board, such as a hint's. That message then says what came of it. */
export async function playAside<State, Side extends string, Play>(
  call: ActionCall,
  mode: DuelMode<State, Side, Play>,
  move: DuelMove<Side, Play>,
  aim: Aim,
): Handled {
  const moved = await roomOf(call, mode).act(call.user, move, aim);
  if (isRefusal(moved)) return call.replace(call.t(moved === OUTDATED ? ending.movedOn : phraseOf(moved)));
  await call.replace(call.t(move.kind === 'play' ? ending.played : ending.over));
  return showTable(call, mode, moved, call.refreshBoard);
}
