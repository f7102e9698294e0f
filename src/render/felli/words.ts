import type { Outcome } from '../../games/duel.js';
import {
  type Game,
  type Outlook,
  opponentOf,
  playedMove,
  QUIET_LIMIT,
  REPETITION_LIMIT,
  type Side,
  sizeOf,
  timesSeen,
} from '../../games/felli/index.js';
import { counted } from '../text.js';
import { SIDE_NAMES, taking } from './scene.js';

export const MARKS: Record<Side, string> = { white: '⚪', black: '⚫' };

/** Players are warned of the draw this many turns before it. */
const QUIET_WARNING = 10;

/** The last few turns, a line each. */
export function recentTurns(game: Game, count: number): string[] {
  const { settings, moves } = game;
  const from = Math.max(0, moves.length - count);
  return moves.slice(from).map((entry, index) => {
    const side = (from + index) % 2 === 0 ? settings.first : opponentOf(settings.first);
    return `${SIDE_NAMES[side]} played \`${entry}\`${taking(playedMove(entry))}.`;
  });
}

/** The draw rules should take nobody by surprise. */
export function drawWarnings(game: Game): string[] {
  const left = QUIET_LIMIT - game.quiet.length;
  return [
    ...(timesSeen(game) === REPETITION_LIMIT - 1 ? ['This position has stood twice. A third time is a draw.'] : []),
    ...(left <= QUIET_WARNING ? [`A draw in ${counted(left, 'turn')}, unless a piece is taken.`] : []),
  ];
}

export function pieceCounts({ position }: Game): string {
  return `Pieces: White ${sizeOf(position.white)}, Black ${sizeOf(position.black)}.`;
}

export function reasonText({ winner, reason }: Outcome<Side>): string {
  if (winner) return `${SIDE_NAMES[opponentOf(winner)]} has no ${reason === 'no-pieces' ? 'piece' : 'move'} left.`;
  return reason === 'repetition'
    ? 'The same position stood for the third time.'
    : `${QUIET_LIMIT} turns went by with no capture.`;
}

/** Such as "a win in 3 moves". People count their own moves, not both players' turns. */
export function outlookText(outlook: Outlook): string {
  if (outlook.result === 'draw') return 'a draw';
  return `a ${outlook.result} in ${counted(Math.ceil(outlook.turns / 2), 'move')}`;
}
