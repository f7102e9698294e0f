import { scheduleMode } from './day/morning.js';
import type { Mode } from './game.js';
import { boardLinkMode } from './pages/board-links.js';
import { tournamentMode } from './tournament/mode.js';

/**
 * The modes that belong to no game. They come before the games' modes, so that a tournament hears of an erased player
 * before their table does.
 */
export const HOSTED_MODES: readonly Mode[] = [boardLinkMode, tournamentMode, scheduleMode];
