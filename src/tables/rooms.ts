import { isRefusal } from '../games/refusal.js';
import { RETENTION, type Table } from '../games/table.js';
import type { DocumentKind, LockedDocument } from '../store/documents.js';
import type { Allowances } from './allowances.js';
import type { RoomAddress } from './announcer.js';
import { Archive } from './archive.js';
import type { Background } from './background.js';
import { guarded, type TableContext } from './context.js';
import { Followers, newsOf } from './followers.js';
import { Jobs } from './jobs.js';
import { migrator } from './migration.js';
import { type Place, placeId } from './place.js';
import { RoomDraft } from './room-draft.js';
import { RoomHandle } from './room-handle.js';
import { countOnce } from './standings/count.js';
import { HINTS, roomDocument, type StoredMode, type StoredRoom } from './stored-room.js';

/** Why a room is loaded: for someone who asks, by its timer, or to put its hint right as well. */
type Purpose = 'ask' | 'wake' | 'tidy';

/** Loads and saves the rooms of one mode, in every channel. It keeps none of them in memory. */
export class Rooms<Seated extends Table = Table, Move = unknown, Memory = unknown> {
  readonly context: TableContext;
  readonly mode: StoredMode<Seated, Memory, Move>;
  readonly kind: DocumentKind<StoredRoom<Seated, Memory>>;
  readonly archive: Archive<Seated, Memory>;
  readonly jobs: Jobs<Seated, Move, Memory>;
  readonly followers: Followers<Seated>;
  readonly #background: Background;

  constructor(
    context: TableContext,
    mode: StoredMode<Seated, Memory, Move>,
    background: Background,
    allowances: Allowances,
  ) {
    this.context = context;
    this.mode = mode;
    const migrate = migrator(mode, context.log);
    this.kind = roomDocument(mode, migrate);
    this.archive = new Archive(context, mode, migrate, allowances);
    this.jobs = new Jobs(context, this, background);
    this.followers = new Followers(context);
    this.#background = background;
  }

  at(place: Place): RoomHandle<Seated, Move, Memory> {
    return new RoomHandle(this, place);
  }

  /**
   * Makes one decision under the room's lock, and resolves once it is saved. `decide` is synchronous on purpose:
   * nothing is thought out, drawn or sent while the lock is held. A refusal undoes whatever it changed.
   */
  async load<Answer>(
    place: Place,
    purpose: Purpose,
    decide: (room: RoomDraft<Seated, Memory>) => Answer,
  ): Promise<Answer> {
    const { answer, announcing } = await this.context.documents.locked(this.kind, placeId(place), async (document) => {
      const tried = new RoomDraft(this.context, this.mode, document.value);
      const answer = decide(tried);
      const draft = isRefusal(answer) ? new RoomDraft(this.context, this.mode, document.value) : tried;
      await this.#updateHint(place, draft, purpose === 'tidy');
      if (draft.isChanged) await document.save(draft.room);
      this.followers.tell(place, () => newsOf(draft));
      this.#background.slowWork.keepOnly(this.#nameOf(place), draft.tables);
      if (draft.room.uncounted.length > 0 && !this.mode.isUnplugged)
        await this.#countAndArchive(place, draft, document);
      const announcing = this.#announceDropped(place, draft);
      this.jobs.plan(place, draft, purpose !== 'ask');
      return { answer, announcing };
    });
    // A player's answer must not wait for other tables' messages. A timer does wait, which paces a backlog.
    if (purpose !== 'ask') await Promise.all(announcing);
    return answer;
  }

  /** Runs slow work for a running table, with a signal that aborts if that leaves its room or the service stops. */
  whileRunning<Result>(place: Place, id: string, work: (signal: AbortSignal) => Promise<Result>): Promise<Result> {
    return this.#background.slowWork.run(work, this.#nameOf(place), id);
  }

  addressOf(place: Place, { room: { messages, access, barredUntil } }: RoomDraft<Seated, Memory>): RoomAddress {
    return { mode: this.mode, place, messages, access, barredUntil };
  }

  /** Has a change shown that no interaction will show. It never rejects. */
  announce(place: Place, table: Seated, isClosed = false): Promise<void> {
    const { announcer } = this.#background;
    const peeking = this.at(place).peek();
    return this.#background.track(
      peeking.then((room) => announcer?.changed(this.addressOf(place, room), table, isClosed)),
    );
  }

  /** Removes a room and its hint, if `goes` says so under its lock. */
  remove(place: Place, goes: (room: StoredRoom<Seated, Memory>) => boolean): Promise<void> {
    return this.context.documents.locked(this.kind, placeId(place), async ({ value, remove }) => {
      if (value && !goes(value)) return;
      await this.#saveHint(place, null);
      if (value) await remove();
      this.followers.tell(place, () => ({ running: [], finished: [], gone: [] }));
    });
  }

  #nameOf(place: Place): string {
    return `${placeId(place)}/${this.mode.name}`;
  }

  #announceDropped(place: Place, draft: RoomDraft<Seated, Memory>): Promise<void>[] {
    const background = this.#background;
    return draft.dropped.map((each) =>
      background.track(background.announcer?.dropped(this.addressOf(place, draft), each)),
    );
  }

  /** A hint that is too early costs one needless read, so it is only moved later when a room is tidied. */
  async #updateHint(place: Place, draft: RoomDraft<Seated, Memory>, tidies: boolean): Promise<void> {
    const [{ hint }, dueAt] = [draft.room, draft.dueAt()];
    if (!tidies && (dueAt === null || (hint !== null && hint <= dueAt))) return;
    await this.#saveHint(place, dueAt);
    if (dueAt !== hint) draft.note({ hint: dueAt });
  }

  #saveHint(place: Place, at: number | null): Promise<void> {
    return this.context.documents.locked(HINTS, this.#nameOf(place), async ({ value = null, save, remove }) => {
      if (value !== at) await (at === null ? remove() : save(at));
    });
  }

  /** Each step can be repeated, so after a crash or a failure the next load simply starts again. */
  async #countAndArchive(
    place: Place,
    draft: RoomDraft<Seated, Memory>,
    room: LockedDocument<typeof draft.room>,
  ): Promise<void> {
    const { context, mode, archive } = this;
    const { uncounted, tableVersion } = draft.room;
    const pending = [...uncounted, ...draft.stranded.map(({ table }) => table)].map(({ id }) => id);
    try {
      for (const table of uncounted.filter(({ touchedAt }) => draft.now < touchedAt + RETENTION)) {
        const result = guarded(context, () => mode.result(table));
        const source = { scope: place.scope, room: `${mode.name}/${place.channel}`, game: table.id, pending };
        if (result) await countOnce(context, result, { ...source, endedAt: table.touchedAt });
        const replaced = await archive.add(place, table, tableVersion);
        if (replaced) draft.note({ finished: draft.room.finished.filter(({ id }) => id !== replaced) });
      }
      await room.save({ ...draft.room, uncounted: [] });
      draft.note({ uncounted: [] });
    } catch (err) {
      // The move itself is saved, so the player is told of it as usual.
      context.log.warn({ err, mode: mode.name }, 'A finished game is not counted yet, and will be tried again');
    }
  }
}
