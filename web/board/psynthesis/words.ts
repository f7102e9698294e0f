import english from '../../../locales/en/psynthesis-touch.json' with { type: 'json' };
import { catalogue } from '../../../src/games/words.js';

export { words } from '../../../src/games/psynthesis/words.js';

/** What only the board to touch says. */
export const touchWords = catalogue('psynthesis-touch', english);
