/**
 * What the engines share: refusals, seeded randomness, and the shape of a two-player game.
 *
 * @module parlor-bot
 */
export type { DuelRules, Ending, GameRecord, Outcome } from './duel.js';
export { type Random, seededRandom } from './random.js';
export { isRefusal, type Refusal } from './refusal.js';
export { type Args, ENGLISH, type Language, type List, type Phrase } from './words.js';
