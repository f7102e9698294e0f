import { afterMove, playedMove, QUIET_LIMIT, startGame } from '../../games/felli/index.js';
import { ACCENT, type Illustrated } from '../message.js';
import { withBoard } from './look.js';

const HOW_TO_PLAY = [
  'A capture game from Morocco. Win by taking all six enemy pieces, or by leaving them no move.',
  '- **Step** along a line to the next point, in any direction, if it is empty.',
  '- **Jump** in a straight line over an enemy piece next to yours, to the empty point behind it. That piece is taken. On this board Black has jumped from d4 to b2, taking c3.',
  '- In `simple`, the usual game, jumping is up to you. In `forced` you must jump, and go on while that piece can.',
  `- It is a draw when a position stands for the third time, or after ${QUIET_LIMIT} turns with no capture.`,
  'Every move that you can make is a button. The red ones capture.',
];

const COMMANDS = [
  '`/felli solo` plays the computer, `/felli challenge` a friend, and `/felli hotseat` someone beside you.',
  '`/felli daily` is a puzzle a day.',
  '`/felli hint` shows the best move. After a game, `/felli review` shows where it turned.',
  '`/felli board` brings the board back.',
];

const EXAMPLE = ['b2-c3', 'd4xb2'].map(playedMove).reduce(afterMove, startGame({ variant: 'simple', first: 'white' }));

/** Felli in one screen. */
export const LESSON: Illustrated = withBoard({ game: EXAMPLE }, 'image', {
  title: 'Felli',
  color: ACCENT.playing,
  description: HOW_TO_PLAY.join('\n'),
  fields: [{ name: 'Commands', value: COMMANDS.join('\n') }],
});
