import { CHANNELS } from '../../../src/playground/index.js';
import { press } from './recorder.js';

/** A time zone, a morning post that runs and one that was stopped, and a player who is kept off. */
export async function leaveTheDay(parlor, recorder) {
  const { alice, bob, carol } = parlor;
  const admin = parlor.admin.in(CHANNELS.secondServer);
  await admin.command('settings', { timezone: 'America/Los_Angeles' });
  await admin.command('schedule daily', { time: '9am' });
  await admin.command('schedule off');
  await admin.command('schedule daily', { time: '21.30' });
  const ask = async (actor, { player }) => (await actor.command('forget', { player })).message;
  await press(admin, await ask(admin, carol), 'keep-off');
  recorder.keep('a player who is kept off', await ask(admin, carol), admin, ['let-back']);
  recorder.keep('a removal', await ask(parlor.admin, bob), parlor.admin, ['remove', 'keep-off', 'leave-be']);
  recorder.keep('leaderboard', (await alice.command('leaderboard')).message, alice, ['period']);
}
