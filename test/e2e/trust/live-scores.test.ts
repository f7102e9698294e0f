import { describe, expect, test } from 'vitest';
import { MINUTE } from '../../../src/clock.js';
import { REPLACED_LINKS_KEPT } from '../../../src/games/cat/live-table.js';
import { TICKETS_KEPT } from '../../../src/games/cat/tickets.js';
import { buttonsOf, CHANNELS } from '../../../src/playground/index.js';
import { posterFor } from '../../release/answers.js';
import { openCopy, readFixtures } from '../../release/fixtures.js';
import { startParlor } from '../../support/parlor.js';
import { durationOf, liveScores, openLink, planRun, playLive, ranked, ranTo, startLiveParlor } from '../cat/helpers.js';

const finish = async (parlor, link, goal) => link.post('scores', (await playLive(parlor, link, goal)).claim);

describe('a run in hand', () => {
  test.each([
    ['Play live', ({ alice }) => alice.press(alice.messages().at(-1), 'Play live')],
    ['a second /cat live', ({ alice }) => openLink(alice)],
    [
      'as many more links as are remembered',
      async ({ alice }) => {
        for (let count = 0; count < REPLACED_LINKS_KEPT; count++) await openLink(alice);
      },
    ],
    [
      'a hundred loads in another tab',
      async ({ clock }, link) => {
        for (let count = 0; count < 200; count++) {
          expect((await link.post('runs')).status).toBe(200);
          if (count === 100) await clock.advance(MINUTE);
        }
      },
    ],
  ])('outlasts %s', async (_name, disturb) => {
    const parlor = await startLiveParlor();
    const link = await openLink(parlor.alice);
    await finish(parlor, link, 1);
    await expect.poll(() => liveScores(parlor.bob)).toHaveLength(1);
    const { claim, score } = await playLive(parlor, link, 8);
    await disturb(parlor, link);
    await parlor.idle();
    expect(await link.post('scores', claim)).toMatchObject({ status: 200, score, best: score });
    await expect.poll(() => liveScores(parlor.bob).slice(-1)).toEqual(ranTo(score));
    expect(await ranked(parlor, 'cat-live')).toMatchObject([{ runs: 2, best: score }]);
  });

  test('is refused through a link that is no longer remembered', async () => {
    const parlor = await startLiveParlor();
    const link = await openLink(parlor.alice);
    const { claim } = await playLive(parlor, link, 1);
    for (let count = 0; count <= REPLACED_LINKS_KEPT; count++) await openLink(parlor.alice);
    expect(await link.post('scores', claim)).toMatchObject({ status: 403, refused: 'unknown-link' });
  });

  test('cannot be dated back', async () => {
    const link = await openLink((await startLiveParlor()).alice);
    const { ticket, seed } = await link.post('runs');
    const { jumps, ticks } = planRun(seed, 1);
    const older = ticket.replace(/^\d+/, (time) => time - MINUTE);
    expect(await link.post('scores', { ticket: older, jumps, ticks })).toMatchObject({ refused: 'unknown-ticket' });
  });
});

