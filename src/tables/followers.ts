import type { ReasonToLeave } from '../games/mode.js';
import type { Table } from '../games/table.js';
import { guarded, type TableContext } from './context.js';
import { type Place, placeId } from './place.js';
import type { RoomDraft } from './room-draft.js';

/** How a room stands once it is saved. It need not differ from the time before. */
export interface RoomNews<Seated> {
  /** Left out if the news is not of the room itself. */
  readonly running?: readonly Seated[];
  /** Those that have just finished. */
  readonly finished: readonly Seated[];
  /** Those that have just gone, running or not, and left nothing to look at. */
  readonly gone: readonly { readonly id: string; readonly why: ReasonToLeave }[];
}

export function newsOf<Seated extends Table>({ room, dropped }: RoomDraft<Seated, unknown>): RoomNews<Seated> {
  const gone = dropped.flatMap(({ table, why }) => (why === 'result' ? [] : { id: table.id, why }));
  return { running: room.tables, finished: room.uncounted, gone };
}

/** It is called under the room's lock, so it only takes note. */
export type Follower<Seated> = (news: RoomNews<Seated>) => void;

/** Those who want to hear of every change to a room, whoever makes it: the open pages. */
export class Followers<Seated> {
  readonly #context: TableContext;
  readonly #byPlace = new Map<string, Set<{ hear(news: RoomNews<Seated>): void }>>();

  constructor(context: TableContext) {
    this.#context = context;
  }

  /** Returns a function that stops it. */
  add(place: Place, follower: Follower<Seated>): () => void {
    const id = placeId(place);
    const followers = this.#byPlace.get(id) ?? new Set();
    const entry = { hear: follower };
    this.#byPlace.set(id, followers.add(entry));
    return () => {
      if (followers.delete(entry) && followers.size === 0) this.#byPlace.delete(id);
    };
  }

  /** For a finished table, which is no longer in its room. */
  tellGone(place: Place, id: string, why: ReasonToLeave): void {
    this.tell(place, () => ({ finished: [], gone: [{ id, why }] }));
  }

  /** The news is only put together if someone follows. */
  tell(place: Place, newsOf: () => RoomNews<Seated>): void {
    const followers = this.#byPlace.size > 0 && this.#byPlace.get(placeId(place));
    if (!followers) return;
    const news = newsOf();
    for (const { hear } of followers) guarded(this.#context, () => hear(news));
  }
}
