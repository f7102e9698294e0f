import english from '../../../locales/en/psynthesis.json' with { type: 'json' };
import { catalogue } from '../words.js';

/** All that PSynthesisPP says. */
export const words = catalogue('psynthesis', english);
