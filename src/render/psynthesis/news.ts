// Which finished turns a board tells of.
import { targetOf } from '../../games/psynthesis/action.js';
import type { Cell } from '../../games/psynthesis/board.js';
import { COLORS, type Color } from '../../games/psynthesis/game.js';
import type { Match, TurnReport } from '../../games/psynthesis/match.js';

const lastChoiceOf = ({ recent }: Match, side: Color): number =>
  recent.findLastIndex(({ color, idle }) => color === side && !idle);

/** Many turns can pass by themselves. Of those, each side's last is told, and no harvest is left out. */
function condensed(reports: readonly TurnReport[]): TurnReport[] {
  const isLastOfItsKind = (report: TurnReport): boolean =>
    report === reports.findLast(({ color, idle }) => color === report.color && idle === report.idle);
  return reports.filter((report) => report.points > 0 || isLastOfItsKind(report));
}

/** The turns since the player on turn last had a choice. */
export function turnsSinceChoice(match: Match): TurnReport[] {
  return match.recent.slice(lastChoiceOf(match, match.start.turn) + 1);
}

/** The player's own last harvest, if no board has told of it, because nobody has had to decide anything since. */
function untoldHarvest(match: Match, computer: Color | undefined): TurnReport[] {
  const own = match.recent[lastChoiceOf(match, match.start.turn)];
  const wasTold = turnsSinceChoice(match).some(({ color, idle }) => !idle && color !== computer);
  if (!own?.points || wasTold || match.steps.length > 0) return [];
  return [{ ...own, actions: own.harvested.map((cell) => ({ kind: 'grow', cell })) }];
}

/** For a game that is running. */
export function news(match: Match, computer: Color | undefined): TurnReport[] {
  return [...untoldHarvest(match, computer), ...condensed(turnsSinceChoice(match))];
}

/** For a game that is over: the last turn with a choice, what followed it, and the harvests since both had one. */
export function lastNews(match: Match): TurnReport[] {
  const choices = COLORS.map((side) => lastChoiceOf(match, side));
  const [earlier, last] = [Math.max(0, Math.min(...choices)), Math.max(0, ...choices)];
  const harvests = match.recent.slice(earlier, last).filter(({ points }) => points > 0);
  return [...harvests, ...condensed(match.recent.slice(last))];
}

/** The cells that these turns put a piece on, or took one from. */
export function changedCells(reports: readonly TurnReport[]): Cell[] {
  return reports.flatMap(({ actions }) => actions.flatMap((action) => targetOf(action) ?? []));
}
