import { channel } from '../../../src/playground/index.js';
import { press } from './recorder.js';

/** A finished game of PSynthesisPP in which nobody did anything, with its review. */
export async function leaveReviews(parlor, recorder) {
  const player = parlor.alice.in(channel('reviewed'));
  await player.command('psynthesis hotseat', { size: 1, revolutions: 1, style: 'text' });
  for (const cell of ['a1', 'c2']) await player.command('psynthesis prepare', { cell });
  for (let turn = 0; turn < 6; turn++) await player.command('psynthesis done');
  await player.command('psynthesis surrender');
  const { message: board } = await player.command('psynthesis board');
  recorder.keep('psynthesis to review', board, player, ['review']);
  const { message: overview } = await press(player, board, 'review');
  recorder.keep('a review of psynthesis', overview, player, ['review-turn']);
}