describe('a run that is sent again', () => {
  test('gets the same answer, after a restart and a new link, and counts once', async () => {
    const parlor = await startLiveParlor();
    const link = await openLink(parlor.alice);
    const { claim, score } = await playLive(parlor, link, 5);
    const answer = await link.post('scores', claim);
    expect(answer).toEqual({ status: 200, score, bestBefore: 0, best: score });
    await parlor.restart();
    const next = await openLink(parlor.alice);
    for (const { post } of [link, next]) expect(await post('scores', claim)).toEqual(answer);
    await parlor.idle();
    expect(liveScores(parlor.bob)).toEqual(ranTo(score));
    expect(await ranked(parlor, 'cat-live')).toMatchObject([{ runs: 1 }]);
  });

  test('with a better score is refused', async () => {
    const parlor = await startLiveParlor();
    const link = await openLink(parlor.alice);
    const { ticket, seed } = await link.post('runs');
    await parlor.clock.advance(MINUTE);
    const send = ({ jumps, ticks }) => link.post('scores', { ticket, jumps, ticks });
    const { score } = await send(planRun(seed, 1));
    expect(await send(planRun(seed, 10))).toMatchObject({ status: 409, refused: 'already-counted' });
    expect(await ranked(parlor, 'cat-live')).toMatchObject([{ runs: 1, best: score }]);
  });

  test('does not count again once its ticket is forgotten', async () => {
    const parlor = await startLiveParlor();
    const link = await openLink(parlor.alice);
    const { claim } = await playLive(parlor, link, 1);
    await link.post('scores', claim);
    for (let count = 0; count < TICKETS_KEPT; count++) await finish(parlor, link, 1);
    expect(await link.post('scores', claim)).toMatchObject({ refused: 'unknown-ticket' });
    expect(await ranked(parlor, 'cat-live')).toMatchObject([{ runs: TICKETS_KEPT + 1 }]);
    expect([...(await parlor.stored()).values()].join().match(/"issuedAt"/g)).toHaveLength(TICKETS_KEPT);
  });

  test('gets the same answer though release 0.1 issued it', async () => {
    const fixture = readFixtures().find(({ name }) => name === '0.1-wide');
    const { link, claim, score } = fixture.liveRun;
    const post = await posterFor(await openCopy(fixture), link);
    const answer = await post('scores', claim);
    expect(answer).toMatchObject({ status: 200, score });
    expect(await post('scores', claim)).toEqual(answer);
  });
});

describe('a personal best', () => {
  async function twoLinks() {
    const parlor = await startLiveParlor();
    return { parlor, here: await openLink(parlor.alice), there: await openLink(parlor.alice.in(CHANNELS.games)) };
  }

  test('is judged by the standings, with links in two channels', async () => {
    const { parlor, here, there } = await twoLinks();
    const { best } = await finish(parlor, there, 14);
    expect(await here.post('runs')).toMatchObject({ best });
    expect(await finish(parlor, here, 2)).toMatchObject({ bestBefore: best, best });
    await expect.poll(() => liveScores(parlor.bob)).toEqual([expect.stringContaining(`Personal best: **${best}**.`)]);
    const { score } = await finish(parlor, here, 20);
    await expect
      .poll(() => liveScores(parlor.bob))
      .toEqual([expect.stringContaining(`**${score}**, up from ${best}!`)]);
  });

  test('is not claimed by a score that is posted after a better one elsewhere', async () => {
    const { parlor, here, there } = await twoLinks();
    await finish(parlor, here, 2);
    const { best } = await finish(parlor, there, 14);
    expect((await parlor.alice.command('cat board')).text).toContain(`Personal best: **${best}**.`);
  });

  test('begins again when the standings are reset', async () => {
    const { parlor, here } = await twoLinks();
    await finish(parlor, here, 14);
    const { admin, alice } = parlor;
    const settings = (await admin.command('settings')).message;
    const question = (await admin.press(settings, 'settings:ask-reset')).updated;
    await admin.press(question, buttonsOf(question).find((it) => it.custom_id.startsWith('settings:reset')).custom_id);
    expect((await alice.press(here.message, 'Post my score')).privateText).toContain('No run has come in');
    const { score, ...bests } = await finish(parlor, here, 2);
    expect(bests).toMatchObject({ bestBefore: 0, best: score });
  });
});

test('a run with no jump is neither posted nor ranked', async () => {
  const parlor = await startLiveParlor();
  const link = await openLink(parlor.alice);
  const { ticket, seed } = await link.post('runs');
  const { ticks } = planRun(seed, 0);
  await parlor.clock.advance(durationOf(ticks));
  expect(await link.post('scores', { ticket, jumps: [], ticks })).toMatchObject({ status: 422, refused: 'no-jump' });
  await parlor.idle();
  expect([liveScores(parlor.bob), await ranked(parlor, 'cat-live')]).toEqual([[], []]);
});

test.each([
  ["follows the server's new style", {}, 0],
  ['keeps a style that was asked for', { style: 'image' }, 1],
])('Run again %s', async (_name, options, pictures) => {
  const { alice, admin } = await startParlor();
  await alice.command('cat start', options);
  const board = (await alice.command('cat quit')).message;
  await admin.select((await admin.command('settings')).message, 'text');
  expect((await alice.press(board, 'Run again')).message.attachments).toHaveLength(pictures);
});
