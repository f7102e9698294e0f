import english from '../../locales/en/board.json' with { type: 'json' };
import { catalogue } from '../../src/games/words.js';

/** What only the board page says. */
export const words = catalogue('board', english);
