// Erasing a player, and resetting the standings. Each can be repeated after a failure.

import { type DocumentKind, StoreError } from '../store/documents.js';
import type { TableContext } from './context.js';
import { parsePlace, placeId, privatePlace } from './place.js';
import { REMINDERS_OFF } from './reminders.js';
import { tableWithout } from './room-draft.js';
import type { Rooms } from './rooms.js';
import { SERVER_SETTINGS } from './server-settings.js';
import { documentsOf } from './standings/documents.js';
import { forgetKeptOffId, letBack } from './standings/kept-off.js';
import { pruneLines } from './standings/prune.js';
import { unlessNewer } from './store-faults.js';
import type { Tables } from './tables.js';
import { LIST_DRAFTS } from './word-lists.js';

const notCounted = (): StoreError => new StoreError('unavailable', 'a finished game could not be counted first');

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
  const report = { erased: 0, isComplete: true };
  const own = privatePlace(scope ?? '', userId);

  /** A player's private documents are known by their ids, so other players' need not be read. */
  async function eraseAll(
    kind: DocumentKind<unknown>,
    prefix: string,
    erase: (id: string) => Promise<boolean>,
  ): Promise<void> {
    for await (const id of context.documents.ids(kind, scope ? prefix : '')) {
      const place = parsePlace(id);
      const isOtherScope = scope && place.scope !== scope;
      const isOtherPlayers = place.channel.startsWith('u') && place.channel !== own.channel;
      if (isOtherScope || isOtherPlayers) continue;
      const isErased = await unlessNewer(erase(id));
      if (isErased) report.erased++;
      if (isErased === undefined) report.isComplete = false;
    }
  }

  const holdings = await tables.holdings();
  for (const rooms of holdings.rooms) {
    const prefix = rooms.mode.private ? placeId(own) : `${scope}/`;
    await eraseAll(rooms.kind, prefix, (id) => forgetInRoom(rooms, id, userId));
    await eraseAll(rooms.archive.kind, prefix, (id) => forgetInArchive(context, rooms, id, userId));
  }
  // After the rooms, which may still add a result.
  for (const ledger of holdings.ledgers) {
    for (const kind of Object.values(documentsOf(ledger))) {
      await eraseAll(kind, own.scope, (id) => pruneLines(context, ledger, id, (line) => line.id !== userId));
    }
  }
  for (const kind of [REMINDERS_OFF, LIST_DRAFTS] as DocumentKind<unknown>[]) {
    await eraseAll(kind, placeId(own), (id) =>
      context.documents.locked(kind, id, ({ remove }) => remove().then(() => true)),
    );
  }
  // A player's own `/forget` must not let them back on the standings.
  const erase = scope ? forgetKeptOffId : letBack;
  await eraseAll(SERVER_SETTINGS, own.scope, (id) => erase(context, id, userId));
  return report;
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
