// Looking at a game: its board and its record.
import { words } from '../../games/common-words.js';
import {
  type AnyDuelTable,
  type Duel,
  isPublic,
  playersOf,
  recordOf,
  sideOf,
  tablesPlayedBy,
} from '../../games/duel/table.js';
import { isRefusal, type Refusal, refuse } from '../../games/refusal.js';
import { NOT_RUNNING, type Style } from '../../games/table.js';
import type { Scene } from '../../render/duel/look.js';
import { sceneOf } from '../../render/duel/parts.js';
import type { ActionCall, Call, Caller, Handled } from '../call.js';
import { boardOf, pressOf, repost, roomOf, showTable, tellBoard } from '../play-move.js';
import type { AnyDuelMode, DuelMode } from './game.js';
import { sendRecords } from './records.js';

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
  const [table] = tablesPlayedBy((await roomOf(caller, mode).peek()).tables, caller.user.id);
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

/** The caller's game or challenge, else the game that was played in last, else another's challenge. */
function tableToShow(running: readonly AnyDuelTable[], userId: string): AnyDuelTable | undefined {
  const tables = running.filter(isPublic).sort((one, other) => other.touchedAt - one.touchedAt);
  const own = tables.find((table) => playersOf(table).includes(userId));
  return tablesPlayedBy(tables, userId)[0] ?? own ?? tables.find(({ begun }) => begun) ?? tables[0];
}

/** Shows a running table or, with none, the last that finished. */
export async function postAgain(call: Call, mode: AnyDuelMode, style: Style | undefined): Handled {
  const running = await roomOf(call, mode).change((room) => {
    const table = tableToShow(room.tables, call.user.id);
    return table && playersOf(table).includes(call.user.id) ? room.restyle(table, style) : table;
  });
  const table = running ?? (await lastFinished(call, mode));
  if (!table) return mode.noGame;
  const styled = { ...table, style: style ?? table.style };
  // Under an id of its own, so that a finished game's last board stays where it is.
  if (!running) return call.postBoard({ ...boardOf(call, mode, styled), id: `${table.id}/again` });
  // A bystander's choice of style is no reason to change the players' board.
  return styled.style === running.style ? repost(call, mode, running) : tellBoard(call, mode, styled);
}

export async function showAsItStands(call: ActionCall, mode: AnyDuelMode): Handled {
  const table = await roomOf(call, mode).find(pressOf(call).id);
  return table && isPublic(table) ? showTable(call, mode, table, call.showBoard) : NOT_RUNNING;
}

/** The game that `board` would show. A challenge has no record yet, so it is passed over. */
async function tableToExport(call: Call, mode: AnyDuelMode): Promise<AnyDuelTable | Refusal> {
  const running = await roomOf(call, mode).running();
  const games = running.filter(({ begun }) => begun);
  const table = tableToShow(games, call.user.id) ?? (await lastFinished(call, mode));
  return table ?? (running.some(isPublic) ? refuse('no-game', words.duel.refusal.notAccepted) : mode.noGame);
}

export async function exportRecord(call: Call, mode: AnyDuelMode, id?: string): Handled {
  const table =
    id === undefined ? await tableToExport(call, mode) : ((await roomOf(call, mode).find(id)) ?? NOT_RUNNING);
  if (isRefusal(table)) return table;
  const content = call.t(words.duel.record, { game: mode.title });
  return sendRecords(call, content, `${mode.name}-${table.id}`, [recordOf(mode.game.rules, table)]);
}
