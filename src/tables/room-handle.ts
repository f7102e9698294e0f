import { words } from '../games/common-words.js';
import type { Actor } from '../games/mode.js';
import { isRefusal, type Refusal, refuse } from '../games/refusal.js';
import { NOT_RUNNING, RETENTION, type Table } from '../games/table.js';
import { StoreError } from '../store/documents.js';
import { guarded } from './context.js';
import type { Follower } from './followers.js';
import { type Place, placeId } from './place.js';
import { RoomDraft } from './room-draft.js';
import type { Rooms } from './rooms.js';
import type { Moved } from './work.js';

/** Which table a move is for, and what its maker saw. A typed move has neither. */
export interface Aim {
  readonly id?: string | undefined;
  readonly seen?: number | undefined;
}

const NO_SUCH_MOVE = refuse('no-such-move', words.table.noSuchMove);

/** What can be done in one room. A button, a typed command, the computer and a web page all move through it. */
export class RoomHandle<Seated extends Table = Table, Move = unknown, Memory = unknown> {
  readonly #rooms: Rooms<Seated, Move, Memory>;
  readonly #place: Place;

  constructor(rooms: Rooms<Seated, Move, Memory>, place: Place) {
    this.#rooms = rooms;
    this.#place = place;
  }

  /** Plays a move, and resolves once it is saved. */
  act(actor: Actor, move: Move, aim: Aim = {}): Promise<Seated | Refusal> {
    return this.change((room) =>
      this.#judge(room, actor, move, aim, (before, after) => (after === before ? before : room.put(after))),
    );
  }

  /** The table as it is, if it would take this move. Nothing is played. */
  async check(actor: Actor, move: Move, aim: Aim = {}): Promise<Seated | Refusal> {
    return this.#judge(await this.change((room) => room), actor, move, aim, (before) => before);
  }

  /** The table once any quick reply that it is owed has been played. */
  withReply(table: Seated): Promise<Moved<Seated>> {
    return this.#rooms.jobs.reply(this.#place, table);
  }

  /** Runs slow work, such as a hint, with a signal that aborts if the table leaves this room or the service stops. */
  whileRunning<Result>(id: string, work: (signal: AbortSignal) => Promise<Result>): Promise<Result> {
    return this.#rooms.whileRunning(this.#place, id, work);
  }

  /** Makes any other decision, such as opening a table. `decide` runs under the lock, and must be synchronous. */
  change<Answer>(decide: (room: RoomDraft<Seated, Memory>) => Answer): Promise<Answer> {
    return this.#rooms.load(this.#place, 'ask', decide);
  }

  /** Has a change shown that no interaction will show. It never rejects. */
  announce(table: Seated): Promise<void> {
    return this.#rooms.announce(this.#place, table);
  }

  /** Hears how the room stands each time that it is saved or read under its lock. Returns a function that stops it. */
  follow(follower: Follower<Seated>): () => void {
    return this.#rooms.followers.add(this.#place, follower);
  }

  /** Ends a table for a moderator. Resolves to whether it was running. */
  async close(id: string): Promise<boolean> {
    const { context, mode } = this.#rooms;
    const closed = await this.change((room) => {
      const table = room.find(id);
      const finished = table && guarded(context, () => mode.closed && room.put(mode.closed(table), 'closed'));
      return table ? (finished ?? room.drop(id, 'closed')) : NOT_RUNNING;
    });
    if (closed && !isRefusal(closed)) this.#rooms.announce(this.#place, closed, true);
    return !isRefusal(closed);
  }

  /** The running tables, after any move that is under way. */
  running(): Promise<readonly Seated[]> {
    return this.change((room) => room.tables);
  }

  /** The room, without waiting for its lock: for autocomplete and lists. Changes to it are not saved. */
  async peek(): Promise<RoomDraft<Seated, Memory>> {
    const { context, mode, kind } = this.#rooms;
    return new RoomDraft(context, mode, await context.documents.read(kind, placeId(this.#place)));
  }

  /** A running or finished table. It rejects for a stranded one, which must not pass for one that has gone. */
  async find(id: string): Promise<Seated | undefined> {
    const { context, archive } = this.#rooms;
    const { room, now, stranded } = await this.change((draft) => draft);
    const inRoom = [...room.tables, ...room.uncounted].find((table) => table.id === id);
    if (inRoom) return inRoom;
    const archived = await context.documents.read(archive.kind, `${placeId(this.#place)}/${id}`);
    if (archived?.isStranded || stranded.some(({ table }) => table.id === id)) {
      throw new StoreError('stranded', `The table ${id} of ${this.#rooms.mode.name} is not migrated`);
    }
    return archived && now < archived.table.touchedAt + RETENTION ? archived.table : undefined;
  }

  /** The channel's last finished game, or the last that a given user played in. */
  async lastFinished(userId?: string): Promise<Seated | undefined> {
    const finished = await this.change((draft) => draft.room.finished);
    for (const { id } of finished.filter(({ players }) => userId === undefined || players.includes(userId))) {
      // It is gone if one of its players has asked to be forgotten.
      const table = await this.find(id);
      if (table) return table;
    }
    return undefined;
  }

  #judge(
    room: RoomDraft<Seated, Memory>,
    actor: Actor,
    move: Move,
    { id, seen }: Aim,
    keep: (before: Seated, after: Seated) => Seated,
  ): Seated | Refusal {
    const { mode } = this.#rooms;
    const table = id === undefined ? mode.tableOf(room.tables, actor.id) : (room.find(id) ?? mode.over ?? NOT_RUNNING);
    if (isRefusal(table)) return table;
    const after = mode.moveSchema.safeParse(move).success ? mode.act(table, move, { actor, seen, room }) : NO_SUCH_MOVE;
    return isRefusal(after) ? after : keep(table, after);
  }
}
