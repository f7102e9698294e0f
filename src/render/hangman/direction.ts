import { isRightToLeft } from '../../games/hangman/alphabets.js';
import type { WordView } from '../../games/hangman/view.js';

/** Dots have no direction of their own, so a word that reads from the right is isolated as one that does. */
export function inDirection({ scripts }: WordView, text: string): string {
  return isRightToLeft(scripts) ? `\u2067${text}\u2069` : text;
}
