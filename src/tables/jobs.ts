import { LRUCache } from 'lru-cache';
import { MINUTE } from '../clock.js';
import { words } from '../games/common-words.js';
import { COMPUTER, type Notice } from '../games/mode.js';
import { isRefusal, type Refusal, refuse } from '../games/refusal.js';
import type { Table } from '../games/table.js';
import { StoreError } from '../store/documents.js';
import type { Background } from './background.js';
import { guarded, type TableContext } from './context.js';
import { type Draft, markOf, type Owed } from './draft.js';
import { type Place, placeId } from './place.js';
import { wantsReminders } from './reminders.js';
import { FIRST_RETRY, LAST_RETRY, pauseAfter } from './retries.js';
import type { Rooms } from './rooms.js';
import type { StoredDeparture } from './stored-room.js';
import type { Whereabouts } from './watcher.js';

/** Moves of the computer with no pause between them. A game that asks for more has probably lost its way. */
const MOST_IN_A_ROW = 100;
const STORE_RETRY = 5 * MINUTE;
const FAILED = refuse('work-failed', words.table.workFailed);

/** Whether a room failed to load for what it holds, so that trying again would not help. */
export const isUnreadable = (error: unknown): boolean =>
  error instanceof StoreError && (error.fault === 'newer' || error.fault === 'corrupt');

/** A table after a move, with the quick reply to it. `setback` says why that reply is missing. */
export interface Moved<Seated> {
  readonly table: Seated;
  readonly setback?: Refusal | undefined;
  /** The computer has kept the turn through so many pauses that they have grown to a day. */
  readonly isEndless?: boolean;
}

/** Does what one mode's tables are owed. Jobs follow from the tables, so one that a crash cuts short is found again. */
export class Jobs<Seated extends Table, Move, Memory> {
  readonly #context: TableContext;
  readonly #rooms: Rooms<Seated, Move, Memory>;
  readonly #background: Background;
  /** By table, so that impatient presses share one line of thought. */
  readonly #working = new Map<string, Promise<Moved<Seated>>>();
  readonly #reporting = new Set<string>();
  readonly #failures = new LRUCache<string, { readonly delay: number; readonly retryAt: number }>({ max: 10_000 });

  constructor(context: TableContext, rooms: Rooms<Seated, Move, Memory>, background: Background) {
    this.#context = context;
    this.#rooms = rooms;
    this.#background = background;
  }

