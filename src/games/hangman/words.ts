import english from '../../../locales/en/hangman.json' with { type: 'json' };
import { catalogue } from '../words.js';

/** All that players of Multi-Hangman read, but for the secrets. */
export const words = catalogue('hangman', english);
