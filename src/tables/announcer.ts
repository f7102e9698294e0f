import type { ModeRules, Notice } from '../games/mode.js';
import type { Table } from '../games/table.js';
import type { Dropped } from './draft.js';
import type { Place } from './place.js';
import type { Bookkeeping } from './stored-room.js';

/** A room, and what it knows of its channel. */
export interface Whereabouts extends Pick<Bookkeeping, 'messages' | 'access' | 'barredUntil'> {
  readonly mode: ModeRules;
  readonly place: Place;
}

/** Shows what happens with no interaction to answer. The tables themselves send nothing. */
export interface Announcer {
  /** The computer or a web page has moved, or a moderator has closed the table, which calls for no fresh board. */
  changed(where: Whereabouts, table: Table, isClosed: boolean): Promise<void>;
  dropped(where: Whereabouts, dropped: Dropped): Promise<void>;
  /** `unsent` if it has certainly reached nobody, and a later try may. It rejects if that is in doubt. */
  notify(where: Whereabouts, table: Table, notice: Notice): Promise<'done' | 'unsent'>;
  /** Does the work of a mode that has no `run`, and gives its move or a refusal. */
  host(where: Whereabouts, table: Table): Promise<unknown>;
}
