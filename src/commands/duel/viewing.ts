// Looking at a game: its board, a hint and its record.
import { words } from '../../games/common-words.js';
import type { GameRecord } from '../../games/duel/rules.js';
import { type Computer, type Duel, isPublic, playersOf, seatOf, sideOf } from '../../games/duel/table.js';
import { restyled } from '../../games/mode.js';
import { isRefusal, type Refusal, refuse } from '../../games/refusal.js';
import { NOT_RUNNING, type Style } from '../../games/table.js';
import type { Scene } from '../../render/duel/look.js';
import { sceneOf } from '../../render/duel/parts.js';
import type { Sayable } from '../../render/message.js';
import { codeBlock } from '../../render/text.js';
import type { Aim } from '../../tables/room-handle.js';
import type { ActionCall, Call, Caller, Handled } from '../call.js';
import { boardOf, explain, pressOf, roomOf, showTable } from '../play.js';
import type { DuelMode } from './game.js';

type AnyMode = DuelMode<unknown, string>;

const LONGEST_DESCRIPTION = 4096;

/** A table as the caller sees it in private. */
export function privateScene<State, Side extends string>(
  { t, services }: Caller,
  mode: DuelMode<State, Side>,
  table: Duel<State, Side>,
): Scene<State, Side> {
  return sceneOf(mode.game, mode.view(table, services.clock.now()), t);
}

/** The caller's game, if they have one. It takes no lock: for autocomplete. */
export async function peekAtSeat<State, Side extends string>(
  caller: Caller,
  mode: DuelMode<State, Side>,
): Promise<{ readonly state: State; readonly isOnTurn: boolean } | undefined> {
  const table = seatOf((await roomOf(caller, mode).peek()).tables, caller.user.id);
  const { rules } = mode.game;
  return table && { state: table.state, isOnTurn: sideOf(rules, table, caller.user.id) === rules.turn(table.state) };
}

/** The caller's last finished game in this channel, or else anyone's. */
export async function lastFinished<State, Side extends string>(
  caller: Caller,
  mode: DuelMode<State, Side>,
): Promise<Duel<State, Side> | undefined> {
  const here = roomOf(caller, mode);
  return (await here.lastFinished(caller.user.id)) ?? here.lastFinished();
}

/** Posts the caller's game or challenge, else the channel's liveliest game, else the last that finished. */
export async function postAgain(call: Call, mode: AnyMode, style: Style | undefined): Handled {
  const isOwn = (table: Duel<unknown, string>): boolean => playersOf(table).includes(call.user.id);
  const running = await roomOf(call, mode).change((room) => {
    const tables = room.tables.filter(isPublic).sort((one, other) => other.touchedAt - one.touchedAt);
    const table = seatOf(tables, call.user.id) ?? tables.find(isOwn) ?? tables.find(({ begun }) => begun) ?? tables[0];
    return table && isOwn(table) ? restyled(room, table, style) : table;
  });
  const table = running ?? (await lastFinished(call, mode));
  if (!table) return mode.noGame;
  const styled = { ...table, style: style ?? table.style };
  // Under an id of its own, so that a finished game's last board stays where it is.
  if (!running) return call.postBoard({ ...boardOf(call, mode, styled), id: `${table.id}/again` });
  // A bystander's choice of style is no reason to change the players' board.
  return styled.style === running.style
    ? showTable(call, mode, running, call.postBoard)
    : call.tell(boardOf(call, mode, styled));
}

export async function showAsItStands(call: ActionCall, mode: AnyMode): Handled {
  const table = await roomOf(call, mode).find(pressOf(call).id);
  return table && isPublic(table) ? showTable(call, mode, table, call.showBoard) : NOT_RUNNING;
}

export async function strongestPlay<State, Play>(
  computer: Computer<State, string, Play>,
  state: State,
): Promise<Play | string | Refusal> {
  return computer.play(state, computer.levels.at(-1) ?? computer.defaultLevel, 0);
}

async function adviceAt({ game }: AnyMode, scene: Scene<unknown, string>): Promise<Sayable | Refusal> {
  if (game.hint) return game.hint(scene);
  const play = await strongestPlay(game.computer, scene.state);
  return isRefusal(play) ? play : scene.t(words.duel.hint, { move: String(play) });
}

export async function giveHint(call: Call, mode: AnyMode, aim: Aim = {}): Handled {
  const here = roomOf(call, mode);
  const table = await here.check(call.user, { kind: 'hint' }, aim);
  if (isRefusal(table)) return explain(call, mode, table, aim);
  const advice = await adviceAt(mode, privateScene(call, mode, table));
  if (isRefusal(advice)) return advice;
  // Only a hint that is really given takes the game out of the standings.
  const marked = await here.act(call.user, { kind: 'hint' }, { id: table.id });
  return isRefusal(marked) ? marked : call.tell(advice);
}

export async function exportRecord(call: Call, mode: AnyMode, id?: string): Handled {
  const here = roomOf(call, mode);
  const table =
    id === undefined
      ? (seatOf(await here.running(), call.user.id) ?? (await lastFinished(call, mode)))
      : await here.find(id);
  if (!table) return id === undefined ? mode.noGame : NOT_RUNNING;
  const record: GameRecord = {
    game: mode.name,
    ...mode.game.rules.record(table.state),
    ...(table.ending && { ending: table.ending }),
  };
  const line = JSON.stringify(record);
  const content = call.t(words.duel.record, { game: mode.title });
  if (call.canAttach)
    return call.tell({ content, files: [{ name: `${mode.name}-${table.id}.jsonl`, data: Buffer.from(`${line}\n`) }] });
  const description = codeBlock([line]);
  if (description.length <= LONGEST_DESCRIPTION) return call.tell({ content, embeds: [{ description }] });
  return refuse('cannot-attach', words.duel.refusal.cannotAttach);
}
