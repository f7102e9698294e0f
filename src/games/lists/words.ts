import english from '../../../locales/en/lists.json' with { type: 'json' };
import { catalogue } from '../words.js';

/** All that is said about a server's word lists. */
export const words = catalogue('lists', english);
