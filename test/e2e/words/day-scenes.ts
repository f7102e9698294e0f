import { DAY, HOUR } from '../../../src/clock.js';
import { channel, server } from '../../../src/playground/index.js';
import { solveDaily } from '../day/helpers.js';

export const DAY_SCENES = {
  async "the server's day"({ parlor, use, wait, ...cast }) {
    const place = channel('утро', { server: server('Утро') });
    const [admin, alice, bob] = [cast.admin, cast.alice, cast.bob].map((actor) => actor.in(place));
    const said = async (actor, ...command) => (await actor.command(...command)).message;
    await alice.raw.command('schedule off');
    await admin.command('schedule off');
    await admin.command('schedule daily', { time: 'утром' });
    await admin.in(channel('вечер', { server: place.server })).command('schedule daily', { time: '21.30' });
    await admin.command('schedule daily', { time: '9' });
    await alice.command('leaderboard', { period: 'last-month' });
    await solveDaily(parlor, alice);
    for (const timezone of ['Луна', '+3', 'Pacific/Kiritimati', 'Pacific/Niue', 'UTC'])
      await admin.command('settings', { timezone });
    await solveDaily(parlor, alice);
    await wait(2 * DAY);
    await use(alice, await said(alice, 'leaderboard', { period: 'month' }), 'period');
    await alice.command('forget', { player: bob.player });
    for (const action of ['leave-be', 'remove', 'keep-off', 'let-back']) {
      await use(admin, await said(admin, 'forget', { player: bob.player }), action);
      await admin.command('settings');
      await bob.command('forget');
      await bob.command('stats');
    }
    await wait(28 * DAY + HOUR);
    await admin.command('schedule off');
  },
};
