import english from '../../locales/en/common.json' with { type: 'json' };
import { catalogue } from './words.js';

/** The words that belong to no one game. */
export const words = catalogue('common', english);
