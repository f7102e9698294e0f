import { channel } from '../../../src/playground/index.js';
import { press } from './recorder.js';

/** A finished game of PSynthesisPP in which nobody did anything, with its review. */
export async function leaveReviews(parlor, recorder) {
  const player = parlor.alice.in(channel('reviewed'));
  await player.command('psynthesis hotseat', { size: 2, revolutions: 1, style: 'text' });
  for (const cell of ['a1', 'e5', 'a3', 'e3']) await player.command('psynthesis prepare', { cell });
  for (let turn = 0; turn < 12; turn++) await player.command('psynthesis done');
  const { message: board } = await player.command('psynthesis board');
  recorder.keep('psynthesis to review', board, player, ['review']);
  const { message: overview } = await press(player, board, 'review');
  recorder.keep('a review of psynthesis', overview, player, ['review-turn']);
}
