import { randomInt } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type { Job, Notice, Owner, ReasonToLeave, Room } from '../games/mode.js';
import type { Random } from '../games/random.js';
import { type Display, IDLE_LIMIT, type Person, RETENTION, type Style, type Table } from '../games/table.js';
import { guarded, type TableContext } from './context.js';
import {
  type Access,
  NOTHING_NOTED,
  type StoredDeparture,
  type StoredMode,
  type StoredRoom,
  type Stranded,
} from './stored-room.js';

const ID_LENGTH = 9;
const KINDS_OF_JOB = ['notice', 'work', 'close'];

/** A table that has left with no move to end it, and the message that still shows it. */
export interface Dropped {
  readonly table: Table;
  readonly why: ReasonToLeave;
  readonly messageId: string | undefined;
}

export interface Owed<Seated, Kind extends Job = Job> {
  readonly table: Seated;
  readonly job: Kind;
}

/** Names one notice among those of all tables. */
export const markOf = ({ id }: Table, { key }: Notice): string => `${id}/${key}`;

function emptyRoom<Seated extends Table, Memory>(
  mode: StoredMode<Seated, Memory>,
  now: number,
): StoredRoom<Seated, Memory> {
  const empty = { tables: [], uncounted: [], finished: [], memory: mode.memory.initial, touchedAt: now };
  return { ...empty, ...NOTHING_NOTED, tableVersion: mode.version };
}

/** A room while a decision is made in it. */
export class RoomDraft<Seated extends Table, Memory> implements Room<Seated, Memory> {
  readonly now: number;
  readonly random: Random;
  readonly dropped: Dropped[] = [];
  readonly #context: TableContext;
  readonly #mode: StoredMode<Seated, Memory>;
  readonly #loaded: StoredRoom<Seated, Memory>;
  readonly #jobs = new Map<Seated, readonly Job[]>();
  #room: StoredRoom<Seated, Memory>;

