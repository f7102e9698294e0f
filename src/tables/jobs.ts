import { MINUTE } from '../clock.js';
import type { Notice } from '../games/mode.js';
import type { Table } from '../games/table.js';
import type { RoomAddress } from './announcer.js';
import type { Background } from './background.js';
import type { TableContext } from './context.js';
import { type Place, placeId } from './place.js';
import { wantsReminders } from './reminders.js';
import { FIRST_RETRY, Retries } from './retries.js';
import { markOf, type Owed, type RoomDraft } from './room-draft.js';
import type { Rooms } from './rooms.js';
import { isUnreadable } from './store-faults.js';
import type { StoredDeparture } from './stored-room.js';
import { type Moved, Work } from './work.js';

const STORE_RETRY = 5 * MINUTE;

/**
 * Does what one mode's tables are owed: it sets their rooms' timers, starts work, sends notices and reports departures.
 * Jobs follow from the tables, so one that a crash cuts short is found again.
 */
export class Jobs<Seated extends Table, Move, Memory> {
  readonly #context: TableContext;
  readonly #rooms: Rooms<Seated, Move, Memory>;
  readonly #background: Background;
  readonly #retries: Retries;
  readonly #work: Work<Seated, Move, Memory>;
  /** The departures that are being reported. */
  readonly #reporting = new Set<string>();

  constructor(context: TableContext, rooms: Rooms<Seated, Move, Memory>, background: Background) {
    this.#context = context;
    this.#rooms = rooms;
    this.#background = background;
    this.#retries = new Retries(context.clock, (place, at) => this.wakeAt(place, at));
    this.#work = new Work(rooms, background, this.#retries);
  }

  /** Follows each load of a room. Quick work is left to `reply`, unless the room was loaded by a timer. */
  plan(place: Place, draft: RoomDraft<Seated, Memory>, isWaking: boolean): void {
    if (!this.#background.isOpen) return;
    const { now, room } = draft;
    for (const { table, job } of draft.owed()) {
      if (job.kind === 'notice') this.wakeAt(place, Math.max(job.at, this.#retries.retryAt(markOf(table, job))));
      else if (job.kind === 'close' || now < job.at) this.wakeAt(place, job.at);
      // In case the handler fails before its `reply`.
      else if (!job.isSlow && !isWaking) this.wakeAt(place, now + FIRST_RETRY);
      else this.#work.start(place, table);
    }
    if (room.uncounted.length > 0 && !this.#rooms.mode.isUnplugged) this.wakeAt(place, now + STORE_RETRY);
    for (const departure of draft.untold()) {
      const isNew = !this.#reporting.has(departure.id) && this.#retries.mayTry(place, departure.id);
      if (isNew) this.#background.track(this.#report(place, departure));
    }
  }

  /** Loads the room at that time, which does what is due. To `tidy` also brings its hint up to date. */
  wakeAt(place: Place, at: number, purpose: 'wake' | 'tidy' = 'wake'): void {
    this.#background.schedule(`${placeId(place)}/${this.#rooms.mode.name}`, at, () =>
      this.#wake(place, purpose).catch((error: unknown) => {
        if (!isUnreadable(error)) this.wakeAt(place, this.#context.clock.now() + STORE_RETRY, purpose);
        throw error;
      }),
    );
  }

  /** The table once any quick work that it is owed is done. */
  reply(place: Place, table: Seated): Promise<Moved<Seated>> {
    return this.#work.reply(place, table);
  }

  async #wake(place: Place, purpose: 'wake' | 'tidy'): Promise<void> {
    const { where, notices } = await this.#rooms.load(place, purpose, (room) => ({
      notices: room.takeNotices((mark) => room.now >= this.#retries.retryAt(mark)),
      where: this.#rooms.addressOf(place, room),
    }));
    for (const notice of notices) await this.#background.track(this.#notify(where, notice));
  }

  /** A notice is marked before it is sent, so a crash cannot repeat it. Only if it is surely unsent does the mark go. */
  async #notify(where: RoomAddress, { table, job }: Owed<Seated, Notice>): Promise<void> {
    const { place } = where;
    const delivery = await wantsReminders(this.#context, place.scope, job.to).then(
      (isWanted) => (isWanted ? this.#background.announcer?.notify(where, table, job) : 'done'),
      (err: unknown) => {
        this.#context.log.warn({ err }, "A player's setting for reminders could not be read");
        return 'unsent';
      },
    );
    if (delivery !== 'unsent') return;
    this.#retries.noteFailure(place, markOf(table, job));
    await this.#rooms.at(place).change((room) => room.returnNotice(markOf(table, job)));
  }

  async #report(place: Place, { owner, ...departure }: StoredDeparture): Promise<void> {
    const { id } = departure;
    this.#reporting.add(id);
    try {
      // Not while the room's lock is held: the listener may be slow.
      await (owner && this.#background.tellOwner(place.scope, owner));
      await this.#context.onDeparture?.({ ...departure, mode: this.#rooms.mode.name, place });
      await this.#rooms.at(place).change((draft) => {
        if (draft.room.departures.length > 0)
          draft.note({ departures: draft.room.departures.filter((each) => each.id !== id) });
      });
    } catch (error) {
      this.#retries.noteFailure(place, id);
      throw error;
    } finally {
      this.#reporting.delete(id);
    }
  }
}
