import { isRefusal, type Refusal, refuse } from '../../games/refusal.js';
import type { Log } from '../../log.js';
import { type Duel, isComputersTurn } from '../../tables/duel/table.js';
import { advanced, OUTDATED } from '../../tables/duel/turns.js';
import type { Place } from '../../tables/place.js';
import type { Rooms } from '../../tables/rooms.js';
import type { DuelGame } from './game.js';

const FAILED = refuse('computer-failed', 'The computer could not take its turn. The game is safe: press **Continue**.');

/** Takes the computer's turns, outside the room's lock. A turn that a restart cuts short is simply taken again. */
export class ComputerTurns<State, Side extends string> {
  readonly #game: DuelGame<State, Side>;
  readonly #rooms: Rooms<Duel<State, Side>>;
  readonly #log: Log;
  /** So that impatient presses share one line of thought. */
  readonly #thinking = new Map<string, Promise<Duel<State, Side> | Refusal>>();

  constructor(game: DuelGame<State, Side>, rooms: Rooms<Duel<State, Side>>, log: Log) {
    this.#game = game;
    this.#rooms = rooms;
    this.#log = log;
  }

  /** The table once it is no longer the computer's turn, or as it was if the game has moved on meanwhile. */
  take(place: Place, table: Duel<State, Side>): Promise<Duel<State, Side> | Refusal> {
    if (!isComputersTurn(this.#game.kind.rules, table)) return Promise.resolve(table);
    const key = `${table.id}/${table.stateRevision}`;
    const thought =
      this.#thinking.get(key) ??
      this.#think(place, table)
        .catch((err: unknown) => {
          this.#log.error({ err, game: this.#game.kind.name }, 'The computer could not take its turn');
          return FAILED;
        })
        .finally(() => this.#thinking.delete(key));
    this.#thinking.set(key, thought);
    return thought;
  }

  async #think(place: Place, table: Duel<State, Side>): Promise<Duel<State, Side> | Refusal> {
    const { kind, computer } = this.#game;
    const { id, seating, state, stateRevision } = table;
    if (seating.mode !== 'solo' || !isComputersTurn(kind.rules, table)) return table;
    const next = await computer.play(state, seating.level, seating.seed + kind.rules.turnNumber(state));
    if (isRefusal(next)) return next;
    const played = await this.#rooms.move(place, id, (latest, now) =>
      latest.stateRevision === stateRevision ? advanced(kind.rules, latest, next, now) : OUTDATED,
    );
    // It has another turn at once where the player's was passed for them.
    return isRefusal(played) ? table : this.#think(place, played);
  }
}
