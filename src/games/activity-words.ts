import english from '../../locales/en/activity.json' with { type: 'json' };
import { catalogue } from './words.js';

/** The words of the Activity, in which pages are played inside Discord. */
export const words = catalogue('activity', english);
