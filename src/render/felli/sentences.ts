import type { Outcome } from '../../games/duel/rules.js';
import type { Outlook } from '../../games/felli/analysis.js';
import { opponentOf, pointsOf, SIDES, type Side, sizeOf } from '../../games/felli/board.js';
import type { Estimate } from '../../games/felli/estimate.js';
import { type Game, madeKing, outcomeOf, QUIET_LIMIT, REPETITION_LIMIT, timesSeen } from '../../games/felli/game.js';
import { isSolved } from '../../games/felli/moves.js';
import { playedMove } from '../../games/felli/notation.js';
import type { ReviewedTurn } from '../../games/felli/review.js';
import { words } from '../../games/felli/words.js';
import type { Language } from '../../games/words.js';

export const MARKS: Record<Side, string> = { white: '⚪', black: '⚫' };

/** Players are warned of the draw this many turns before it. */
const QUIET_WARNING = 10;

/** One turn and what it took. `shown` is the move as the sentence should spell it. */
function turnText(mover: Side, entry: string, shown: string, t: Language): string {
  const side = words.side[mover];
  const taken = pointsOf(playedMove(entry).captured);
  return taken.length > 0
    ? t(words.board.jumped, { side, move: shown, taken: { and: taken } })
    : t(words.board.stepped, { side, move: shown });
}

/** The last few turns, a line each, and another for each new king. `isPlain` leaves out Markdown and emoji. */
export function recentTurns(game: Game, count: number, t: Language, isPlain = false): string[] {
  const { settings, moves } = game;
  const from = Math.max(0, moves.length - count);
  return moves.slice(from).flatMap((entry, index) => {
    const side = (from + index) % 2 === 0 ? settings.first : opponentOf(settings.first);
    const turn = turnText(side, entry, isPlain ? entry : `\`${entry}\``, t);
    if (!madeKing(game, from + index)) return [turn];
    const promotion = t(words.board.promoted, { side: words.side[side], point: entry.slice(-2) });
    return [turn, isPlain ? promotion : `👑 ${promotion}`];
  });
}

/** Where each side's kings stand, a sentence for each side that has any. */
export function kingLists({ position }: Game, t: Language): string[] {
  return SIDES.flatMap((side) => {
    const points = pointsOf(position[side] & (position.kings ?? 0));
    return points.length > 0
      ? [t(words.board.kings, { side: words.side[side], count: points.length, points: { and: points } })]
      : [];
  });
}

/** The draw rules should take nobody by surprise. */
export function drawWarnings(game: Game, t: Language): string[] {
  const left = QUIET_LIMIT - game.quiet.length;
  return [
    ...(timesSeen(game) === REPETITION_LIMIT - 1 ? [t(words.board.repetitionNear)] : []),
    ...(left <= QUIET_WARNING ? [t(words.board.drawNear, { turns: left })] : []),
  ];
}

export function pieceCounts({ position }: Game, t: Language): string {
  return t(words.board.pieces, { white: sizeOf(position.white), black: sizeOf(position.black) });
}

export function reasonText({ winner, reason }: Outcome<Side>, t: Language): string {
  if (!winner)
    return reason === 'repetition' ? t(words.reason.repetition) : t(words.reason.noCaptures, { turns: QUIET_LIMIT });
  const side = words.side[opponentOf(winner)];
  return reason === 'no-pieces' ? t(words.reason.noPieces, { side }) : t(words.reason.noMoves, { side });
}

/** Such as "a win in 3 moves". People count their own moves, not both players' turns. */
export function outlookText(outlook: Outlook | Estimate, t: Language): string {
  if (!('turns' in outlook)) return t(words.outlook[outlook.result]);
  return t(words.outlook[outlook.result], { moves: Math.ceil(outlook.turns / 2) });
}

/** A review of a variant that is not solved says in each sentence that it is an estimate. */
export function reviewWords({ settings }: Game): typeof words.review | typeof words.estimate {
  return isSolved(settings.variant) ? words.review : words.estimate;
}

/** What a review says of one of a game's turns. `mark` stands before the side's name. */
export function verdictText(
  game: Game,
  turn: ReviewedTurn<Outlook | Estimate>,
  showsBetter: boolean,
  mark: string,
  t: Language,
): string {
  const { number, move, outlook, better } = turn;
  const [said, side] = [reviewWords(game), words.side[turn.side]];
  if (number === game.moves.length && outcomeOf(game)?.winner) return t(words.review.won, { mark, side, move });
  const played = t(said.played, { mark, side, move, outlook: outlookText(outlook, t) });
  if (!better) return played;
  const missed = outlookText(better.outlook, t);
  if (showsBetter) return t(said.instead, { mark, side, move, better: better.move, outlook: missed });
  return `${played}\n${t(said.wasBetter, { better: better.move, outlook: missed })}`;
}
