import { words } from '../../games/common-words.js';
import { type AnyDuelTable, isPublic, playersOf } from '../../games/duel/table.js';
import type { ReasonToLeave } from '../../games/mode.js';
import { type Refusal, refuse } from '../../games/refusal.js';
import type { RoomNews } from '../../tables/followers.js';
import type { Place } from '../../tables/place.js';
import type { RoomHandle } from '../../tables/room-handle.js';
import type { AnyDuelMode } from '../duel/game.js';
import type { Services } from '../services.js';
import { type BoardLink, boardLinkMode, UNKNOWN_LINK } from './board-links.js';
import type { FoundLink } from './links.js';

const gone = (why: ReasonToLeave): Refusal => refuse(why, words.play.gone, { why });

export interface TableListener {
  changed(): void;
  /** There is nothing more to show: the table or the link has gone. */
  ended(why: Refusal): void;
  failed(error: unknown): void;
  /** Resolves at once for a player, and for a watcher once the players have been served. */
  waitIfWatcher(): Promise<void>;
}

/** The table that a link shows, as it changes and through its rematches, for as long as the link lasts. */
export class FollowedTable {
  readonly place: Place;
  /** Known once `start` has resolved, unless it has ended. */
  table: AnyDuelTable | undefined;
  /** The offer of a rematch, while one stands. */
  offer: AnyDuelTable | undefined;
  readonly #services: Services;
  readonly #mode: AnyDuelMode;
  readonly #link: BoardLink;
  readonly #listener: TableListener;
  readonly #links: RoomHandle<BoardLink, never, null>;
  readonly #room: RoomHandle<AnyDuelTable>;
  readonly #stops: (() => void)[] = [];
  #timer: { readonly at: number; cancel(): void } | undefined;
  /** Taken from the room's news: asking the rules for each of a thousand watchers would hold the players up. */
  #isOver = false;
  #isStopped = false;
  /** A read brings news of the room too, which must not start another. */
  #isReading = false;

  constructor(services: Services, mode: AnyDuelMode, { link, place }: FoundLink<BoardLink>, listener: TableListener) {
    this.place = { scope: place.scope, channel: link.target.channel };
    this.#services = services;
    this.#mode = mode;
    this.#link = link;
    this.#listener = listener;
    this.#links = services.tables.of(boardLinkMode).at(place);
    this.#room = services.tables.of(mode).at(this.place);
  }

  /** It follows before it reads, so no change falls between the two. */
  async start(): Promise<void> {
    const { id, target } = this.#link;
    this.#stops.push(
      this.#links.follow(({ running }) => {
        if (running?.every((link) => link.id !== id)) this.#end(UNKNOWN_LINK);
      }),
      this.#room.follow((news) => this.#hear(news)),
    );
    await this.#links.running();
    await this.#read(target.id);
  }

  stop(): void {
    this.#isStopped = true;
    this.#timer?.cancel();
    for (const stop of this.#stops) stop();
  }

  #end(why: Refusal): void {
    this.stop();
    this.#listener.ended(why);
  }

  async #read(id: string): Promise<void> {
    this.#isReading = true;
    const table = await this.#room.find(id).finally(() => (this.#isReading = false));
    if (!table) return this.#end(gone('expired'));
    const isOver = this.#mode.isOver(table);
    this.#take(table, isOver);
    // A rematch may have been offered or begun by now.
    if (isOver) await this.#room.running();
  }

  #hear({ running, finished, gone: left }: RoomNews<AnyDuelTable>): void {
    const id = this.table?.id ?? this.#link.target.id;
    const why = left.find((each) => each.id === id)?.why;
    if (why) this.#end(gone(why));
    if (why || !running) return;
    const latest = running.find((each) => each.id === id) ?? finished.find((each) => each.id === id);
    if (latest) this.#take(latest, finished.includes(latest));
    if (!this.table) return;
    if (this.#isOver) this.#noteRematch(running.find((each) => each.rematchOf === id && isPublic(each)));
    // It has left by a write that the store did not confirm.
    else if (!latest && !this.#isReading) this.#read(id).catch(this.#listener.failed);
  }

  #take(table: AnyDuelTable, isOver: boolean): void {
    const before = this.table?.id === table.id ? this.table : undefined;
    if (this.#isStopped || (before && before.revision >= table.revision)) return;
    // A finished table has lost its names, so those seen before are kept. A watcher's own is left out, so that all
    // watchers can share one snapshot.
    const own = playersOf(table).includes(this.#link.player) && this.#link.names;
    this.table = { ...table, names: { ...own, ...before?.names, ...table.names } };
    this.#isOver = isOver;
    this.#setTimer(isOver ? undefined : table);
    this.#listener.changed();
  }

  #noteRematch(next: AnyDuelTable | undefined): void {
    const offer = next?.begun ? undefined : next;
    const isNews = offer?.id !== this.offer?.id;
    this.offer = offer;
    if (next?.begun) this.#moveOn(next);
    else if (isNews) {
      this.#setTimer(offer);
      this.#listener.changed();
    }
  }

  #moveOn(next: AnyDuelTable): void {
    this.#take(next, false);
    this.#services.tables.track(this.#retarget(next.id));
  }

  async #retarget(id: string): Promise<void> {
    await this.#listener.waitIfWatcher();
    await this.#links.change((room) => {
      const link = room.find(this.#link.id);
      if (link && link.target.id !== id) room.put({ ...link, target: { ...link.target, id } });
    });
  }

  /** A link or a table that runs out is only dropped when its room is next loaded. */
  #setTimer(running: AnyDuelTable | undefined): void {
    const { clock } = this.#services;
    const { expiresAt } = this.#link;
    const at = Math.min((running && this.#mode.closesAt?.(running)) ?? expiresAt, expiresAt);
    if (this.#isStopped || at === this.#timer?.at) return;
    this.#timer?.cancel();
    const cancel = clock.after(at - clock.now(), () => {
      this.#timer = undefined;
      // A timer can come a moment early.
      if (clock.now() < at) return this.#setTimer(running);
      return at === expiresAt ? this.#end(UNKNOWN_LINK) : this.#room.running().catch(this.#listener.failed);
    });
    this.#timer = { at, cancel };
  }
}
