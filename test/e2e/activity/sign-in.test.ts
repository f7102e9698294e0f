import { describe, expect, test } from 'vitest';
import { PLAYER_SIGN_INS, TRIES } from '../../../src/activity/limits.js';
import { MINUTE } from '../../../src/clock.js';
import { buttonsOf, CHANNELS, labelsOf, PLAYERS } from '../../../src/playground/index.js';
import { addressIn, startParlorWithPages } from '../../support/pages.js';
import { startParlor } from '../../support/parlor.js';
import { liveScores, playLive, poster } from '../cat/helpers.js';
import { startDuel, startSolo } from '../felli/helpers.js';
import { openPage } from '../pages/page.js';
import { startActivityParlor } from './helpers.js';

const IN_DISCORD = 'Play in Discord';

async function start(options = {}) {
  const parlor = await startActivityParlor(options);
  parlor.discord.activities.enable();
  /** The first snapshot that a sign-in's link is sent. */
  const seenThrough = async ({ path }) => (await openPage(`${parlor.publicUrl}/${path}`)).snapshot;
  const enter = async (actor, more = {}) => parlor.signIn(actor, (await actor.launch()).instance, more);
  const tableFor = async (actor) => (await seenThrough(await enter(actor))).view.id;
  async function launchFrom(actor, { message }) {
    const { instance } = await actor.press(message, IN_DISCORD);
    await parlor.idle();
    return instance;
  }
  return Object.assign(parlor, { launchFrom, seenThrough, enter, tableFor });
}

const idOf = (board) => buttonsOf(board)[0].custom_id.split(':')[2];
const callsTo = ({ calls }, part: string) => calls.filter(({ path }) => path.includes(part));
const times = (count: number, run) => Promise.all(Array.from({ length: count }, run));

describe('launching', () => {
  test('the button beside a link opens the table that was asked for, once, and the link still works', async () => {
    const { alice, bob, carol, signIn, seenThrough, publicUrl, tableFor, launchFrom } = await start();
    const [others, own] = [await startDuel(bob, carol), await startSolo(alice)];
    const offered = await alice.press(others, 'Open board');
    const instance = await launchFrom(alice, offered);
    const isWaiting = async () => {
      const body = JSON.stringify({ instance, player: alice.id });
      return (await (await fetch(`${publicUrl}/parlor/0/launch`, { method: 'POST', body })).json()).isWaiting;
    };

    expect(await isWaiting()).toBe(true);
    expect((await seenThrough(await signIn(alice, instance))).view.id).toBe(idOf(others));
    expect(await isWaiting()).toBe(false);
    expect(await tableFor(alice)).toBe(idOf(own));
    const path = addressIn(offered.message).slice(publicUrl.length + 1);
    expect((await seenThrough({ path })).view.id).toBe(idOf(others));
  });

  test.each(['discord', 'bot'] as const)('the App Launcher, handled by %s, finds what there is', async (handler) => {
    const { discord, alice, bob, carol, admin, enter, tableFor, launchFrom } = await start();
    discord.activities.enable(handler);
    expect((await enter(alice)).choices).toEqual([
      { label: expect.any(String), target: { page: 'cat', mode: 'cat-live' } },
    ]);

    const [first, second] = [await startSolo(alice), await startSolo(bob)];
    await launchFrom(alice, await alice.command('play'));
    expect([await tableFor(bob), await tableFor(carol)]).toEqual([idOf(second), idOf(first)]);
    const { choices } = await enter(admin, { wanted: 'choices' });
    expect(choices.map(({ target }) => target.id).sort()).toEqual([idOf(first), idOf(second), undefined].sort());
  });

  test('a table that has gone gives the choices, and why', async () => {
    const { alice, enter } = await start();
    const answer = await enter(alice, { wanted: { page: 'play', mode: 'felli', id: 'gone' } });
    expect(answer).toMatchObject({ status: 200, notice: { key: expect.any(String) }, choices: [{}] });
  });

  test('where only the player has the app, a cat run counts and is posted, and the link goes on working', async () => {
    const parlor = await start();
    const alice = parlor.discord.actor({ ...PLAYERS.alice, nickname: 'Ally' }, CHANNELS.userInstall);
    const offered = await alice.command('cat live');
    const { path } = await parlor.signIn(alice, await parlor.launchFrom(alice, offered));
    const post = poster(`${parlor.publicUrl}/${path}`);
    const { claim, score } = await playLive(parlor, { post }, 2);
    expect(await post('scores', claim)).toMatchObject({ status: 200, score });
    await expect.poll(() => liveScores(alice)).toEqual([expect.stringContaining('**Ally** ran to')]);
    expect(await poster(addressIn(offered.message))('runs')).toMatchObject({ status: 200 });

    await alice.command('cat live');
    expect(await post('runs')).toMatchObject({ status: 403 });
  });

  test('with Activities off in the portal, the player is sent to the link', async () => {
    const { alice } = await startActivityParlor();
    const { privateText } = await alice.press((await alice.command('cat live')).message, IN_DISCORD);
    expect(privateText).toContain('open the link instead');
  });

  test('with no secret there is no button, no page and no framing, and the Entry Point is kept and answered', async () => {
    const { discord, alice, site, restart } = await startParlorWithPages();
    const { message } = await alice.command('cat live');
    expect(labelsOf(message)).not.toContain(IN_DISCORD);
    expect((await fetch(addressIn(message))).headers.get('content-security-policy')).toContain(
      "frame-ancestors 'none'",
    );
    expect((await fetch(`${site.publicUrl}/?frame_id=1`)).status).toBe(404);

    discord.activities.enable('bot');
    discord.commands.replace([discord.commands.entryPoint()]);
    await restart();
    expect(alice.commands().map(({ name }) => name)).toContain('play');
    expect((await alice.launch()).privateText).toContain('does not run games inside Discord');
  });

  test("beside another program's commands, its Entry Point is left to it", async () => {
    const { discord, alice, restart, idle } = await startParlor();
    discord.commands.create({ name: 'other', description: 'Not ours' });
    discord.activities.enable('bot');
    await restart();
    void alice.launch();
    await alice.command('help');
    await idle();
    expect(callsTo(discord, '/callback')).toHaveLength(1);
    discord.gateway.disconnect(1001);
  });
});

