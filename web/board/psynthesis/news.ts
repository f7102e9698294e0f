// The turns that the board tells of, as the channel's message does.
import type { DuelView } from '../../../src/games/duel/view.js';
import { type Color, opponentOf } from '../../../src/games/psynthesis/game.js';
import { actionsSoFar, gameOf, type Match, type TurnReport } from '../../../src/games/psynthesis/match.js';
import type { Language } from '../../../src/games/words.js';
import { accountOf, reportLine } from '../../../src/render/psynthesis/labels.js';
import { lastNews, news } from '../../../src/render/psynthesis/news.js';
import { words } from './words.js';

export interface News {
  readonly reports: readonly TurnReport[];
  readonly lines: readonly string[];
}

/** A turn that is under way with buttons is told to all but the player who plans it here. */
export function newsOf(
  { state, outcome, mode, hostSide }: DuelView<Match, Color>,
  isPlanning: boolean,
  t: Language,
): News {
  const reports = outcome ? lastNews(state) : news(state, mode === 'solo' ? opponentOf(hostSide) : undefined);
  const lines = reports.map((report) => reportLine(report, t));
  const deeds = outcome || isPlanning ? '' : accountOf(actionsSoFar(state), (cell) => !gameOf(state).pieces[cell], t);
  return { reports, lines: deeds ? [...lines, t(words.account.soFar, { deeds })] : lines };
}
