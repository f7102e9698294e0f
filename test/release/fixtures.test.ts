// What a release stored and posted must work in every later one.
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { playLive } from '../e2e/cat/helpers.js';
import { openPage } from '../e2e/pages/page.js';
import { scratchFolder } from '../support/scratch.js';
import { answerTo, figuresOf, posterFor } from './answers.js';
import { keyFor, openCopy, readFixtures, STORE, startOn, transfer } from './fixtures.js';
import { REWORDED } from './reworded.js';

const fixtures = readFixtures();

function asWordedNow(line: string, { id, board }) {
  const applying = REWORDED.filter(([, , only]) => only?.test(`${id} on ${board}`) ?? true);
  return applying.reduce((text, [before, now]) => text.replaceAll(before, now), line);
}

/** The answer comes in the same places, and has every recorded line. It may have more. */
async function expectAnswer(parlor, use) {
  const answer = await answerTo(parlor, use);
  const shown = `${use.id ?? use.command} answered ${JSON.stringify(answer, null, 1)}`;
  expect(Object.keys(answer).join(' '), shown).toBe(use.answer);
  // The first fixtures have no lines.
  if (!use.lines) expect(shown).not.toMatch(/does not know|ended or expired|storage|went wrong/);
  for (const [place, lines] of Object.entries(use.lines ?? {})) {
    const missing = lines.map((line) => asWordedNow(line, use)).filter((line) => !answer[place].includes(line));
    expect(missing, shown).toEqual([]);
  }
}

async function expectWhole(parlor, { figures, views = [] }) {
  // A hint goes once its jobs are done.
  const keys = [...(await parlor.stored()).keys()].filter((key) => !key.startsWith('due:'));
  await parlor.clock.advance(60_000);
  expect(parlor.logged.entries().filter(({ level }) => level === 'warn')).toEqual([]);
  const kept = await parlor.stored();
  expect(keys.filter((key) => !kept.has(key))).toEqual([]);
  expect(await figuresOf(parlor.alice)).toBe(figures);
  expect((await parlor.admin.command('settings')).text).toContain('Custom names: off');
  for (const view of views) await expectAnswer(parlor, view);
}

describe.each(fixtures)('the store of $name', (fixture) => {
  const { name, link, controls } = fixture;

  test('opens whole, with its standings and settings', async () => expectWhole(await openCopy(fixture), fixture));

  test('still takes runs through its live link', async () => {
    const parlor = await openCopy(fixture);
    const post = await posterFor(parlor, link);
    const { claim, score } = await playLive(parlor, { post }, 9);
    expect(await post('scores', claim)).toMatchObject({ status: 200, score });
  });

  // Controls do not depend on encryption.
  test.each(keyFor(name) ? controls.slice(0, 1) : controls)('answers $id from $player on $board', async (control) =>
    expectAnswer(await openCopy(fixture), control),
  );
});

test.each(fixtures.filter(({ liveRun }) => liveRun))('a live run begun under $name can end', async (fixture) => {
  const { link, claim, score } = fixture.liveRun;
  const post = await posterFor(await openCopy(fixture), link);
  expect(await post('scores', claim)).toMatchObject({ status: 200, score });
});

test.each(fixtures.filter(({ boardLink }) => boardLink))('a link to a board of $name still plays', async (fixture) => {
  const page = await openPage(new URL(fixture.boardLink, (await openCopy(fixture)).site.publicUrl).href);
  await page.play('b2-c3');
  await page.shows(({ turn }) => turn === 'black');
  expect(page.snapshot.own).toEqual(['white']);
});

test.each(fixtures.filter(({ actions }) => actions))('each action of $name has a control', ({ name, actions }) => {
  const controls = fixtures.filter((each) => each.name <= name).flatMap((each) => each.controls);
  const used = controls.map(({ id }) => id.split(':', 2).join(':'));
  expect(actions.filter((action) => !used.includes(action))).toEqual([]);
});

describe.each(fixtures.filter(({ views }) => views))('the backup of $name', (fixture) => {
  async function restore() {
    const file = join(scratchFolder(), STORE);
    await transfer('restore', file, fixture);
    return startOn(file, fixture);
  }

  test('is restored whole', async () => {
    const parlor = await restore();
    const original = await (await openCopy(fixture)).stored();
    expect([...(await parlor.stored()).keys()].sort()).toEqual([...original.keys()].sort());
    await expectWhole(parlor, fixture);
  });

  test('is restored with games that go on', async () => {
    const parlor = await restore();
    for (const move of fixture.controls.filter(({ playsOn }) => playsOn)) await expectAnswer(parlor, move);
  });
});