describe('the player and the channel come from Discord', () => {
  test('forgeries get nothing, or only what is true', async () => {
    const { discord, clock, alice, bob, carol, signIn, seenThrough, logged, stored } = await start();
    const elsewhere = bob.in(CHANNELS.secondServer);
    const [here, there] = [await startDuel(alice, bob), await startSolo(elsewhere)];
    const [{ instance }, other] = [await carol.launch(), await elsewhere.launch()];
    const refused = (reason, status = 403) => ({ status, refused: reason, phrase: expect.anything() });

    const claims = {
      guild: elsewhere.channel.server.id,
      channel: elsewhere.channel.id,
      user: alice.id,
      player: alice.id,
    };
    const honest = await signIn(carol, instance, claims);
    expect(honest).toMatchObject({ status: 200, player: carol.id, path: expect.stringContaining(`.u${carol.id}.`) });
    expect((await seenThrough(honest)).view.id).toBe(idOf(here));
    const wanted = { page: 'play', mode: 'felli', id: idOf(there) };
    expect(await signIn(carol, instance, { ...claims, wanted })).not.toHaveProperty('path');

    expect(await signIn(carol, other.instance)).toEqual(refused('not-present'));
    expect(await signIn(alice, instance)).toEqual(refused('not-present'));
    expect(await signIn(carol, instance.replace('i-', 'i-9'))).toEqual(refused('not-present'));
    for (const forged of [{ instance: '../../../users/@me' }, { code: 7 }, { code: 'x'.repeat(5000) }, { wanted: {} }])
      expect(await signIn(carol, instance, forged)).toEqual(refused('malformed', 400));

    const [used, old] = [discord.oauth.authorize(carol.player), discord.oauth.authorize(carol.player)];
    expect(await signIn(carol, instance, { code: used })).toMatchObject({ status: 200 });
    expect(await signIn(carol, instance, { code: used })).toEqual(refused('bad-code'));
    await clock.advance(10 * MINUTE);
    for (const code of ['made-up', old, discord.oauth.authorize(carol.player, ['guilds'])])
      expect(await signIn(carol, instance, { code })).toEqual(refused('bad-code'));

    discord.activities.leave(carol.player, carol.channel);
    expect(await signIn(carol, instance)).toEqual(refused('not-present'));
    expect(discord.calls.filter(({ status }) => [401, 403, 429].includes(status))).toEqual([]);
    const kept = JSON.stringify([logged.entries(), [...(await stored())]]);
    expect(kept).not.toMatch(/(secret|access|refresh|code)-[\da-f]{8}/);
  });

  test.each(['dm', 'groupDm', 'thread'])('in a %s', async (name) => {
    const { alice, tableFor } = await start();
    const there = alice.in(CHANNELS[name]);
    const board = await startSolo(there);
    expect(await tableFor(there)).toBe(idOf(board));
  });

  test('only Discord and the Activity itself may frame the pages', async () => {
    const { publicUrl } = await start();
    for (const path of ['?instance_id=1&frame_id=1&guild_id=<b>', 'play/0/', 'cat/0/']) {
      const policy = (await fetch(`${publicUrl}/${path}`)).headers.get('content-security-policy');
      expect(policy).toMatch(/frame-ancestors 'self'( https:\/\/(\*\.)?discord(app)?\.com){4}$/);
    }
  });

  test('/forget drops what a launch remembered', async () => {
    const { alice, services, launchFrom } = await start();
    const instance = await launchFrom(alice, await alice.command('cat live'));
    const remembered = () => [services.site.launches.of(instance, alice.id), services.site.launches.instance(instance)];
    expect(remembered()).not.toContain(undefined);
    await alice.press((await alice.command('forget')).message, 'forget:erase');
    expect(remembered()).toEqual([undefined, undefined]);
  });
});

