import english from '../../locales/en/languages.json' with { type: 'json' };
import { catalogue } from './words.js';

/** The words of `/settings language`. */
export const words = catalogue('languages', english);
