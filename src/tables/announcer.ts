import type { ModeRules, Notice } from '../games/mode.js';
import type { Table } from '../games/table.js';
import type { Place } from './place.js';
import type { Dropped } from './room-draft.js';
import type { Bookkeeping } from './stored-room.js';

/** A room, and what it knows of its channel. */
export interface RoomAddress extends Pick<Bookkeeping, 'messages' | 'access' | 'barredUntil'> {
  readonly mode: ModeRules;
  readonly place: Place;
}

/** Shows what happens with no interaction to answer. The tables themselves send nothing. */
export interface Announcer {
  /** The computer or a web page has moved, or a moderator has closed the table, which calls for no fresh board. */
  changed(where: RoomAddress, table: Table, isClosed: boolean): Promise<void>;
  dropped(where: RoomAddress, dropped: Dropped): Promise<void>;
  /** `unsent` if it has certainly reached nobody, and a later try may. It rejects if that is in doubt. */
  notify(where: RoomAddress, table: Table, notice: Notice): Promise<'done' | 'unsent'>;
  /** Does the work of a mode that has no `run`, and gives its move or a refusal. */
  host(where: RoomAddress, table: Table): Promise<unknown>;
}