describe('bounds', () => {
  test("made-up codes never use the bot's token, are cut off, and lock nobody out of a game", async () => {
    const { discord, clock, alice, bob, carol, signIn, enter, launchFrom } = await start();
    const stranger = carol.in(CHANNELS.secondServer);
    await startSolo(bob);
    const answers = await times(100, (_, index) => signIn(stranger, `i-${index}`, { code: 'made-up' }));
    expect(answers.filter(({ status }) => status === 429)).toHaveLength(100 - TRIES.unknown.all);
    expect(callsTo(discord, '/oauth2/token')).toHaveLength(TRIES.unknown.all);
    expect(callsTo(discord, '/activity-instances/')).toEqual([]);

    const inDm = alice.in(CHANNELS.dm);
    expect(await signIn(inDm, await launchFrom(inDm, await inDm.command('cat live')))).toHaveProperty('path');
    expect(await enter(bob)).toHaveProperty('path');
    expect(await enter(alice.in(CHANNELS.groupDm))).toMatchObject({ status: 429 });
    await clock.advance(MINUTE);
    expect(await enter(alice.in(CHANNELS.groupDm))).toMatchObject({ status: 200 });
  });

  test('a player with real codes uses up only their own sign-ins', async () => {
    const { discord, alice, carol, signIn, enter } = await start();
    const greedy = carol.in(CHANNELS.secondServer);
    const { instance } = await greedy.launch();
    await times(PLAYER_SIGN_INS, () => signIn(greedy, instance));
    const lookUps = callsTo(discord, '/activity-instances/').length;
    expect(await signIn(greedy, instance)).toMatchObject({ status: 429 });
    expect(callsTo(discord, '/activity-instances/')).toHaveLength(lookUps);
    expect(await enter(alice)).toMatchObject({ status: 200 });
  });

  test('an outage is passing, and a rate limit is waited out without asking', async () => {
    const { discord, clock, alice, enter, logged } = await start();
    for (const fault of [
      { error: 502, on: 'signIn' },
      { error: 'drop', on: 'signIn' },
      { error: 500, on: 'read' },
    ] as const) {
      discord.inject(fault);
      expect(await enter(alice)).toMatchObject({ status: 503, phrase: { key: 'activity.refusal.discordDown' } });
    }
    discord.inject({ error: 429, retryAfter: 30, on: 'signIn' });
    expect([(await enter(alice)).status, (await enter(alice)).status]).toEqual([429, 429]);
    expect(callsTo(discord, '/oauth2/token')).toHaveLength(4);
    await clock.advance(MINUTE / 2);
    expect(await enter(alice)).toMatchObject({ status: 200 });
    expect(JSON.stringify(logged.entries())).not.toMatch(/(secret|access|code)-[\da-f]{8}/);
  });

  test('a wrong secret is named in the log, and tried once a minute', async () => {
    const { discord, alice, enter, logged } = await start({
      activity: { clientSecret: 'outdated' },
      expectErrors: true,
    });
    for (const _ of [1, 2]) expect(await enter(alice)).toMatchObject({ phrase: { key: 'activity.refusal.badSecret' } });
    expect(callsTo(discord, '/oauth2/token')).toMatchObject([{ status: 401 }]);
    const log = JSON.stringify(logged.entries());
    expect([log.includes('DISCORD_CLIENT_SECRET'), log.includes('outdated')]).toEqual([true, false]);
  });
});
