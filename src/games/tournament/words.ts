import english from '../../../locales/en/tournament.json' with { type: 'json' };
import { catalogue } from '../words.js';

/** All that is said about tournaments. */
export const words = catalogue('tournament', english);
