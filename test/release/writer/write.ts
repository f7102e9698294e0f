// Adds the fixture that WRITE_FIXTURE names, from the code as it is now.
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { MINUTE } from '../../../src/clock.js';
import { packagePath } from '../../../src/paths.js';
import { CHANNELS, PLAYERS, SERVERS } from '../../../src/playground/index.js';
import { openLink, playLive } from '../../e2e/cat/helpers.js';
import { playAnEvening } from '../../e2e/server/evening.js';
import { scratchFolder } from '../../support/scratch.js';
import { answerTo, figuresOf } from '../answers.js';
import { exportedBy } from '../exported.js';
import { FIXTURES, keyFor, openCopy, readFixtures, STORE, startOn, transfer } from '../fixtures.js';
import { leaveLaunches } from './activity.js';
import { leaveContests } from './contests.js';
import { leaveTheDay } from './day.js';
import { leaveDuels, leaveUncounted } from './duels.js';
import { actionsOf, expectUncounted, shelve } from './internals.js';
import { keepEvening, keepPanels, leaveASolvedDaily, leaveCat, leaveHangman, leaveLists, viewsOf } from './others.js';
import { leavePages } from './pages.js';
import { Recorder } from './recorder.js';
import { leaveReviews } from './reviews.js';
import { leaveTournaments } from './tournaments.js';

/** These deal a new game, so only the lines that every seed gives are recorded. */
const BY_CHANCE = /^(help:play|cat:reset|\w+:again|\w+:rematch)/;
const SEEDS = 30;
/** The computer may open on any cell, though too seldom for the seeds to show it. */
const CELL_BUTTON = /^\[[a-z]\d+\]$/;

const name = process.env.WRITE_FIXTURE;
if (!name) throw new Error('Set WRITE_FIXTURE to the name of the new fixture.');
const folder = join(FIXTURES, name);

const pathOf = ({ address }) => address.slice(new URL(address).origin.length);

const likenessOf = ({ board, player, id }) => [board, player, ...id.split(':', 2), id.split(':').length].join();
const recorded = new Set(readFixtures().flatMap(({ controls }) => controls.map(likenessOf)));
/** Each control costs a test, so one like an earlier fixture's is left out. */
const isWorthKeeping = (control) => control.playsOn || !recorded.has(likenessOf(control));

async function interfacesOf(parlor) {
  const { exports } = JSON.parse(readFileSync(packagePath('package.json'), 'utf8'));
  const entries = Object.keys(exports).filter((entry) => entry !== './package.json');
  return {
    actions: await actionsOf(parlor),
    commands: parlor.discord.commands.list().map(({ id, application_id, version, ...command }) => command),
    exports: Object.fromEntries(await Promise.all(entries.map(async (entry) => [entry, await exportedBy(entry)]))),
  };
}

async function play(parlor) {
  const recorder = new Recorder();
  await leaveTournaments(parlor, recorder);
  await leaveDuels(parlor, recorder);
  await leaveReviews(parlor, recorder);
  await leaveHangman(parlor, recorder);
  await leaveASolvedDaily(parlor, recorder);
  await leaveCat(parlor, recorder);
  const evening = await playAnEvening(parlor);
  await keepEvening(parlor, recorder, evening);
  await keepPanels(parlor, recorder, evening);
  await leaveLists(parlor, recorder);
  await leaveTheDay(parlor, recorder);
  await shelve(parlor, PLAYERS.admin, SERVERS.home);
  // The shortest clock runs out.
  await parlor.clock.advance(6 * MINUTE);
  const link = await openLink(parlor.carol);
  const liveRun = { link: pathOf(link), ...(await playLive(parlor, link, 5)) };
  await leaveContests(parlor, recorder);
  const boardLink = await leavePages(parlor, recorder);
  leaveLaunches(parlor, recorder);
  await parlor.admin.in(CHANNELS.secondServer).command('settings', { language: 'en' });
  const crashes = await leaveUncounted(parlor, recorder);
  const played = { now: parlor.clock.now(), link: pathOf(evening.link), boardLink, liveRun, views: viewsOf(parlor) };
  // Only the store depends on encryption.
  if (keyFor(name)) return { ...played, controls: recorder.controls.filter(({ playsOn }) => playsOn) };
  await expectUncounted(parlor, crashes);
  return { ...played, controls: recorder.controls.filter(isWorthKeeping), ...(await interfacesOf(parlor)) };
}

function note(use, [first, ...others]) {
  const isInAll = (place) => (line) =>
    others.every((answer) => answer[place].includes(line) && !CELL_BUTTON.test(line));
  use.answer = Object.keys(first).join(' ');
  use.lines = Object.fromEntries(Object.keys(first).map((place) => [place, first[place].filter(isInAll(place))]));
  expect(Object.values(use.lines).flat(), use.id).not.toEqual([]);
  expect(JSON.stringify(use.lines), use.id).not.toMatch(/does not know|storage|went wrong/);
}

test(`writes the fixture ${name}`, async () => {
  // This fails if the fixture is there already.
  mkdirSync(folder);
  const file = join(scratchFolder(), STORE);
  const writer = await startOn(file, { name }, { expectErrors: true });
  const manifest = await play(writer);
  // Closing the store folds its log into the file.
  await writer.restart();
  copyFileSync(file, join(folder, STORE));
  const fixture = { name, now: manifest.now };
  const copy = join(scratchFolder(), STORE);
  copyFileSync(join(folder, STORE), copy);
  await transfer('backup', copy, fixture);

  const swept = await openCopy(fixture);
  await swept.clock.advance(MINUTE);
  manifest.figures = await figuresOf(swept.alice);
  for (const view of manifest.views) note(view, [await answerTo(swept, view)]);
  for (const control of manifest.controls) {
    const answers = [];
    for (let seed = 1; seed <= (BY_CHANCE.test(control.id) ? SEEDS : 1); seed++)
      answers.push(await answerTo(await openCopy(fixture, { seed }), control));
    note(control, answers);
  }
  writeFileSync(join(folder, 'posted.json'), `${JSON.stringify(manifest, null, 1)}\n`);
});
