import { isRefusal, type Refusal, refuse } from '../../games/refusal.js';
import { runBoard } from '../../render/cat/board.js';
import { points } from '../../render/cat/words.js';
import type { Board } from '../../render/message.js';
import { nameOf } from '../../render/text.js';
import {
  type CatRoom,
  type CatTable,
  catTables,
  ended,
  jumped,
  restarted,
  runOf,
  startRun,
  storyOf,
} from '../../tables/cat/table.js';
import type { Place } from '../../tables/place.js';
import { NOT_RUNNING, Rooms } from '../../tables/rooms.js';
import { readServerSettings } from '../../tables/server-settings.js';
import { LEDGERS } from '../../tables/standings/ledgers.js';
import { lineOf } from '../../tables/standings/standings.js';
import type { Style } from '../../tables/table.js';
import type { ActionCall, Call, Caller } from '../call.js';
import type { Handled, Listing, Services } from '../command.js';

export const NO_RUN = refuse('no-run', 'You have no run in this channel. `/cat start` begins one.');
const NOT_YOURS = refuse('not-yours', "This is someone else's cat. `/cat start` gives you your own.");
const OUTDATED = refuse('outdated', 'The run had moved on, so that press did nothing. The board is up to date now.');
const OVER = refuse('over', 'This run is over. `/cat start` begins another.');

/** What a player can do to their run, whether typed or pressed. */
export type Move = { readonly kind: 'jump'; readonly mark: number } | { readonly kind: 'reset' | 'quit' };

interface Moved {
  readonly table: CatTable;
  readonly notice?: string | undefined;
}

/** The runs that are played in channels, a jump at a press. */
export class ChannelRuns {
  readonly #services: Services;
  readonly #rooms: Rooms<CatTable>;

  constructor(services: Services) {
    this.#services = services;
    this.#rooms = new Rooms(services, catTables);
  }

  /** Starts the caller's run. If they have one, this shows it, or with `afresh` starts it again. */
  async start(call: Call, asked: Style | undefined, afresh = false): Handled {
    const { place, user } = call;
    const [settings, line] = await Promise.all([
      readServerSettings(this.#services, place.scope),
      lineOf(this.#services, LEDGERS.cat, place.scope, user.id),
    ]);
    const setup = { player: user, style: asked ?? settings.style ?? 'image', bestBefore: line?.best ?? 0 };
    const started = await this.#rooms.change(place, (room): Moved | Refusal => {
      const running = restyled(room, user.id, asked);
      if (running && afresh) return this.#play(room, running, { kind: 'reset' });
      if (running) return { table: running, notice: 'You have a run here already. **Reset** starts it again.' };
      const table = startRun(room, setup, this.#services.random);
      return isRefusal(table) ? table : { table };
    });
    return isRefusal(started) ? started : call.postBoard(await this.board(place, started));
  }

  async typed(call: Call, move: Move): Handled {
    const moved = await this.#rooms.change(call.place, (room) => {
      const table = runOf(room.tables, call.user.id);
      return table ? this.#play(room, table, move) : NO_RUN;
    });
    return isRefusal(moved) ? moved : call.postBoard(await this.board(call.place, moved));
  }

  /** A press on an outdated board plays nothing, and brings that board up to date. */
  async pressed(call: ActionCall, move: Move): Handled {
    const { place, user, args } = call;
    const [id = '', revision] = args;
    const moved = await this.#rooms.change(place, (room) => {
      const table = room.find(id);
      if (!table) return OVER;
      if (table.player !== user.id) return NOT_YOURS;
      return String(table.revision) === revision ? this.#play(room, table, move) : OUTDATED;
    });
    if (!isRefusal(moved)) return call.showBoard(await this.board(place, moved));
    const table = moved === OVER || moved === OUTDATED ? await this.#rooms.find(place, id) : undefined;
    if (table) await call.showBoard(await this.board(place, { table }));
    return moved;
  }

  /** The caller's run, or else their last. */
  async latest({ place, user }: Caller, style: Style | undefined): Promise<CatTable | undefined> {
    const running = await this.#rooms.change(place, (room) => restyled(room, user.id, style));
    const table = running ?? (await this.#rooms.lastFinished(place, user.id));
    return table && { ...table, style: style ?? table.style };
  }

  async list(place: Place): Promise<Listing[]> {
    return (await this.#rooms.running(place)).map(({ id, touchedAt, names, player, score }) => ({
      id,
      touchedAt,
      summary: `${nameOf(names, player)} is at ${points(score)}`,
    }));
  }

  async show(call: Call, id: string): Handled {
    const table = await this.#rooms.find(call.place, id);
    return table ? call.postBoard(await this.board(call.place, { table })) : NOT_RUNNING;
  }

  async close(call: Call, id: string): Promise<Refusal | undefined> {
    const table = await this.#rooms.move(call.place, id, (running) => ended(running, 'closed'));
    if (isRefusal(table)) return table;
    await call.refreshBoard(await this.board(call.place, { table }));
    return undefined;
  }

  async board(place: Place, { table, notice }: Moved): Promise<Board> {
    const bestBefore = table.ending ? await this.#bestBesides(place, table) : table.bestBefore;
    return runBoard({ ...table, bestBefore }, storyOf(table), notice);
  }

  /** A better run may have ended elsewhere since this one began. The move is saved by now, so this must not fail. */
  async #bestBesides({ scope }: Place, { player, score, bestBefore }: CatTable): Promise<number> {
    const line = await lineOf(this.#services, LEDGERS.cat, scope, player).catch(() => undefined);
    return line && line.best > score ? line.best : bestBefore;
  }

  #play(room: CatRoom, table: CatTable, move: Move): Moved | Refusal {
    if (move.kind === 'jump') {
      const played = jumped(table, move.mark);
      return isRefusal(played) ? played : { table: room.put(played) };
    }
    if (move.kind === 'quit') return { table: room.put(ended(table, 'quit')) };
    const notice = table.score > 0 ? `The last run counts, with ${points(table.score)}.` : undefined;
    return { table: room.put(restarted(room, table, this.#services.random)), notice };
  }
}

/** A player's run, in the style that they have asked for. */
function restyled(room: CatRoom, userId: string, style: Style | undefined): CatTable | undefined {
  const table = runOf(room.tables, userId);
  return table && style && style !== table.style ? room.put({ ...table, style }) : table;
}
