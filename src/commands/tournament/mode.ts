import { type TournamentView, tournamentRules } from '../../games/tournament/mode.js';
import type { Move } from '../../games/tournament/moves.js';
import type { Tournament } from '../../games/tournament/table.js';
import { words } from '../../games/tournament/words.js';
import { summaryOf, tournamentBoard } from '../../render/tournament/board.js';
import type { Mode } from '../game.js';
import { host } from './host.js';

export const tournamentMode: Mode<Tournament, Move, TournamentView, null> = {
  ...tournamentRules,
  title: words.title,
  draw: tournamentBoard,
  describe: summaryOf,
  host,
};