  /** Follows each load of a room. Quick work is left to `reply`, unless the room was loaded by a timer. */
  plan(place: Place, draft: Draft<Seated, Memory>, isWaking: boolean): void {
    if (!this.#background.isOpen) return;
    const { now, room } = draft;
    for (const { table, job } of draft.owed()) {
      if (job.kind === 'notice') this.wakeAt(place, Math.max(job.at, this.#retryAt(markOf(table, job))));
      else if (job.kind === 'close' || now < job.at) this.wakeAt(place, job.at);
      else if (!job.isSlow && !isWaking) this.wakeAt(place, now + FIRST_RETRY);
      else if (!this.#working.has(table.id) && this.#mayTry(place, table.id)) {
        this.#background.track(this.#workUnasked(place, table));
      }
    }
    if (room.uncounted.length > 0 && !this.#rooms.mode.isUnplugged) this.wakeAt(place, now + STORE_RETRY);
    for (const departure of draft.untold()) {
      const isNew = !this.#reporting.has(departure.id) && this.#mayTry(place, departure.id);
      if (isNew) this.#background.track(this.#report(place, departure));
    }
  }

  /** `tidies` also brings the room's hint up to date. */
  wakeAt(place: Place, at: number, tidies = false): void {
    this.#background.schedule(`${placeId(place)}/${this.#rooms.mode.name}`, at, () =>
      this.#wake(place, tidies).catch((error: unknown) => {
        if (!isUnreadable(error)) this.wakeAt(place, this.#context.clock.now() + STORE_RETRY, tidies);
        throw error;
      }),
    );
  }

  /** The table once any quick work that it is owed is done. */
  async reply(place: Place, table: Seated): Promise<Moved<Seated>> {
    return this.#workDue(table)?.isSlow === false ? this.#work(place, table) : { table };
  }

  async #wake(place: Place, tidies: boolean): Promise<void> {
    const { where, notices } = await this.#rooms.load(place, tidies ? 'tidy' : 'wake', (room) => ({
      notices: room.takeNotices((mark) => room.now >= this.#retryAt(mark)),
      where: this.#rooms.whereabouts(place, room),
    }));
    for (const notice of notices) await this.#background.track(this.#notify(where, notice));
  }

  /** A notice is marked before it is sent, so a crash cannot repeat it. Only if it is surely unsent does the mark go. */
  async #notify(where: Whereabouts, { table, job }: Owed<Seated, Notice>): Promise<void> {
    const { place } = where;
    const delivery = await wantsReminders(this.#context, place.scope, job.to).then(
      (isWanted) => (isWanted ? this.#background.watcher?.notify(where, table, job) : 'done'),
      (err: unknown) => {
        this.#context.log.warn({ err }, "A player's wish for reminders could not be read");
        return 'unsent';
      },
    );
    if (delivery !== 'unsent') return;
    this.#fail(place, markOf(table, job));
    await this.#rooms.at(place).change((room) => room.returnNotice(markOf(table, job)));
  }

  #workDue(table: Seated): { readonly isSlow: boolean } | undefined {
    const { mode } = this.#rooms;
    const jobs = guarded(this.#context, () => (mode.isOver(table) ? [] : mode.due?.(table)));
    return jobs?.filter((job) => job.kind === 'work').find(({ at }) => at <= this.#context.clock.now());
  }

  #work(place: Place, table: Seated): Promise<Moved<Seated>> {
    const work = this.#working.get(table.id) ?? this.#run(place, table).finally(() => this.#working.delete(table.id));
    this.#working.set(table.id, work);
    return work;
  }

  async #workUnasked(place: Place, table: Seated): Promise<void> {
    const moved = await this.#work(place, table);
    // The computer's own moves would keep such a table from ever lying idle.
    if (moved.isEndless) await this.#rooms.at(place).change((room) => room.drop(table.id, 'expired'));
    else if (moved.table !== table) await this.#rooms.announce(place, moved.table);
  }

  /** Never rejects. */
  async #run(place: Place, table: Seated, inARow = 1): Promise<Moved<Seated>> {
    const { mode } = this.#rooms;
    const { id, revision } = table;
    try {
      const move = await this.#moveFor(place, table);
      if (isRefusal(move)) {
        this.#fail(place, id);
        return { table, setback: move };
      }
      const played = await this.#rooms.at(place).act(COMPUTER, move, { id, seen: revision });
      // It has another turn at once where the player's was passed for them.
      if (!isRefusal(played) && this.#workDue(played)) {
        return inARow < MOST_IN_A_ROW ? this.#run(place, played, inARow + 1) : this.#interrupt(place, played);
      }
      if (!isRefusal(played)) {
        this.#failures.delete(id);
        return { table: played };
      }
      const latest = await this.#rooms.at(place).find(id);
      if (latest?.revision === revision) throw new Error(`The game refused its own move as ${played.refused}`);
      this.wakeAt(place, this.#context.clock.now());
      return { table };
    } catch (err) {
      this.#context.log.error({ err, mode: mode.name }, 'The computer could not take its turn');
      this.#fail(place, id);
      return { table, setback: FAILED };
    }
  }

  #moveFor(place: Place, table: Seated): Promise<Move | Refusal> {
    const { mode } = this.#rooms;
    const run = mode.run?.bind(mode, table);
    if (!run) return mode.canWait ? this.#hostInTurn(place, table) : this.#host(place, table);
    // A quick reply is part of a move in flight, which a stop lets finish.
    return this.#workDue(table)?.isSlow
      ? this.#rooms.whileRunning(place, table.id, run)
      : run(new AbortController().signal);
  }

  async #host(place: Place, table: Seated): Promise<Move | Refusal> {
    const where = this.#rooms.whereabouts(place, await this.#rooms.at(place).peek());
    return (await this.#background.watcher?.host(where, table)) as Move | Refusal;
  }

  /** The table may have changed by the time that its turn comes. */
  async #hostInTurn(place: Place, table: Seated): Promise<Move | Refusal> {
    const move = await this.#background.inTurn(async () => {
      const latest = (await this.#rooms.at(place).peek()).find(table.id);
      return latest?.revision === table.revision ? this.#host(place, table) : undefined;
    });
    return move ?? FAILED;
  }

  #interrupt(place: Place, table: Seated): Moved<Seated> {
    this.#context.log.error({ mode: this.#rooms.mode.name }, 'The computer does not give up its turn');
    return { table, setback: FAILED, isEndless: this.#fail(place, table.id) === LAST_RETRY };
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
      this.#fail(place, id);
      throw error;
    } finally {
      this.#reporting.delete(id);
    }
  }

  #retryAt(id: string): number {
    return this.#failures.get(id)?.retryAt ?? 0;
  }

  #mayTry(place: Place, id: string): boolean {
    const retryAt = this.#retryAt(id);
    const isDue = this.#context.clock.now() >= retryAt;
    if (!isDue) this.wakeAt(place, retryAt);
    return isDue;
  }

  /** Gives the time until the next try. */
  #fail(place: Place, id: string): number {
    const delay = pauseAfter(this.#failures.get(id)?.delay);
    const retryAt = this.#context.clock.now() + delay;
    this.#failures.set(id, { delay, retryAt });
    this.wakeAt(place, retryAt);
    return delay;
  }
}
