// From a move to the board that answers it, for every mode.
import { words } from '../games/common-words.js';
import type { Asker } from '../games/mode.js';
import { isRefusal, type Refusal } from '../games/refusal.js';
import { type Display, OUTDATED, type Style, type Table } from '../games/table.js';
import type { Language, Phrase } from '../games/words.js';
import type { Extras } from '../render/message.js';
import { type Place, privatePlace } from '../tables/place.js';
import type { Aim, RoomHandle } from '../tables/room-handle.js';
import { readServerSettings } from '../tables/server-settings.js';
import type { ActionCall, Call, Caller, Handled, TableBoard } from './call.js';
import type { Mode } from './game.js';
import type { Services } from './services.js';

/** A mode's room where the caller is or, in a private mode, the caller's own. */
export function roomOf<Seated extends Table, Move, Memory>(
  { services, place, user }: Caller,
  mode: Mode<Seated, Move, unknown, Memory>,
): RoomHandle<Seated, Move, Memory> {
  return services.tables.of(mode).at(mode.private ? privatePlace(place.scope, user.id) : place);
}

/** Does slow work for the caller, out of their share of the workers. It is cancelled if the bot stops. */
export function whileWanted<Result>(
  { services, user }: Caller,
  work: (asker: Asker) => Promise<Result>,
): Promise<Result> {
  return services.tables.untilStop((signal) => work({ player: user.id, signal }));
}

/** How a new table is shown: as asked, or else as the server likes it, or else in its starter's language. */
export async function displayFor(
  { services, place, t }: Caller,
  asked: Style | undefined,
  usual: Style,
): Promise<Display> {
  const { style, language } = await readServerSettings(services, place.scope);
  return { style: asked ?? style ?? usual, language: language ?? t.tag };
}

/** For a message that the whole channel sees, and that has no table: the server's language, or else the caller's. */
export async function sharedLanguage({ services, place, t }: Caller): Promise<Language> {
  const { language } = await readServerSettings(services, place.scope);
  return language ? services.language(language) : t;
}

/** Shrinks a pressed board whose table has gone, and its language with it. */
export async function showExpired(call: ActionCall, game: Phrase, what: 'table' | 'offer'): Handled {
  const t = call.isPrivate ? call.t : await sharedLanguage(call);
  return call.replace(t(words.table.left.expired, { game, what }));
}

/** What a control names: its table, the revision that it was drawn for, and its own arguments. */
export function pressOf({ args: [id = '', revision, ...args] }: ActionCall): {
  id: string;
  seen: number;
  args: string[];
} {
  return { id, seen: Number(revision), args };
}

/** A table's board: a shared one in the table's language, a private one in the caller's. */
export function boardOf<Seated extends Table>(
  caller: Caller | { readonly services: Services; readonly place: Place },
  mode: Mode<Seated>,
  table: Seated,
  extras: Extras = {},
): TableBoard {
  const { services, place } = caller;
  const viewer = mode.private && 'user' in caller ? caller : undefined;
  const t = viewer?.t ?? services.language(table.language);
  const view = mode.view(table, services.clock.now(), viewer?.user.id);
  const board = mode.draw(view, t, services.relay ? Object.assign({ hasPage: true }, extras) : extras);
  // The archive's copy has lost its names, so it ranks below the last board, which a late press must not rewrite.
  const isOver = mode.isOver(table);
  const isArchived = isOver && !mode.private && Object.keys(table.names).length === 0;
  const revision = table.revision - (isArchived ? 1 : 0);
  // A spread that is followed by new fields takes V8 microseconds.
  return Object.assign({}, board, { mode, place, t, id: table.id, revision, isOver, focus: extras.focus });
}

/** A copy of a shared board for the caller alone, and so in their language. */
export function tellBoard<Seated extends Table>(
  call: Call,
  mode: Mode<Seated>,
  table: Seated,
  extras?: Extras,
): Handled {
  return call.tell(boardOf(call, mode, { ...table, language: call.t.tag }, extras));
}

/** Plays a move, and answers with the board or the refusal. */
export async function playMove<Seated extends Table, Move>(
  call: Call,
  mode: Mode<Seated, Move>,
  move: NoInfer<Move>,
  aim: Aim = {},
  extras: Extras = {},
): Handled {
  const table = await roomOf(call, mode).act(call.user, move, aim);
  return isRefusal(table)
    ? explain(call, mode, table, aim, extras)
    : showTable(call, mode, table, call.showBoard, extras);
}

/** Shows a table with any quick reply that it is owed, and then says why that is missing, if it is. */
export async function showTable<Seated extends Table>(
  call: Call,
  mode: Mode<Seated>,
  table: Seated,
  show: Call['showBoard'],
  extras?: Extras,
): Handled {
  const replied = await roomOf(call, mode).withReply(table);
  const shown = await show(boardOf(call, mode, replied.table, extras));
  return replied.setback ?? shown;
}

export function mayPlay<Seated extends Table>(mode: Mode<Seated>, table: Seated, userId: string): boolean {
  return mode.mayPlay?.(table, userId) ?? mode.players(table).includes(userId);
}

/** Posts a running table's board afresh. A spectator gets a private copy, which leaves the players' board where it is. */
export function repost<Seated extends Table>(call: Call, mode: Mode<Seated>, table: Seated): Handled {
  return mayPlay(mode, table, call.user.id)
    ? showTable(call, mode, table, call.postBoard)
    : tellBoard(call, mode, table);
}

/** Answers with a refusal. A pressed board that may no longer show how things stand is brought up to date first. */
export async function explain<Seated extends Table>(
  call: Call | ActionCall,
  mode: Mode<Seated>,
  refusal: Refusal,
  { id, seen }: Aim,
  extras?: Extras,
): Handled {
  if (id === undefined || !('catchUp' in call)) return refusal;
  const table = await roomOf(call, mode).find(id);
  if (!table) await showExpired(call, mode.title, 'table');
  else if (refusal.refused === OUTDATED.refused) await call.showBoard(boardOf(call, mode, table, extras));
  else if (seen !== table.revision) await call.catchUp(boardOf(call, mode, table, extras));
  return refusal;
}
