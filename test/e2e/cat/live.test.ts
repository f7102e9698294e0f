import { describe, expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../../src/clock.js';
import { LINK_LIFE, SCORE_KEPT } from '../../../src/games/cat/live-table.js';
import { LARGEST_BODY, LINK_REQUESTS } from '../../../src/live/limits.js';
import { buttonsOf, CHANNELS, channel, serverOnShard } from '../../../src/playground/index.js';
import { forgetPlayer } from '../../../src/tables/erasure.js';
import { startParlor } from '../../support/parlor.js';
import {
  durationOf,
  liveScores,
  openLink,
  planRun,
  playLive,
  poster,
  ranked,
  ranTo,
  startLiveParlor,
} from './helpers.js';

async function score(parlor, link, goal) {
  const { claim } = await playLive(parlor, link, goal);
  return (await link.post('scores', claim)).score;
}

test('without PUBLIC_URL the command says what the operator must set', async () => {
  const { alice } = await startParlor();
  expect((await alice.command('cat live')).privateText).toContain('`PUBLIC_URL`');
});

describe('a score', () => {
  test('is worked out by the server, and reaches the channel as one message that keeps the best', async () => {
    const parlor = await startLiveParlor();
    const { alice, bob } = parlor;
    const link = await openLink(alice);
    expect(bob.messages()).toEqual([]);

    const first = await playLive(parlor, link, 5);
    expect(await link.post('scores', first.claim)).toEqual({
      status: 200,
      score: first.score,
      bestBefore: 0,
      best: first.score,
    });
    await expect.poll(() => liveScores(bob)).toEqual(ranTo(first.score));
    const best = await score(parlor, link, 20);
    await score(parlor, link, 1);
    await expect.poll(() => liveScores(bob)).toEqual(ranTo(best));
    expect(bob.messages()).toHaveLength(1);
    expect(await ranked(parlor, 'cat-live')).toEqual([{ id: alice.player.id, runs: 3, best }]);
    expect(await ranked(parlor, 'cat')).toEqual([]);
    expect(await (await openLink(alice.in(CHANNELS.games))).post('runs')).toMatchObject({ best });
  });

  test.each([
    ['its button', (alice, link) => alice.press(link.message, 'Post my score')],
    ['/cat board', (alice) => alice.command('cat board')],
  ])("waits for %s once Discord's token has expired, and is then kept up to date again", async (_name, ask) => {
    const parlor = await startLiveParlor();
    const alice = parlor.alice.in(CHANNELS.userInstall);
    const link = await openLink(alice);
    await parlor.clock.advance(16 * MINUTE);
    const first = await score(parlor, link, 3);
    expect(liveScores(alice)).toEqual([]);
    await ask(alice, link);
    await parlor.idle();
    expect(liveScores(alice)).toEqual(ranTo(first));
    const second = await score(parlor, link, 10);
    await expect.poll(() => liveScores(alice)).toEqual(ranTo(second));

    await parlor.clock.advance(16 * MINUTE);
    const third = await score(parlor, link, 20);
    await alice.press(alice.messages().at(-1), 'Refresh');
    expect(liveScores(alice)).toEqual(ranTo(third));
  });

  test('is told beside a run in the channel', async () => {
    const parlor = await startLiveParlor();
    const points = await score(parlor, await openLink(parlor.alice), 3);
    await parlor.alice.command('cat start', { style: 'text' });
    expect((await parlor.alice.command('cat board')).text).toMatch(new RegExp(`ran to \\*\\*${points} .*Marks:`, 's'));
  });

  test('counts though the bot restarted in mid-run', async () => {
    const parlor = await startLiveParlor();
    const link = await openLink(parlor.alice);
    const played = await playLive(parlor, link, 4);
    await parlor.restart();
    expect(await link.post('scores', played.claim)).toMatchObject({ score: played.score });
    await parlor.restart();
    expect(await link.post('scores', played.claim)).toMatchObject({ score: played.score });
    expect(liveScores(parlor.bob)).toEqual(ranTo(played.score));
    await parlor.alice.press(link.message, 'Post my score');
    await parlor.idle();
    expect(liveScores(parlor.bob)).toEqual(ranTo(played.score));
  });

  test('counts once when it is repeated, even all at once on a slow store', async () => {
    const parlor = await startLiveParlor();
    const link = await openLink(parlor.alice);
    const { claim, score } = await playLive(parlor, link, 3);
    parlor.faults.delay = 10;
    const answers = await Promise.all([1, 2, 3, 4].map(() => link.post('scores', claim)));
    expect(answers).toEqual(Array(4).fill({ status: 200, score, bestBefore: 0, best: score }));
    await expect.poll(() => liveScores(parlor.bob)).toEqual(ranTo(score));
    expect(await ranked(parlor, 'cat-live')).toMatchObject([{ runs: 1 }]);
  });

  test.each([1, 2, 3, 4])('counts exactly once when write %i fails and the page tries again', async (nth) => {
    const parlor = await startLiveParlor({ expectErrors: true });
    const link = await openLink(parlor.alice);
    const played = await playLive(parlor, link, 4);
    await parlor.faults.failWrite(nth);
    const statuses = [
      (await link.post('scores', played.claim)).status,
      (await link.post('scores', played.claim)).status,
    ];
    expect(statuses).toEqual(nth === 1 ? [503, 200] : [200, 200]);
    await link.post('runs');
    expect(await ranked(parlor, 'cat-live')).toMatchObject([{ runs: 1, best: played.score }]);
  });
});

describe('a submission is refused', () => {
  test('when it is altered, and the true one still counts', async () => {
    const parlor = await startLiveParlor();
    const link = await openLink(parlor.alice);
    const others = await openLink(parlor.bob);
    const spare = await link.post('runs');
    const { claim, score } = await playLive(parlor, link, 20);
    await parlor.clock.advance(MINUTE);
    for (const [altered, refused] of [
      [{ ...claim, score: 999 }, 'malformed'],
      [{ ...claim, seed: 1 }, 'malformed'],
      [{ ...claim, ticks: -1 }, 'malformed'],
      [{ ...claim, jumps: [1.5] }, 'malformed'],
      ['{"ticket"', 'malformed'],
      ['null', 'malformed'],
      [{ ...claim, ticks: claim.ticks + 500 }, 'impossible-run'],
      [{ ...claim, jumps: claim.jumps.slice(1) }, 'impossible-run'],
      [{ ...claim, jumps: claim.jumps.toReversed() }, 'impossible-run'],
      [{ ...claim, ticket: spare.ticket }, 'impossible-run'],
      [{ ...claim, ticket: `${claim.ticket}x` }, 'unknown-ticket'],
    ]) {
      expect(await link.post('scores', altered)).toMatchObject({
        refused,
        status: refused === 'malformed' ? 400 : 422,
      });
    }
    expect(await others.post('scores', claim)).toMatchObject({ refused: 'unknown-ticket' });
    expect(await ranked(parlor, 'cat-live')).toEqual([]);
    expect(await link.post('scores', claim)).toMatchObject({ score });
  });

  test('when it claims more ticks than time has passed', async () => {
    const parlor = await startLiveParlor();
    const link = await openLink(parlor.alice);
    await parlor.clock.advance(5 * MINUTE);
    const { ticket, seed } = await link.post('runs');
    const { score, ...run } = planRun(seed, 10);
    await parlor.clock.advance(durationOf(run.ticks) - 1);
    expect(await link.post('scores', { ticket, ...run })).toMatchObject({ status: 422, refused: 'too-fast' });
    await parlor.clock.advance(1);
    expect(await link.post('scores', { ticket, ...run })).toMatchObject({ score });
  });

  test('a day after its link has expired, though no run starts meanwhile', async () => {
    const parlor = await startLiveParlor();
    const link = await openLink(parlor.alice);
    const [inTime, late] = [await playLive(parlor, link, 1), await playLive(parlor, link, 1)];
    await parlor.clock.advance(LINK_LIFE);
    expect(await link.post('runs')).toMatchObject({ status: 403, refused: 'unknown-link' });
    await parlor.clock.advance(SCORE_KEPT - MINUTE);
    expect(await link.post('scores', inTime.claim)).toMatchObject({ status: 200 });
    await parlor.clock.advance(MINUTE);
    expect(await link.post('scores', late.claim)).toMatchObject({ status: 403, refused: 'unknown-link' });
  });

  test('when it is oversized, whether it says so or not', async () => {
    const link = await openLink((await startLiveParlor()).alice);
    const body = ' '.repeat(LARGEST_BODY + 1);
    expect(await link.post('scores', body)).toMatchObject({ status: 413, refused: 'too-large' });
    const unsized = { method: 'POST', body: new Blob([body]).stream(), duplex: 'half' };
    expect((await fetch(new URL('scores', link.address), unsized)).status).toBe(413);
    expect(await link.post('scores', body.slice(1))).toMatchObject({ refused: 'malformed' });
  });

  test("when its link asks too often, which does not touch another's", async () => {
    const parlor = await startLiveParlor();
    const [hers, his] = [await openLink(parlor.alice), await openLink(parlor.bob)];
    for (let count = 0; count < LINK_REQUESTS; count++) expect((await hers.post('scores')).status).toBe(400);
    expect(await hers.post('runs')).toMatchObject({ status: 429, refused: 'too-many' });
    expect((await his.post('runs')).status).toBe(200);
    await parlor.clock.advance(MINUTE);
    expect((await hers.post('runs')).status).toBe(200);
  });

  test('a bad link however often it comes, which locks out no fresh one', async () => {
    const link = await openLink((await startLiveParlor()).alice);
    const stranger = poster(link.address.replace(/#.*/, '#nonsense'));
    for (let count = 0; count <= LINK_REQUESTS; count++) await stranger('runs');
    expect([(await stranger('runs')).status, (await link.post('runs')).status]).toEqual([403, 200]);
  });
});

describe('a link', () => {
  test('works only as it was given, and until the next one', async () => {
    const { alice } = await startLiveParlor();
    const link = await openLink(alice);
    const elsewhere = await openLink(alice.in(CHANNELS.games));
    const forged = [
      link.address.replace(/.$/, (last) => (last === 'A' ? 'B' : 'A')),
      link.address.replace(CHANNELS.general.id, CHANNELS.games.id),
      link.address.replace(/#.*/, ''),
    ];
    for (const address of forged) expect((await poster(address)('runs')).status).toBe(403);
    expect((await link.post('runs')).status).toBe(200);
    await openLink(alice);
    expect([(await link.post('runs')).status, (await elsewhere.post('runs')).status]).toEqual([403, 200]);
    expect((await alice.press(link.message, 'Post my score')).privateText).toContain('has been replaced');
  });

  test('names the shard that owns its channel, and is good under no other', async () => {
    const { alice } = await startLiveParlor({ shards: 4 });
    const link = await openLink(alice.in(channel('far', { server: serverOnShard(3, 4) })));
    expect(new URL(link.address).pathname).toBe('/cat/3/');
    expect((await link.post('runs')).status).toBe(200);
    expect((await poster(link.address.replace('/cat/3/', '/cat/2/'))('runs')).status).toBe(403);
    expect(new URL((await openLink(alice.in(CHANNELS.dm))).address).pathname).toBe('/cat/0/');
  });

  test("of one's own comes from the button under another's score", async () => {
    const parlor = await startLiveParlor();
    const link = await openLink(parlor.alice);
    await score(parlor, link, 1);
    await expect.poll(() => parlor.bob.messages()).toHaveLength(1);
    const { privateReplies } = await parlor.bob.press(parlor.bob.messages()[0], 'Play live');
    await parlor.idle();
    await score(parlor, { post: poster(buttonsOf(privateReplies[0])[0].url) }, 1);
    await expect.poll(() => liveScores(parlor.carol).at(-1)).toContain('**Bob** ran to');
  });

  test('leaves its secret, tickets and seeds in no store, log or public message', async () => {
    const parlor = await startLiveParlor();
    const link = await openLink(parlor.alice);
    const { ticket, seed } = await link.post('runs');
    await score(parlor, link, 1);
    await expect.poll(() => parlor.bob.messages()).toHaveLength(1);
    const kept = JSON.stringify([[...(await parlor.stored())], parlor.logged.text(), parlor.bob.messages()]);
    for (const secret of [link.token.split('.')[2], ticket, String(seed)]) expect(kept).not.toContain(secret);
  });

  test('is swept a day after it expires', async () => {
    const parlor = await startLiveParlor();
    const { alice, clock, stored } = parlor;
    await score(parlor, await openLink(alice), 1);
    const hashes = async () => [...(await stored()).values()].join().match(/"hash"/g)?.length ?? 0;
    expect(await hashes()).toBe(2);
    await clock.advance(DAY + 2 * HOUR);
    expect(await hashes()).toBe(0);
  });

  test('is erased with its player, as are their runs', async () => {
    const parlor = await startLiveParlor();
    const { alice } = parlor;
    const link = await openLink(alice);
    await score(parlor, link, 1);
    await alice.command('cat start', { style: 'text' });
    await forgetPlayer(parlor.services.tables, alice.player.id);
    expect([...(await parlor.stored())].join()).not.toMatch(new RegExp(`${alice.player.id}|Alice`));
    expect((await link.post('runs')).status).toBe(403);
  });
});

test('the page is served with a policy that keeps it at home, and nothing else is', async () => {
  const { address } = await openLink((await startLiveParlor()).alice);
  const page = await fetch(address);
  expect(await page.text()).toContain('<canvas');
  expect(page.headers.get('content-security-policy')).toContain("default-src 'self'");
  expect((await fetch(address, { headers: { 'if-none-match': page.headers.get('etag') } })).status).toBe(304);
  for (const path of ['/', '/cat/', 'runs', 'index.js', '..%2f..%2fpackage.json', 'constructor']) {
    expect((await fetch(new URL(path, address))).status).toBe(404);
  }
});
