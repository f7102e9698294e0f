import type { Keeping } from '../games/mode.js';
import type { Table } from '../games/table.js';
import type { Allowances } from './allowances.js';
import { guarded, type TableContext } from './context.js';
import type { Migrate } from './migration.js';
import { type Place, placeId } from './place.js';
import { recent } from './recent.js';
import { archiveDocument, type StoredMode } from './stored-room.js';

const PARTIES_REMEMBERED = 20_000;

/** The finished tables of one mode, each under a key of its own. */
export class Archive<Seated extends Table, Memory> {
  readonly kind: ReturnType<typeof archiveDocument<Seated, Memory>>;
  readonly #context: TableContext;
  readonly #mode: StoredMode<Seated, Memory>;
  readonly #allowances: Allowances;
  /** By room and players, the table that their next one of the kind replaces. One that a restart forgets just expires. */
  readonly #replaceable = recent<string>(PARTIES_REMEMBERED);

  constructor(context: TableContext, mode: StoredMode<Seated, Memory>, migrate: Migrate, allowances: Allowances) {
    this.kind = archiveDocument(mode, migrate);
    this.#context = context;
    this.#mode = mode;
    this.#allowances = allowances;
  }

  /** Gives the id of the table that made way for it, if one did. It can be repeated. */
  async add(place: Place, table: Seated, tableVersion: number): Promise<string | undefined> {
    const { documents } = this.#context;
    const players = guarded(this.#context, () => this.#mode.players(table)) ?? [];
    const keeping = this.#keepingOf(table, players);
    if (keeping === 'never') return undefined;
    await documents.locked(this.kind, `${placeId(place)}/${table.id}`, ({ save }) => save({ tableVersion, table }));
    if (keeping === 'month') return undefined;
    const party = [placeId(place), ...players.toSorted()].join();
    const earlier = this.#replaceable.get(party);
    this.#replaceable.set(party, table.id);
    if (earlier === undefined || earlier === table.id) return undefined;
    await documents.locked(this.kind, `${placeId(place)}/${earlier}`, ({ remove }) => remove());
    return earlier;
  }

  #keepingOf(table: Seated, players: readonly string[]): Keeping {
    const mode = this.#mode;
    // An owner reads its tables' results from here, and a private table is somebody's one try of the day.
    if (mode.private || guarded(this.#context, () => mode.ownerOf?.(table))) return 'month';
    const wished = guarded(this.#context, () => mode.keeping?.(table)) ?? 'month';
    return wished !== 'month' || players.some((player) => this.#allowances.take(player)) ? wished : 'until-next';
  }
}
