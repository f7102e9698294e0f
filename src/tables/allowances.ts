import { type Clock, MINUTE } from '../clock.js';
import { recent } from './recent.js';

/** More games than anyone finishes in one sitting. */
export const FULL_ALLOWANCE = 100;
const REGAINED_EVERY = MINUTE;
const PLAYERS_REMEMBERED = 50_000;

/** How many more records each player may add to the store. Only a script runs out. */
export class Allowances {
  readonly #clock: Clock;
  /** When each player's is full again. */
  readonly #fullAt = recent<number>(PLAYERS_REMEMBERED);

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  /** Uses one up. False if the player has none left. */
  take(player: string): boolean {
    const now = this.#clock.now();
    const fullAt = Math.max(this.#fullAt.get(player) ?? now, now) + REGAINED_EVERY;
    if (fullAt > now + FULL_ALLOWANCE * REGAINED_EVERY) return false;
    this.#fullAt.set(player, fullAt);
    return true;
  }
}