  /** Drops whatever has run out of time. */
  constructor(context: TableContext, mode: StoredMode<Seated, Memory>, stored: StoredRoom<Seated, Memory> | undefined) {
    const now = context.clock.now();
    this.now = now;
    this.random = context.random;
    this.#context = context;
    this.#mode = mode;
    this.#loaded = stored ?? emptyRoom(mode, now);
    this.#room = this.#loaded;
    for (const table of this.tables) if (now >= this.closingTimeOf(table)) this.#expire(table);
    this.#abandon(
      ({ table, list }) => now >= table.touchedAt + (list === 'tables' ? IDLE_LIMIT : RETENTION),
      'expired',
    );
    const isKept = ({ at }: { at: number }): boolean => now < at + RETENTION;
    const { finished, departures } = this.#room;
    if (!finished.every(isKept) || !departures.every(isKept)) {
      this.note({ finished: finished.filter(isKept), departures: departures.filter(isKept) });
    }
  }

  get room(): StoredRoom<Seated, Memory> {
    return this.#room;
  }

  get isChanged(): boolean {
    return this.#room !== this.#loaded;
  }

  get tables(): readonly Seated[] {
    return this.#room.tables;
  }

  get stranded(): readonly Stranded[] {
    return this.#room.stranded ?? [];
  }

  get memory(): Memory {
    return this.#room.memory;
  }

  find(id: string): Seated | undefined {
    return this.tables.find((table) => table.id === id);
  }

  closingTimeOf(table: Seated): number {
    const latest = guarded(this.#context, () => this.#mode.closesAt?.(table)) ?? table.touchedAt + IDLE_LIMIT;
    return this.#jobsOf(table).reduce((time, { kind, at }) => (kind === 'close' && at < time ? at : time), latest);
  }

  newTable({ style, language }: Display, people: readonly Person[]): Table {
    const id = randomInt(36 ** ID_LENGTH).toString(36);
    const names = Object.fromEntries(people.map(({ id, name }) => [id, name]));
    return { id: id.padStart(ID_LENGTH, '0'), revision: 0, style, language, touchedAt: 0, names };
  }

  put(changed: Seated, why: ReasonToLeave = 'result'): Seated {
    const { now, tables } = this;
    const table = { ...changed, revision: changed.revision + 1, touchedAt: now };
    if (this.#mode.isOver(table)) {
      const entry = { id: table.id, players: this.#mode.players(table), at: now };
      const finished = [entry, ...this.#room.finished].slice(0, this.#mode.remembersFinished);
      this.note({ uncounted: [...this.#room.uncounted, { ...table, names: {} }], finished, touchedAt: now });
      this.#remove(table, why, true);
    } else {
      const index = tables.findIndex(({ id }) => id === table.id);
      this.note({ tables: index < 0 ? [...tables, table] : tables.with(index, table), touchedAt: now });
    }
    return table;
  }

  restyle(table: Seated, style: Style | undefined): Seated {
    if (!style || style === table.style) return table;
    const restyled = { ...table, style, revision: table.revision + 1 };
    this.note({ tables: this.tables.map((each) => (each.id === table.id ? restyled : each)) });
    return restyled;
  }

  drop(id: string, why: ReasonToLeave): void {
    const table = this.find(id);
    if (!table) return;
    this.dropped.push({ table, why, messageId: this.#room.messages[id] });
    this.#remove(table, why, false);
  }

  remember(memory: Memory): void {
    this.note({ memory });
  }

  /** Changes the stored room as it is, which raises no revision. */
  note(changes: Partial<StoredRoom<Seated, Memory>>): void {
    this.#room = { ...this.#room, ...changes };
  }

  /** The jobs that are still to be done, now or later. */
  owed(): Owed<Seated>[] {
    const { noticed } = this.#room;
    const owed: Owed<Seated>[] = [];
    for (const table of this.tables) {
      for (const job of this.#jobsOf(table)) {
        if (job.kind !== 'notice' || !noticed.includes(markOf(table, job))) owed.push({ table, job });
      }
    }
    return owed;
  }

  /** The departures that someone is listening for. */
  untold(): StoredDeparture[] {
    return this.#room.departures.filter(({ owner }) => owner || this.#context.onDeparture);
  }

  /** When there is next something to do, if ever. */
  dueAt(): number | null {
    const times = [...this.owed().map(({ job }) => job), ...this.untold()].map(({ at }) => at);
    return times.length > 0 ? Math.min(...times) : null;
  }

  /** Marks the notices that are due as dealt with, and gives those that still have a point. */
  takeNotices(isReady = (_mark: string): boolean => true): Owed<Seated, Notice>[] {
    const isDue = (owed: Owed<Seated>): owed is Owed<Seated, Notice> =>
      owed.job.kind === 'notice' && owed.job.at <= this.now && isReady(markOf(owed.table, owed.job));
    const taken = this.owed().filter(isDue);
    if (taken.length === 0) return [];
    this.note({ noticed: [...this.#room.noticed, ...taken.map(({ table, job }) => markOf(table, job))] });
    return taken.filter(({ job }) => this.now < job.until);
  }

  /** Makes a notice that was taken, and not sent, owed again. */
  returnNotice(mark: string): void {
    const { noticed } = this.#room;
    if (noticed.includes(mark)) this.note({ noticed: noticed.filter((each) => each !== mark) });
  }

  /** Stores the message that shows a running table, and the bot's access. Gives the message that was stored before. */
  noteMessage(id: string, messageId: string | undefined, access: Access): string | undefined {
    const { messages, access: known } = this.#room;
    if (!this.find(id)) return messages[id];
    if (messageId && messageId !== messages[id]) this.note({ messages: { ...messages, [id]: messageId } });
    // What fell due before the bot could speak here is not said late.
    if (!known) this.takeNotices();
    if (!isDeepStrictEqual(access, known)) this.note({ access, barredUntil: 0 });
    return messages[id];
  }

  /** Takes a player out of everything in the room. */
  forget(userId: string): void {
    this.#abandon(({ table }) => JSON.stringify(table).includes(userId), 'forgotten');
    const others = (ids: readonly string[]): string[] => ids.filter((id) => id !== userId);
    const without = (table: Seated): Seated | undefined => tableWithout(this.#context, this.#mode, table, userId);
    const kept = this.tables.flatMap((table) => {
      const rest = without(table);
      if (!rest) this.drop(table.id, 'forgotten');
      return rest ?? [];
    });
    const { uncounted, finished, departures } = this.#room;
    this.note({
      tables: kept,
      uncounted: uncounted.flatMap((table) => without(table) ?? []),
      finished: finished.map((game) => ({ ...game, players: others(game.players) })),
      departures: departures.map(({ scores: { [userId]: _erased, ...scores }, players, winners, ...rest }) => ({
        ...rest,
        scores,
        players: others(players),
        winners: others(winners),
      })),
    });
  }

  #expire(table: Seated): void {
    const finished = guarded(this.#context, () => {
      const ended = this.#mode.expired?.(table);
      return ended && this.#mode.isOver(ended) && this.put(ended);
    });
    if (finished) this.dropped.push({ table: finished, why: 'result', messageId: this.#loaded.messages[table.id] });
    else this.drop(table.id, 'expired');
  }

  /** The game is asked once for each table. A job that could never be done would wake its room without end. */
  #jobsOf(table: Seated): readonly Job[] {
    const isSound = ({ kind, at }: Job): boolean => KINDS_OF_JOB.includes(kind) && Number.isFinite(at);
    const jobs = this.#jobs.get(table) ?? guarded(this.#context, () => this.#mode.due?.(table).filter(isSound)) ?? [];
    this.#jobs.set(table, jobs);
    return jobs;
  }

  /** Drops stranded tables. Their game cannot be asked who sat there. */
  #abandon(goes: (stranded: Stranded) => boolean, why: ReasonToLeave): void {
    for (const gone of this.stranded.filter(goes)) {
      const { table, list } = gone;
      this.note({ stranded: this.stranded.filter((each) => each !== gone) });
      if (list === 'uncounted') continue;
      this.dropped.push({ table, why, messageId: this.#room.messages[table.id] });
      this.#leave(table.id, why, () => ({ players: [], winners: [], scores: {}, counted: false }));
    }
  }

  #remove(table: Seated, why: ReasonToLeave, isOver: boolean): void {
    const mode = this.#mode;
    const ask = <Answer>(question: () => Answer): Answer | undefined => guarded(this.#context, question);
    this.#leave(
      table.id,
      why,
      () => ({
        players: ask(() => mode.players(table)) ?? [],
        winners: (isOver && ask(() => mode.winners?.(table))) || [],
        scores: (isOver && ask(() => mode.scores?.(table))) || {},
        counted: isOver && ask(() => mode.result(table)) !== undefined,
      }),
      ask(() => mode.ownerOf?.(table)),
    );
  }

  #leave(
    id: string,
    why: ReasonToLeave,
    outcome: () => Omit<StoredDeparture, 'id' | 'why' | 'at'>,
    owner?: Owner,
  ): void {
    const { finished, messages, noticed, departures } = this.#room;
    const tables = this.tables.filter((table) => table.id !== id);
    const known = [...tables, ...finished, ...this.stranded.map(({ table }) => table)].map((each) => each.id);
    this.note({
      tables,
      messages: Object.fromEntries(Object.entries(messages).filter(([shown]) => known.includes(shown))),
      noticed: noticed.filter((mark) => !mark.startsWith(`${id}/`)),
    });
    if (!owner && !this.#context.onDeparture) return;
    this.note({ departures: [...departures, { id, why, at: this.now, ...outcome(), ...(owner && { owner }) }] });
  }
}

/** The table with no trace of a player, or nothing if it cannot go on without them. */
export function tableWithout<Seated extends Table, Memory>(
  context: TableContext,
  mode: StoredMode<Seated, Memory>,
  table: Seated,
  userId: string,
): Seated | undefined {
  if (!JSON.stringify(table).includes(userId)) return table;
  const kept = guarded(context, () => mode.without?.(table, userId));
  const { [userId]: _erased, ...names } = table.names;
  const rest = kept && { ...kept, names, revision: table.revision + 1 };
  // A game may overlook the player, above all in a table of an older version.
  return rest && !JSON.stringify(rest).includes(userId) ? rest : undefined;
}
