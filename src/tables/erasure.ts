// Erasing a player, and resetting the standings. Each can be repeated after a failure.
import { type DocumentKind, StoreError } from '../store/documents.js';
import type { TableContext } from './context.js';
import { tableWithout } from './draft.js';
import { parsePlace, placeId, privatePlace } from './place.js';
import { REMINDERS_OFF } from './reminders.js';
import type { Rooms } from './rooms.js';
import { SERVER_SETTINGS } from './server-settings.js';
import { documentsOf } from './standings/documents.js';
import { forgetKeptOffId, letBack } from './standings/kept-off.js';
import { pruneLines } from './standings/prune.js';
import type { Tables } from './tables.js';
import { LIST_DRAFTS } from './word-lists.js';

const notCounted = (): StoreError => new StoreError('unavailable', 'a finished game could not be counted first');

/** Resolves to `undefined` for a document that a newer release saved, which must not stop the work on the rest. */
export async function unlessNewer<Result>(work: Promise<Result>): Promise<Result | undefined> {
  try {
    return await work;
  } catch (error) {
    if (error instanceof StoreError && error.fault === 'newer') return undefined;
    throw error;
  }
}

/** Resolves to whether the room held anything of the player's. */
async function forgetInRoom(rooms: Rooms, id: string, userId: string): Promise<boolean> {
  const place = parsePlace(id);
  const isOwn = place.channel === privatePlace(place.scope, userId).channel;
  // Loading a room counts its finished games.
  await rooms.at(place).running();
  const isFound = await rooms.at(place).change((draft) => {
    // Going on would erase the other players' results with the table.
    if (!rooms.mode.isUnplugged && JSON.stringify(draft.room.uncounted).includes(userId)) throw notCounted();
    if (!JSON.stringify(draft.room).includes(userId)) return false;
    draft.forget(userId);
    return true;
  });
  if (isOwn) await rooms.remove(place, () => true);
  return isOwn || isFound;
}

function forgetInArchive(context: TableContext, rooms: Rooms, id: string, userId: string): Promise<boolean> {
  const { archive, mode, followers } = rooms;
  return context.documents.locked(archive.kind, id, async ({ value, save, remove }) => {
    const table = value && tableWithout(context, mode, value.table, userId);
    if (!value || table === value.table) return false;
    await (table ? save({ ...value, table }) : remove());
    if (!table) followers.tellGone(parsePlace(id), value.table.id, 'forgotten');
    return true;
  });
}

/** Erases a player in one scope, or everywhere. It is incomplete if a newer release saved some of the documents. */
export async function forgetPlayer(
  tables: Tables,
  userId: string,
  scope?: string,
): Promise<{ erased: number; isComplete: boolean }> {
  const { context } = tables;
  const tally = { erased: 0, isComplete: true };
  const own = privatePlace(scope ?? '', userId);

  /** A player's private documents are told by their ids, so the others' need not be read. */
  async function each(
    kind: DocumentKind<unknown>,
    prefix: string,
    erase: (id: string) => Promise<boolean>,
  ): Promise<void> {
    for await (const id of context.documents.ids(kind, scope ? prefix : '')) {
      const place = parsePlace(id);
      if ((scope && place.scope !== scope) || (place.channel.startsWith('u') && place.channel !== own.channel))
        continue;
      const isErased = await unlessNewer(erase(id));
      if (isErased) tally.erased++;
      if (isErased === undefined) tally.isComplete = false;
    }
  }

  const holdings = await tables.holdings();
  for (const rooms of holdings.rooms) {
    const prefix = rooms.mode.private ? placeId(own) : `${scope}/`;
    await each(rooms.kind, prefix, (id) => forgetInRoom(rooms, id, userId));
    await each(rooms.archive.kind, prefix, (id) => forgetInArchive(context, rooms, id, userId));
  }
  // After the rooms, which may still add a result.
  for (const ledger of holdings.ledgers) {
    for (const kind of Object.values(documentsOf(ledger))) {
      await each(kind, own.scope, (id) => pruneLines(context, ledger, id, (line) => line.id !== userId));
    }
  }
  for (const kind of [REMINDERS_OFF, LIST_DRAFTS] as DocumentKind<unknown>[]) {
    await each(kind, placeId(own), (id) =>
      context.documents.locked(kind, id, ({ remove }) => remove().then(() => true)),
    );
  }
  // A player's own `/forget` must not let them back on the standings.
  const erase = scope ? forgetKeptOffId : letBack;
  await each(SERVER_SETTINGS, own.scope, (id) => erase(context, id, userId));
  return tally;
}

/** Starts a scope's standings afresh, or one player's. */
export async function resetStandings(tables: Tables, scope: string, userId?: string): Promise<void> {
  const { context } = tables;
  const holdings = await tables.holdings();
  for (const rooms of holdings.rooms.filter(({ mode }) => !mode.isUnplugged)) {
    const own = userId !== undefined && rooms.mode.private ? privatePlace(scope, userId) : undefined;
    for await (const id of context.documents.ids(rooms.kind, own ? placeId(own) : `${scope}/`)) {
      const place = parsePlace(id);
      if (own && place.channel !== own.channel) continue;
      // Its finished games are counted first, or they would be counted after the reset.
      if (!(await unlessNewer(rooms.at(place).running()))) continue;
      await rooms.at(place).change((draft) => {
        if (draft.room.uncounted.length > 0) throw notCounted();
        if (userId === undefined || own) rooms.mode.reset?.(draft);
      });
    }
  }
  for (const ledger of holdings.ledgers)
    await pruneLines(context, ledger, scope, ({ id }) => userId !== undefined && id !== userId);
}
