// Hangman contests: one in its second round, one between rounds, and a crowd's that has ended.
import { channel, player } from '../../../src/playground/index.js';
import { answer, solveRound, startContest } from '../../e2e/hangman/contest-helpers.js';
import { press } from './recorder.js';

/** No time may pass after this, as a contest moves on by itself. */
export async function leaveContests(parlor, recorder) {
  const { discord } = parlor;

  const alice = parlor.alice.in(channel('contest in a round'));
  const running = await startContest(alice, { players: 'me', words: 1 });
  await solveRound(parlor, alice, running);
  const { updated: round } = await press(alice, discord.latest(running), 'next');
  recorder.keep('a contest in a round', round, alice, ['key', 'solve']);
  recorder.keepForm('a contest in a round', (await press(alice, round, 'solve')).form, alice, 'parlor');

  const bob = parlor.bob.in(channel('contest between rounds'));
  const resting = await startContest(bob, { players: 'me' });
  await solveRound(parlor, bob, resting);
  recorder.keep('a contest between rounds', discord.latest(resting), bob, ['next']);

  const crowd = [...'abcdefghijk'].map((name) => discord.actor(player(`Guest ${name}`), channel('stopped contest')));
  const [starter] = crowd;
  const board = await startContest(starter);
  for (const guest of crowd) await answer(parlor, guest, board, guest.player.name);
  const { message: stopped } = await starter.command('hangman stop');
  recorder.keep('a stopped contest', stopped, parlor.carol.in(starter.channel), ['again', 'place']);
}
