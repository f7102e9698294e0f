import { MINUTE } from '../../clock.js';
import { mention } from '../../render/text.js';
import { type Duel, playerAt } from '../../tables/duel/table.js';
import type { Rooms } from '../../tables/rooms.js';
import type { Call } from '../call.js';
import type { Services } from '../command.js';
import type { DuelGame } from './game.js';

const REMIND_AFTER = 2 * MINUTE;
/** A timer can be late, as on a host that slept, and a call can speak for only 15 minutes. */
const GIVE_UP_AFTER = 14 * MINUTE;

/** An edit notifies nobody, so a player who lets a turn wait is pinged once. It is a courtesy, which a restart drops. */
export class Reminders<State, Side extends string> {
  readonly #services: Services;
  readonly #game: DuelGame<State, Side>;
  readonly #rooms: Rooms<Duel<State, Side>>;
  readonly #pending = new Map<string, { readonly revision: number; cancel(): void }>();

  constructor(services: Services, game: DuelGame<State, Side>, rooms: Rooms<Duel<State, Side>>) {
    this.#services = services;
    this.#game = game;
    this.#rooms = rooms;
  }

  /** Call it after a change. It does something only if that change began a turn between two people. */
  schedule(call: Call, table: Duel<State, Side>, link: string): void {
    const { id, revision, begun, seating, turnBegan } = table;
    const earlier = this.#pending.get(id);
    const isNewTurn = begun && revision === turnBegan.revision && revision > (earlier?.revision ?? 0);
    if (seating.mode !== 'challenge' || !isNewTurn || this.#game.kind.isOver(table)) return;
    earlier?.cancel();
    const { clock, log } = this.#services;
    const cancel = clock.after(REMIND_AFTER, () => {
      this.#pending.delete(id);
      return this.#remind(call, table, link).catch((err: unknown) => log.warn({ err }, 'A reminder was not sent'));
    });
    this.#pending.set(id, { revision, cancel });
  }

  close(): void {
    for (const { cancel } of this.#pending.values()) cancel();
    this.#pending.clear();
  }

  async #remind(call: Call, table: Duel<State, Side>, link: string): Promise<void> {
    const { kind, look } = this.#game;
    if (this.#services.clock.now() >= table.turnBegan.at + GIVE_UP_AFTER) return;
    const latest = (await this.#rooms.peek(call.place)).find(({ id }) => id === table.id);
    const player = playerAt(table, kind.rules.turn(table.state));
    if (!player || latest?.stateRevision !== table.stateRevision) return;
    await call.post({ content: `${mention(player)}, it is your turn in ${look.title}: ${link}`, ping: [player] });
  }
}
