import { LRUCache } from 'lru-cache';
import { MINUTE } from '../../clock.js';
import { type AnyDuelTable, playersOf } from '../../games/duel/table.js';
import type { Caller, TableBoard } from '../call.js';
import type { AnyDuelMode } from '../duel/game.js';
import { boardOf } from '../play-move.js';
import type { FollowedTable } from './followed-table.js';
import type { Relay } from './relay.js';

/** A table that changed this soon before a start may have had an edit held back when the process died. */
const IN_DOUBT = 15 * MINUTE;
const REPAIRS_REMEMBERED = 10_000;

/** Decides when the channel's message follows what pages do. */
export class ChannelUpdates {
  readonly #relay: Relay;
  readonly #startedAt: number;
  /** By player. */
  readonly #pages = new Map<string, Set<FollowedTable>>();
  readonly #repaired = new LRUCache<string, true>({ max: REPAIRS_REMEMBERED });

  constructor(relay: Relay, startedAt: number) {
    this.#relay = relay;
    this.#startedAt = startedAt;
  }

  arrive(player: string, page: FollowedTable): void {
    this.#pages.set(player, (this.#pages.get(player) ?? new Set<FollowedTable>()).add(page));
  }

  leave(player: string, page: FollowedTable): void {
    const pages = this.#pages.get(player);
    if (pages?.delete(page) && pages.size === 0) this.#pages.delete(player);
  }

  /** `before` and `after` are the page's table. The board may be of another, such as its rematch. */
  show(board: TableBoard, mode: AnyDuelMode, before: AnyDuelTable, after: AnyDuelTable | undefined): void {
    const isOther = board.id !== before.id;
    const isAwaited = isOther || after?.id !== before.id || this.#isAwaited(mode, before, after);
    this.#relay.show({ board, isAwaited, follows: isOther ? before.id : undefined });
  }

  /** A player's page comes back after a crash, and brings the edit that may have been lost. */
  repair(caller: Caller, mode: AnyDuelMode, table: AnyDuelTable | undefined): void {
    if (!table || mode.isOver(table) || !playersOf(table).includes(caller.user.id)) return;
    const age = this.#startedAt - table.touchedAt;
    if (age <= 0 || age > IN_DOUBT || this.#repaired.has(table.id)) return;
    this.#repaired.set(table.id, true);
    this.#relay.show({ board: boardOf(caller, mode, table), onlyEdits: true });
  }

  /** The game has ended, or the turn or an offer has come to someone who plays by buttons. */
  #isAwaited(mode: AnyDuelMode, before: AnyDuelTable, after: AnyDuelTable): boolean {
    if (mode.isOver(after)) return true;
    const lacksPage = (player: string | undefined): boolean =>
      player !== undefined && ![...(this.#pages.get(player) ?? [])].some(({ table }) => table?.id === after.id);
    if (after.proposer !== before.proposer && playersOf(after).some(lacksPage)) return true;
    return after.turnBegan.revision !== before.turnBegan.revision && lacksPage(mode.status?.(after).waitsFor);
  }
}
