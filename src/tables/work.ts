import { words } from '../games/common-words.js';
import { COMPUTER } from '../games/mode.js';
import { isRefusal, type Refusal, refuse } from '../games/refusal.js';
import type { Table } from '../games/table.js';
import type { Background } from './background.js';
import { guarded, type TableContext } from './context.js';
import type { Place } from './place.js';
import type { Retries } from './retries.js';
import { LAST_RETRY } from './retries.js';
import type { Rooms } from './rooms.js';

/** Moves of the computer with no pause between them. A game that asks for more is probably in a loop. */
const MOST_IN_A_ROW = 100;

const FAILED = refuse('work-failed', words.table.workFailed);

/** A table after a move, with the quick reply to it. `setback` says why that reply is missing. */
export interface Moved<Seated> {
  readonly table: Seated;
  readonly setback?: Refusal | undefined;
  /** The computer has kept the turn through so many pauses that they have grown to a day. */
  readonly isEndless?: boolean;
}

/** Does one mode's jobs of the kind `work`, such as the computer's turn. Each runs outside the lock, and ends in a move. */
export class Work<Seated extends Table, Move, Memory> {
  readonly #context: TableContext;
  readonly #rooms: Rooms<Seated, Move, Memory>;
  readonly #background: Background;
  readonly #retries: Retries;
  /** By table, so that repeated presses do not start the same work again. */
  readonly #underWay = new Map<string, Promise<Moved<Seated>>>();

  constructor(rooms: Rooms<Seated, Move, Memory>, background: Background, retries: Retries) {
    this.#context = rooms.context;
    this.#rooms = rooms;
    this.#background = background;
    this.#retries = retries;
  }

  /** The table once any quick work that it is owed is done. The caller shows it. */
  async reply(place: Place, table: Seated): Promise<Moved<Seated>> {
    return this.#dueWork(table)?.isSlow === false ? this.#joinOrStart(place, table) : { table };
  }

  /** Does a table's work in the background, and has the table announced, unless that work is under way or must wait. */
  start(place: Place, table: Seated): void {
    if (this.#underWay.has(table.id) || !this.#retries.mayTry(place, table.id)) return;
    this.#background.track(this.#playAndAnnounce(place, table));
  }

  async #playAndAnnounce(place: Place, table: Seated): Promise<void> {
    const moved = await this.#joinOrStart(place, table);
    // The computer's own moves would keep such a table from ever lying idle.
    if (moved.isEndless) await this.#rooms.at(place).change((room) => room.drop(table.id, 'expired'));
    else if (moved.table !== table) await this.#rooms.announce(place, moved.table);
  }

  #joinOrStart(place: Place, table: Seated): Promise<Moved<Seated>> {
    const { id } = table;
    const work = this.#underWay.get(id) ?? this.#play(place, table).finally(() => this.#underWay.delete(id));
    this.#underWay.set(id, work);
    return work;
  }

  /** Plays until no more work is due. It never rejects. */
  async #play(place: Place, table: Seated, inARow = 1): Promise<Moved<Seated>> {
    const { clock, log } = this.#context;
    const { mode, jobs } = this.#rooms;
    const room = this.#rooms.at(place);
    const { id, revision } = table;
    try {
      const move = await this.#chooseMove(place, table);
      if (isRefusal(move)) {
        this.#retries.noteFailure(place, id);
        return { table, setback: move };
      }
      const played = await room.act(COMPUTER, move, { id, seen: revision });
      if (isRefusal(played)) {
        const latest = await room.find(id);
        if (latest?.revision === revision) throw new Error(`The game refused its own move as ${played.refused}`);
        // The table changed meanwhile, so its jobs are planned afresh.
        jobs.wakeAt(place, clock.now());
        return { table };
      }
      if (!this.#dueWork(played)) {
        this.#retries.noteSuccess(id);
        return { table: played };
      }
      // It has another turn at once where the player's was passed for them.
      if (inARow < MOST_IN_A_ROW) return this.#play(place, played, inARow + 1);
      log.error({ mode: mode.name }, 'The computer does not give up its turn');
      return { table: played, setback: FAILED, isEndless: this.#retries.noteFailure(place, id) === LAST_RETRY };
    } catch (err) {
      log.error({ err, mode: mode.name }, 'The computer could not take its turn');
      this.#retries.noteFailure(place, id);
      return { table, setback: FAILED };
    }
  }

  #chooseMove(place: Place, table: Seated): Promise<Move | Refusal> {
    const { mode } = this.#rooms;
    const run = mode.run?.bind(mode, table);
    if (!run) return mode.canWait ? this.#hostWhenFree(place, table) : this.#host(place, table);
    // A quick reply is part of a move in flight, which a stop lets finish.
    return this.#dueWork(table)?.isSlow
      ? this.#rooms.whileRunning(place, table.id, run)
      : run(new AbortController().signal);
  }

  async #host(place: Place, table: Seated): Promise<Move | Refusal> {
    const where = this.#rooms.addressOf(place, await this.#rooms.at(place).peek());
    return (await this.#background.announcer?.host(where, table)) as Move | Refusal;
  }

  /** The table may have changed while it waited. */
  async #hostWhenFree(place: Place, table: Seated): Promise<Move | Refusal> {
    const move = await this.#background.whenFree(async () => {
      const latest = (await this.#rooms.at(place).peek()).find(table.id);
      return latest?.revision === table.revision ? this.#host(place, table) : undefined;
    });
    return move ?? FAILED;
  }

  #dueWork(table: Seated): { readonly isSlow: boolean } | undefined {
    const { mode } = this.#rooms;
    const jobs = guarded(this.#context, () => (mode.isOver(table) ? [] : mode.due?.(table)));
    return jobs?.filter((job) => job.kind === 'work').find(({ at }) => at <= this.#context.clock.now());
  }
}
