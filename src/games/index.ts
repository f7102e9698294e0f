/**
 * What the engines share: refusals, seeded randomness, and the shape of a two-player game.
 *
 * @module parlor-bot
 */
export type { DuelRules, Ending, GameRecord, Outcome } from './duel/rules.js';
export { type Random, seededRandom } from './random.js';
export { isRefusal, quote, type Refusal, refuse } from './refusal.js';
export {
  type Args,
  type Catalogue,
  catalogue,
  ENGLISH,
  type Language,
  type List,
  type Messages,
  type Phrase,
} from './words.js';
