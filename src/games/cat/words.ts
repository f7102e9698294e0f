import english from '../../../locales/en/cat.json' with { type: 'json' };
import { catalogue } from '../words.js';

/** The words of the cat runner. */
export const words = catalogue('cat', english);
