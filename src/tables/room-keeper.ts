import { type DocumentKind, StoreError } from '../store/documents.js';
import type { TableContext } from './context.js';
import type { Keeper, OnErased } from './keeper.js';
import { parsePlace, placeId, privatePlace } from './place.js';
import { archiveDocument, Draft, roomDocument } from './room.js';
import { Rooms } from './rooms.js';
import { scan } from './scan.js';
import { RETENTION, type Table, type TableKind } from './table.js';

const notCounted = (): StoreError => new StoreError('unavailable', 'a finished game could not be counted first');

/** Expiry and erasure for the rooms and the finished games of one kind. */
export function roomKeeper<Seated extends Table, Memory>(
  context: TableContext,
  kind: TableKind<Seated, Memory>,
): Keeper {
  const { documents, clock } = context;
  const rooms = roomDocument(kind);
  const archive = archiveDocument(kind);
  const tables = new Rooms(context, kind);

  /** Loading a room counts its finished games. */
  const settle = (id: string): Promise<unknown> => tables.running(parsePlace(id));

  async function sweepRoom(id: string): Promise<void> {
    const isUnsettled = await documents.locked(rooms, id, async ({ value: stored, save, remove }) => {
      if (!stored) return false;
      const { room, now } = new Draft(kind, stored, clock.now());
      if (room.tables.length === 0 && now >= room.touchedAt + RETENTION) await remove();
      else if (room.tables.length < stored.tables.length || room.finished.length < stored.finished.length) {
        await save(room);
      }
      return room.uncounted.length > 0;
    });
    if (isUnsettled) await settle(id);
  }

  function sweepFinished(id: string): Promise<void> {
    return documents.locked(archive, id, async ({ value: table, remove }) => {
      if (table && clock.now() >= table.touchedAt + RETENTION) await remove();
    });
  }

  function without(table: Seated, userId: string): Seated[] {
    if (!kind.players(table).includes(userId)) return [table];
    const kept = kind.without?.(table, userId);
    const { [userId]: _erased, ...names } = table.names;
    return kept ? [{ ...kept, names, revision: table.revision + 1 }] : [];
  }

  async function forgetInRoom(id: string, userId: string, onErased: OnErased): Promise<void> {
    await settle(id);
    await documents.locked(rooms, id, async ({ value: room, save, remove }) => {
      if (!room || !(kind.private || JSON.stringify(room).includes(userId))) return;
      if (room.uncounted.some((table) => kind.players(table).includes(userId))) {
        // Going on would erase the other players' results with the table.
        throw notCounted();
      }
      const kept = room.tables.flatMap((table) => without(table, userId));
      const finished = room.finished.map((game) => ({ ...game, players: game.players.filter((id) => id !== userId) }));
      await (kind.private ? remove() : save({ ...room, tables: kept, finished }));
      onErased(room.tables.map((table) => table.id).filter((was) => !kept.some((table) => table.id === was)));
    });
  }

  function forgetInFinished(id: string, userId: string, onErased: OnErased): Promise<void> {
    return documents.locked(archive, id, async ({ value: table, save, remove }) => {
      if (!table || !kind.players(table).includes(userId)) return;
      const [kept] = without(table, userId);
      await (kept ? save(kept) : remove());
      onErased([]);
    });
  }

  /** A player's private rooms are told by their ids, so the others' need not be read. */
  async function* idsOf(of: DocumentKind<unknown>, userId: string, scope: string | undefined): AsyncIterable<string> {
    const own = privatePlace(scope ?? '', userId);
    const inScope = kind.private ? placeId(own) : `${scope}/`;
    for await (const id of scan(documents, of, scope ? inScope : '')) {
      if (!kind.private || parsePlace(id).channel === own.channel) yield id;
    }
  }

  return {
    async sweep(each) {
      await each(rooms, sweepRoom);
      await each(archive, sweepFinished);
    },
    async forget({ userId, scope, onErased, attempt }) {
      for await (const id of idsOf(rooms, userId, scope)) await attempt(forgetInRoom(id, userId, onErased));
      for await (const id of idsOf(archive, userId, scope)) await attempt(forgetInFinished(id, userId, onErased));
    },
    async settle(scope) {
      for await (const id of scan(documents, rooms, `${scope}/`)) {
        await settle(id);
        if ((await documents.read(rooms, id))?.uncounted.length) throw notCounted();
      }
    },
  };
}
