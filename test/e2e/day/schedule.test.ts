import { expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../../src/clock.js';
import { CHANNELS, channel, labelsOf, textOf } from '../../../src/playground/index.js';
import { GAMES } from '../../support/games.js';
import { startParlor } from '../../support/parlor.js';
import { keysOf, outage, pass } from '../jobs/helpers.js';
import { datesIn, morningsIn, passTo, setZone, solveDaily, stamp } from './helpers.js';

const schedule = (admin, time = '9am') => admin.command('schedule daily', { time });

/** It is noon on 4 January, and the first post is due at 09:00 on the 5th. */
async function startScheduled(options?) {
  const parlor = await startParlor(options);
  await schedule(parlor.admin);
  return parlor;
}

test("it posts the puzzles and yesterday's solvers at its time, pings nobody, and its buttons play in private", async () => {
  const parlor = await startScheduled();
  const { alice, bob, carol } = parlor;
  await solveDaily(parlor, alice);
  await passTo(parlor, '2027-01-05T08:59Z');
  expect(datesIn(parlor)).toEqual([]);
  for (const actor of [bob, alice]) await solveDaily(parlor, actor);
  await pass(parlor, MINUTE);
  await passTo(parlor, '2027-01-06T09:00Z');
  const [first, second] = morningsIn(parlor);
  expect(textOf(first)).toContain(`solved yesterday by <@${alice.id}>.`);
  expect(textOf(second).split('\n')).toEqual([
    '### Puzzles for Wednesday 6 January',
    `You play in private, with one try at each. Next puzzles: ${stamp('2027-01-07T00:00Z')}.`,
    `**Daily hangman** was solved yesterday by <@${alice.id}> 🔥2 and <@${bob.id}>.`,
    '**Daily Felli** had no solver yesterday.',
  ]);
  expect([second.pings, parlor.discord.channelPosts().length]).toEqual([[], 2]);
  for (const label of labelsOf(second)) expect((await carol.press(second, label)).privateText).toContain('2027-01-06');
  expect(parlor.discord.latest(second)).toEqual(second);
});

test('it says at once what is wrong, and then schedules nothing', async () => {
  const parlor = await startParlor();
  const { admin, alice } = parlor;
  const mute = channel('mute', { appPermissions: ['viewChannel', 'embedLinks'] });
  expect((await schedule(admin, '25:00')).privateText).toContain('`25:00` is not a time of day');
  expect((await schedule(admin.in(mute))).privateText).toContain('needs **Send Messages** in this channel');
  expect((await schedule(admin.in(CHANNELS.userInstall))).privateText).toContain('a server that it has been added to');
  expect((await alice.raw.command('schedule daily', { time: '9' })).privateText).toContain('Manage Server');
  expect((await admin.command('schedule off')).privateText).toContain('has no morning post');
  expect(await keysOf(parlor, 'schedule')).toEqual([]);
});

test('it moves to another channel, stops from any, and posts once a day whatever the admin does', async () => {
  const parlor = await startScheduled();
  const { admin } = parlor;
  expect((await schedule(admin.in(CHANNELS.games))).text).toContain(`no longer posted in <#${CHANNELS.general.id}>`);
  await passTo(parlor, '2027-01-05T09:00Z');
  await admin.command('schedule off');
  expect((await schedule(admin, '10')).text).toContain(stamp('2027-01-06T10:00Z'));
  await pass(parlor, 2 * HOUR);
  await admin.command('schedule off');
  await pass(parlor, DAY);
  expect(morningsIn(parlor).map((post) => post.channel.id)).toEqual([CHANNELS.games.id]);
});

test('it follows the zone, and a day whose time has passed there still gets its post', async () => {
  const parlor = await startScheduled();
  expect((await setZone(parlor, 'America/Los_Angeles')).text).toContain(stamp('2027-01-04T09:00-08:00'));
  await passTo(parlor, '2027-01-04T09:00-08:00');
  await passTo(parlor, '2027-01-05T12:00Z');
  expect(datesIn(parlor)).toEqual(['4 January']);
  await setZone(parlor, 'Europe/Berlin');
  await pass(parlor, 0);
  await setZone(parlor, 'America/Los_Angeles');
  await pass(parlor, 12 * HOUR);
  expect(datesIn(parlor)).toEqual(['4 January', '5 January']);
});

test('after an outage it posts once, for today, and not before its time', async () => {
  const parlor = await startScheduled();
  await outage(parlor, 40 * DAY);
  await outage(parlor, HOUR);
  await outage(parlor, 2 * DAY + 14 * HOUR);
  expect(datesIn(parlor)).toEqual(['13 February']);
  await passTo(parlor, '2027-02-16T09:00Z');
  expect(datesIn(parlor)).toEqual(['13 February', '16 February']);
});

test.for(['a kill', 'a store that stays full'])('%s after the post does not repeat it', async (mishap) => {
  const parlor = await startScheduled({ expectErrors: true });
  await pass(parlor, 20 * HOUR);
  const mend = await parlor.faults.loseWrites(1);
  await pass(parlor, HOUR);
  if (mishap === 'a kill') await outage(parlor, MINUTE, async () => mend());
  else await pass(parlor, HOUR).then(mend);
  await pass(parlor, HOUR);
  await pass(parlor, DAY);
  expect(datesIn(parlor)).toEqual(['5 January', '6 January']);
});

test('while Discord is down it tries at least every ten minutes', async () => {
  const parlor = await startScheduled();
  parlor.discord.inject({ on: 'channelPost', error: 503, times: 3 });
  await passTo(parlor, '2027-01-05T09:00Z');
  for (let hours = 0; hours < 2; hours++) await pass(parlor, HOUR);
  expect(datesIn(parlor)).toEqual([]);
  await pass(parlor, 10 * MINUTE);
  expect(datesIn(parlor)).toEqual(['5 January']);
});

test.for([
  ['its channel is deleted', 10003, 1],
  ['the bot is removed', 50001, 7],
] as const)('it stops when %s, and leaves nothing', async ([, error, times]) => {
  const parlor = await startScheduled();
  parlor.discord.inject({ on: 'channelPost', error, times });
  for (const days of [...Array(times).fill(1), 1, 31]) await pass(parlor, days * DAY);
  expect(datesIn(parlor)).toEqual([]);
  expect([...(await parlor.stored()).keys()].filter((key) => key.includes('schedule'))).toEqual([]);
});

test.for([50001, 50013])(
  'a refusal (%i) costs one day, shows in /settings, and a week of them stops it',
  async (error) => {
    const parlor = await startScheduled();
    const settings = async () => (await parlor.admin.command('settings')).text;
    parlor.discord.inject({ on: 'channelPost', error });
    await pass(parlor, DAY);
    expect(await settings()).toContain('Discord refused the last post');
    await pass(parlor, DAY);
    expect(datesIn(parlor)).toEqual(['6 January']);
    parlor.discord.inject({ on: 'channelPost', error, times: 7 });
    for (let day = 0; day < 6; day++) await pass(parlor, DAY);
    expect(await settings()).toContain('The next post comes');
    await pass(parlor, DAY);
    expect(await settings()).toContain('has no morning post');
  },
);

test("/help names each command of the server's day", async () => {
  const { text } = await (await startParlor()).alice.command('help');
  for (const command of ['/settings timezone', '/schedule daily', '/leaderboard period:month', '/forget player'])
    expect(text).toContain(command);
});

test('while the bot has no daily game it posts nothing and blames nobody, and then it goes on', async () => {
  const services = { games: GAMES };
  const parlor = await startScheduled({ services });
  services.games = GAMES.filter(({ daily }) => !daily);
  await parlor.restart();
  await passTo(parlor, '2027-01-05T09:00Z');
  expect((await parlor.admin.command('settings')).text).not.toContain('refused');
  services.games = GAMES;
  await parlor.restart();
  await passTo(parlor, '2027-01-06T09:00Z');
  expect(datesIn(parlor)).toEqual(['6 January']);
});
