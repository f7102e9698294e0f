import { expect, test } from 'vitest';
import { DAY, HOUR } from '../../../src/clock.js';
import { startParlor } from '../../support/parlor.js';
import { forget, keysOf, pass } from '../jobs/helpers.js';
import { leaderboard, passTo, rankedIn, setZone, solveDaily, stamp } from './helpers.js';

test('in Los Angeles, Monday morning and Tuesday evening are two days in a row, and a day missed is missed', async () => {
  const parlor = await startParlor({ now: Date.parse('2027-01-04T02:00Z') });
  const { alice } = parlor;
  expect((await setZone(parlor, 'los angeles')).privateText).toContain('`America/Los_Angeles`, where it is now 18:00');
  expect(await solveDaily(parlor, alice)).toContain('2027-01-03');
  await passTo(parlor, '2027-01-04T08:00-08:00');
  expect(await solveDaily(parlor, alice)).toContain(stamp('2027-01-05T00:00-08:00'));
  await passTo(parlor, '2027-01-05T21:00-08:00');
  expect(await solveDaily(parlor, alice)).toContain('Streak: **3 days**');
  await passTo(parlor, '2027-01-06T23:59-08:00');
  expect(rankedIn(await leaderboard(alice, 'hangman-daily'))).toEqual([alice.id]);
  await passTo(parlor, '2027-01-07T00:00-08:00');
  expect(rankedIn(await leaderboard(alice, 'hangman-daily'))).toEqual([]);
  expect(await solveDaily(parlor, alice)).toContain('Streak: **1 day**');
});

test('going west over the date line gives no second try, also after /forget and a sweep', async () => {
  const parlor = await startParlor({ now: Date.parse('2027-01-04T10:30Z') });
  const { alice, bob } = parlor;
  await setZone(parlor, 'Pacific/Kiritimati');
  for (const actor of [alice, bob]) await solveDaily(parlor, actor);
  await forget(bob);
  expect((await setZone(parlor, 'Pacific/Niue')).text).toContain('The puzzles of Tuesday 5 January are out already');
  await passTo(parlor, '2027-01-05T23:59-11:00');
  const again = await solveDaily(parlor, alice);
  for (const part of ['2027-01-05', '**1 day**', stamp('2027-01-06T00:00-11:00')]) expect(again).toContain(part);
  expect(await solveDaily(parlor, bob)).toContain('each player has one try');
  await pass(parlor, 6 * HOUR);
  expect(await keysOf(parlor, 'day-limits')).toEqual([]);
  expect(await solveDaily(parlor, alice)).toContain('Streak: **2 days**');
});

test('going east over the date line keeps every streak, and an unfinished puzzle', async () => {
  const parlor = await startParlor({ now: Date.parse('2027-01-03T10:30Z') });
  const { alice, bob } = parlor;
  await setZone(parlor, 'Pacific/Niue');
  await solveDaily(parlor, alice);
  await bob.command('hangman daily');
  await pass(parlor, DAY);
  expect((await setZone(parlor, 'Pacific/Kiritimati')).text).toContain('It is Tuesday 5 January there already');
  expect(rankedIn(await leaderboard(alice, 'hangman-daily'))).toEqual([alice.id]);
  expect(await solveDaily(parlor, bob)).toContain('2027-01-02');
  for (const actor of [alice, bob]) expect(await solveDaily(parlor, actor)).toMatch(/2027-01-05.*\*\*2 days\*\*/s);
});

test('a puzzle that is open when the day grows longer can still be finished all through the next day', async () => {
  const parlor = await startParlor();
  await parlor.alice.command('hangman daily');
  await setZone(parlor, 'America/Los_Angeles');
  await passTo(parlor, '2027-01-05T23:00-08:00');
  expect(await solveDaily(parlor, parlor.alice)).toContain('2027-01-04');
});

test('zones are suggested with their time, and only an admin sets one that exists', async () => {
  const parlor = await startParlor();
  const { admin, alice } = parlor;
  const [choice] = (await admin.autocomplete('settings', { timezone: 'kolk' })).choices;
  expect(choice).toEqual({ name: 'Asia/Kolkata (17:30)', value: 'Asia/Kolkata' });
  await setZone(parlor, choice.name);
  for (const typed of ['BST', 'Mars/Olympus', '+02:00', '@everyone'])
    expect((await setZone(parlor, typed)).privateText).toContain(`\`${typed}\` is not a time zone`);
  expect((await setZone(parlor, 'CET')).privateText).toContain('Do you mean `Europe/Paris` or `Europe/Berlin`?');
  expect((await alice.raw.command('settings', { timezone: 'UTC' })).privateText).toContain('Manage Server');
  expect((await admin.command('settings')).text).toContain('`Asia/Kolkata`');
});
