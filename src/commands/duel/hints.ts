import { words } from '../../games/common-words.js';
import type { Computer } from '../../games/duel/table.js';
import type { Asker } from '../../games/mode.js';
import { isRefusal, type Refusal } from '../../games/refusal.js';
import type { Scene } from '../../render/duel/look.js';
import type { Sayable } from '../../render/message.js';
import type { Aim } from '../../tables/room-handle.js';
import type { Call, Handled } from '../call.js';
import { explain, roomOf } from '../play-move.js';
import { asideRefusal, askToConfirm } from './endings.js';
import type { AnyDuelMode } from './game.js';
import { privateScene } from './viewing.js';

export async function strongestPlay<State, Play>(
  computer: Computer<State, string, Play>,
  state: State,
  asker?: Asker,
): Promise<Play | string | Refusal> {
  return computer.play(state, computer.levels.at(-1) ?? computer.defaultLevel, 0, asker);
}

async function adviceAt(
  { game }: AnyDuelMode,
  scene: Scene<unknown, string>,
  asker: Asker,
): Promise<Sayable | Refusal> {
  if (game.hint) return game.hint(scene, asker);
  const play = await strongestPlay(game.computer, scene.state, asker);
  return isRefusal(play) ? play : scene.t(words.duel.hint, { move: String(play) });
}

/**
 * A hint takes a game out of the standings, so the button asks first; the command's description says it.
 * `replace` is given once that question has been answered.
 */
export async function giveHint(call: Call, mode: AnyDuelMode, aim: Aim = {}, replace?: Call['tell']): Handled {
  const here = roomOf(call, mode);
  const table = await here.check(call.user, { kind: 'hint' }, aim);
  if (isRefusal(table)) return replace ? replace(call.t(asideRefusal(table))) : explain(call, mode, table, aim);
  const scene = privateScene(call, mode, table);
  if (!scene.uncounted && aim.id && !replace)
    return askToConfirm(call, scene, call.t(words.duel.hintQuestion), words.duel.hintYes, 'hint-yes');
  const advice = await here.whileRunning(table.id, (signal) => adviceAt(mode, scene, { player: call.user.id, signal }));
  if (isRefusal(advice)) return advice;
  // Only a hint that is really given takes the game out of the standings.
  const marked = await here.act(call.user, { kind: 'hint' }, { id: table.id });
  return isRefusal(marked) ? marked : (replace ?? call.tell)(advice);
}
