import english from '../../../locales/en/felli.json' with { type: 'json' };
import { catalogue } from '../words.js';

/** All that players of Felli read. */
export const words = catalogue('felli', english);
