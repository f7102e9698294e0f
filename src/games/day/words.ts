import english from '../../../locales/en/day.json' with { type: 'json' };
import { catalogue } from '../words.js';

/** All that is said about a server's time zone, morning post and monthly race, and about keeping a player off. */
export const words = catalogue('day', english);
