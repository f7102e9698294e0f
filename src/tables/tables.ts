import type { Ledger } from '../games/ledger.js';
import { COMPUTER, type ModeRules, OWNED_TABLE_LEFT } from '../games/mode.js';
import type { Table } from '../games/table.js';
import { Allowances } from './allowances.js';
import type { Announcer } from './announcer.js';
import { Background } from './background.js';
import type { TableContext } from './context.js';
import { parsePlace } from './place.js';
import { Rooms } from './rooms.js';
import { HINTS } from './stored-room.js';
import { ownersOf } from './unplugged.js';

/** The rooms and ledgers of some games. */
export interface Holdings {
  readonly rooms: readonly Rooms[];
  readonly ledgers: readonly Ledger[];
}

/** The table service: the rooms of every mode, and their jobs. It names no game, and knows nothing of Discord. */
export class Tables {
  readonly context: TableContext;
  readonly allowances: Allowances;
  readonly #background: Background;
  readonly #running: Holdings;
  #all: Holdings | undefined;

  constructor(context: TableContext, modes: readonly ModeRules[], ledgers: readonly Ledger[]) {
    this.context = context;
    this.allowances = new Allowances(context.clock);
    this.#background = new Background(context, (scope, { mode, channel, id }) =>
      this.#named(mode)?.at({ scope, channel }).act(COMPUTER, OWNED_TABLE_LEFT, { id }),
    );
    this.#running = { rooms: modes.map((mode) => this.#createRooms(mode)), ledgers };
  }

  of<Seated extends Table, Move, Memory>(mode: ModeRules<Seated, Move, unknown, Memory>): Rooms<Seated, Move, Memory> {
    const rooms = this.#named(mode.name);
    if (!rooms) throw new Error(`The mode ${mode.name} is not among its game's modes`);
    return rooms as Rooms<Seated, Move, Memory>;
  }

  /** Those of the running games, and of any others that have left something in the store. */
  async holdings(): Promise<Holdings> {
    if (this.#all) return this.#all;
    const { rooms, ledgers } = this.#running;
    const found = ownersOf(await this.context.documents.kinds());
    const modes = found.modes.filter(({ name }) => !this.#named(name));
    this.#all = {
      rooms: [...rooms, ...modes.map((mode) => this.#createRooms(mode))],
      ledgers: [...ledgers, ...found.ledgers.filter(({ name }) => !ledgers.some((own) => own.name === name))],
    };
    return this.#all;
  }

  /** From now on jobs are done, and the announcer is told of them. */
  announceWith(announcer: Announcer): void {
    this.#background.announcer = announcer;
  }

  /** Finds the jobs of this process's scopes from their hints, in the background. The sweep finds any that it misses. */
  resume(owns: (scope: string) => boolean): void {
    this.#background.track(this.#readHints(owns));
  }

  /** Runs a task of the announcer's in turn with the rooms' jobs, unless the service has stopped by then. */
  schedule(key: string, at: number, task: () => Promise<void>): void {
    this.#background.schedule(key, at, task);
  }

  /** Runs slow work, with a signal that aborts if the service stops. */
  untilStop<Result>(work: (signal: AbortSignal) => Promise<Result>): Promise<Result> {
    return this.#background.slowWork.run(work);
  }

  /** Counts some work among the jobs, so that a stop waits for it. It never rejects. */
  track(work: Promise<unknown>): Promise<void> {
    return this.#background.track(work);
  }

  /** Resolves when no job is under way. */
  idle(): Promise<void> {
    return this.#background.idle();
  }

  stop(): Promise<void> {
    return this.#background.stop();
  }

  #createRooms(mode: ModeRules): Rooms {
    return new Rooms(this.context, mode, this.#background, this.allowances);
  }

  #named(name: string | undefined): Rooms | undefined {
    return this.#running.rooms.find(({ mode }) => mode.name === name);
  }

  async #readHints(owns: (scope: string) => boolean): Promise<void> {
    const { documents, log } = this.context;
    for await (const id of documents.ids(HINTS)) {
      if (!this.#background.isOpen) return;
      const place = parsePlace(id);
      const rooms = this.#named(id.split('/')[2]);
      if (!rooms || !owns(place.scope)) continue;
      const at = await documents.read(HINTS, id).catch((err: unknown) => log.warn({ err }, 'A hint could not be read'));
      if (at !== undefined) rooms.jobs.wakeAt(place, at, 'tidy');
    }
  }
}
