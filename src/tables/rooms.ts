import { MINUTE } from '../clock.js';
import { isRefusal, type Refusal, refuse } from '../games/refusal.js';
import type { DocumentKind, LockedDocument } from '../store/documents.js';
import type { TableContext } from './context.js';
import { type Place, placeId } from './place.js';
import { archiveDocument, Draft, type Room, roomDocument } from './room.js';
import { countOnce } from './standings/standings.js';
import { RETENTION, type Table, type TableKind } from './table.js';

export const NOT_RUNNING = refuse('not-running', 'This game has ended or expired. `/help` starts a new one.');

const COUNT_AGAIN_AFTER = 5 * MINUTE;

/** The tables of one kind of game, in every channel. It keeps none of them in memory. */
export class Rooms<Seated extends Table, Memory = null> {
  readonly #context: TableContext;
  readonly #kind: TableKind<Seated, Memory>;
  readonly #rooms: DocumentKind<Room<Seated, Memory>>;
  readonly #archive: DocumentKind<Seated>;
  readonly #awaitingCount = new Set<string>();

  constructor(context: TableContext, kind: TableKind<Seated, Memory>) {
    this.#context = context;
    this.#kind = kind;
    this.#rooms = roomDocument(kind);
    this.#archive = archiveDocument(kind);
  }

  /**
   * Makes one decision under the room's lock, and resolves once it is saved. `decide` is synchronous on purpose:
   * nothing is thought out, drawn or sent while the lock is held.
   */
  change<Outcome>(place: Place, decide: (room: Draft<Seated, Memory>) => Outcome): Promise<Outcome> {
    return this.#context.documents.locked(this.#rooms, placeId(place), async (document) => {
      const draft = new Draft(this.#kind, document.value, this.#context.clock.now());
      const before = draft.room;
      const outcome = decide(draft);
      const after = isRefusal(outcome) ? before : draft.room;
      if (after !== before) await document.save(after);
      if (after.uncounted.length > 0) await this.#settle(place, after, document);
      return outcome;
    });
  }

  /** Changes one running table. */
  move(place: Place, id: string, play: (table: Seated, now: number) => Seated | Refusal): Promise<Seated | Refusal> {
    return this.change(place, (room) => {
      const table = room.find(id);
      const played = table ? play(table, room.now) : NOT_RUNNING;
      return isRefusal(played) ? played : room.put(played);
    });
  }

  /** The running tables, after any move that is under way. */
  running(place: Place): Promise<readonly Seated[]> {
    return this.change(place, (room) => room.tables);
  }

  /** The running tables, without waiting for the lock: for autocomplete. */
  async peek(place: Place): Promise<readonly Seated[]> {
    const stored = await this.#context.documents.read(this.#rooms, placeId(place));
    return new Draft(this.#kind, stored, this.#context.clock.now()).tables;
  }

  /** A running or finished table. */
  async find(place: Place, id: string): Promise<Seated | undefined> {
    const { tables, uncounted } = await this.change(place, (draft) => draft.room);
    const inRoom = [...tables, ...uncounted].find((table) => table.id === id);
    if (inRoom) return inRoom;
    const archived = await this.#context.documents.read(this.#archive, `${placeId(place)}/${id}`);
    return archived && this.#context.clock.now() < archived.touchedAt + RETENTION ? archived : undefined;
  }

  /** The channel's last finished game, or the last that a given user played in. */
  async lastFinished(place: Place, userId?: string): Promise<Seated | undefined> {
    const finished = await this.change(place, (draft) => draft.room.finished);
    for (const { id } of finished.filter(({ players }) => userId === undefined || players.includes(userId))) {
      // It is gone if one of its players has asked to be forgotten.
      const table = await this.find(place, id);
      if (table) return table;
    }
    return undefined;
  }

  /** Each step can be repeated, so after a crash or a failure the next load or sweep simply starts again. */
  async #settle(
    place: Place,
    room: Room<Seated, Memory>,
    document: LockedDocument<Room<Seated, Memory>>,
  ): Promise<void> {
    const { documents, clock, log } = this.#context;
    const pending = room.uncounted.map(({ id }) => id);
    try {
      for (const table of room.uncounted.filter(({ touchedAt }) => clock.now() < touchedAt + RETENTION)) {
        const result = this.#kind.result(table);
        const source = { scope: place.scope, room: `${this.#kind.name}/${place.channel}`, game: table.id, pending };
        if (result) await countOnce(this.#context, result, source);
        await documents.locked(this.#archive, `${placeId(place)}/${table.id}`, (archive) => archive.save(table));
      }
      await document.save({ ...room, uncounted: [] });
    } catch (err) {
      // The move itself is saved, so the player is told of it as usual.
      log.warn({ err, game: this.#kind.name }, 'A finished game is not counted yet, and will be tried again');
      this.#countLater(place);
    }
  }

  /** Sooner than the next sweep. If the room cannot even be loaded then, that sweep is left to do it. */
  #countLater(place: Place): void {
    const id = placeId(place);
    if (this.#awaitingCount.has(id)) return;
    this.#awaitingCount.add(id);
    this.#context.clock.after(COUNT_AGAIN_AFTER, () => {
      this.#awaitingCount.delete(id);
      return this.running(place).catch((err: unknown) => this.#context.log.debug({ err }, 'A room was not loaded'));
    });
  }
}
