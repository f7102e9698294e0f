// What Parlor runs by itself, beside its games.
import { scheduleMode } from './day/morning.js';
import type { Mode } from './game.js';

export const HOSTED_MODES: readonly Mode[] = [scheduleMode];
