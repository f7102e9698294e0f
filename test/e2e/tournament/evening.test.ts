import { describe, expect, test, vi } from 'vitest';
import { checkLine } from '../../../src/games/duel/record.js';
import { BREAK } from '../../../src/games/tournament/rounds.js';
import { CHANNELS, channel, labelsOf, PLAYERS, player, textOf } from '../../../src/playground/index.js';
import { CHECKERS } from '../../support/games.js';
import { startParlor } from '../../support/parlor.js';
import { BLOCKADE, pressMoves, standingOf, typeMove } from '../felli/helpers.js';
import { pressMoves as pressToy, startDuel, wait } from '../kit/helpers.js';
import { begin, enter, startWithToy } from './helpers.js';

const threadsOf = ({ discord }) => discord.calls.filter(({ kind, status }) => kind === 'openThread' && status === 200);
const without = (...lacking) =>
  channel('limited', { appPermissions: CHANNELS.general.appPermissions.filter((it) => !lacking.includes(it)) });

test('a Swiss of seven in a plug-in game runs by itself, to a podium and a title', async () => {
  const onDeparture = vi.fn();
  const parlor = await startWithToy({ services: { onDeparture } });
  const event = await begin(parlor, 7, { name: 'Friday @everyone', style: 'image' });
  const [ada] = event.players;
  expect(event.board().pings.toSorted()).toEqual(event.players.map(({ id }) => id).sort());
  expect(textOf(event.board())).toMatch(
    /Round 1 of 4__\n\*\*Ada\*\* v \*\*Dov\*\* · \[watch\]\S+[\s\S]*\*\*Gus\*\* has a bye/,
  );
  expect(threadsOf(parlor).map(({ body }) => body.name)).toEqual([
    'R1 · Ada v Dov',
    'R1 · Eli v Bea',
    'R1 · Cyd v Fay',
  ]);
  expect((await event.players[6].press(event.board(), 'My board')).privateText).toContain('You have a bye');
  expect((await parlor.bob.press(event.board(), 'My board')).privateText).toContain('You are not playing');
  await event.playOut();

  const last = event.board();
  expect(textOf(last)).toContain('🥇 **Ada**');
  expect([last.pings.length, last.attachments[0].alt]).toEqual([3, expect.stringMatching(/^1\. Ada 4; /)]);
  expect(ada.messages().filter((it) => !it.private && it.embeds.length > 0)).toEqual([last]);
  expect((await ada.command('stats', { style: 'text' })).text).toMatch(/Tournaments[\s\S]*titles \*\*1\*\*/);
  expect((await ada.command('leaderboard', { game: 'tournament' })).text).toContain(`<@${ada.id}> 🥇 1 · 🥈 0 · 🥉 0`);
  expect((await ada.command('tournament board')).privateText).toContain(`🥇 <@${ada.id}>`);
  expect(onDeparture.mock.calls.at(-1)[0]).toMatchObject({ mode: 'tournament', why: 'result', winners: [ada.id] });
});

test('a Felli knockout is seeded by rating, rated past the daily limit, and exported as records', async () => {
  const parlor = await startParlor();
  const event = await enter(parlor, 3, { game: 'felli', format: 'knockout' });
  const [ada, bea, cyd] = event.players;
  for (let games = 0; games < 3; games++) {
    const { message } = await bea.command('felli challenge', {
      opponent: cyd.player,
      color: 'white',
      first: 'me',
      style: 'text',
    });
    await cyd.press(message, 'Accept');
    await pressMoves([bea, cyd], message, BLOCKADE);
  }
  await event.start();
  expect(textOf(event.board())).toMatch(/Semi-finals__\n\*\*Bea\*\* v \*\*Ada\*\*.*\n\*\*Cyd\*\* has a bye/);
  for (const [first, second] of [
    [bea, ada],
    [ada, cyd],
  ]) {
    const { actor, board } = await event.seatOf(first);
    expect(labelsOf(board)).not.toContain('Claim win');
    for (const [at, move] of BLOCKADE.entries()) await typeMove([actor, second.in(actor.channel)][at % 2], move);
    await event.settle();
    await wait(parlor, BREAK);
  }
  expect(textOf(event.board())).toContain('🥇 **Cyd**\n🥈 **Ada**\n🥉 **Bea**');
  expect((await standingOf(parlor, cyd)).won).toBe(4);
  const { message } = await ada.press(event.board(), 'Export games');
  const lines = String(Buffer.from(message.attachments[0].bytes)).trim().split('\n');
  expect(lines.map((line) => JSON.parse(line).players)).toEqual([
    [bea.id, ada.id],
    [ada.id, cyd.id],
  ]);
  for (const line of lines) expect(await checkLine(line, CHECKERS, false)).toMatchObject({ result: 'black' });
});

test('a drawn knockout game is replayed in its thread with sides swapped, and then the higher seed goes on', async () => {
  const parlor = await startWithToy();
  const event = await begin(parlor, 3, { format: 'knockout' });
  const [, bea, cyd] = event.players;
  await event.play([cyd, bea]);
  expect([await event.pairs(), event.board().pings.length, threadsOf(parlor).length]).toEqual([[[bea, cyd]], 2, 1]);
  expect(textOf((await event.seatOf(bea)).board)).toContain('Semi\\-finals, replayed after a draw');
  await event.play([bea, cyd]);
  expect(textOf(event.board())).toContain('**Bea** ½–½ **Cyd** · **Bea** on seed');
  expect((await cyd.press(event.board(), 'My board')).privateText).toContain('knocked out');
  expect((await cyd.press(event.board(), 'Leave')).privateText).toContain('nothing to leave');
});

test('an admin brings the board back for everyone, and a spectator gets a copy', async () => {
  const parlor = await startWithToy();
  await begin(parlor, 3);
  expect((await parlor.bob.command('tournament board')).posted).toEqual([]);
  const admin = parlor.discord.actor(player('Root', { permissions: [...PLAYERS.bob.permissions, 'manageServer'] }));
  expect((await admin.command('tournament board')).posted).toHaveLength(1);
});

test('the byes of a knockout share a line', async () => {
  const event = await begin(await startWithToy(), 5, { format: 'knockout' });
  expect(textOf(event.board())).toMatch(
    /finals__\n\*\*Eli\*\* v .*\n\*\*Ada\*\*, \*\*Bea\*\* and \*\*Cyd\*\* have a bye/,
  );
});

test.for(['has no permission', 'is refused', 'is in a thread'])(
  'where the bot %s to open threads, the boards are in the channel',
  async (why) => {
    const parlor = await startWithToy();
    const place = { 'has no permission': without('createPublicThreads'), 'is in a thread': CHANNELS.thread }[why];
    if (why === 'is refused') parlor.discord.inject({ on: 'openThread', error: 160006 });
    const event = await begin(parlor, 4, {}, place);
    const seats = await Promise.all(event.players.map(event.seatOf));
    expect(seats.map(({ board }) => board.channel.id)).toEqual(Array(4).fill(event.moderator.channel.id));
    for (const [at, { board }] of seats.entries()) expect(textOf(board)).toContain(event.players[at].player.name);
    expect(new Set(seats.map(({ board }) => board.id)).size).toBe(2);
  },
);

test("a player's other game in the channel is no obstacle, and takes no typed move meant for either", async () => {
  const parlor = await startWithToy();
  const place = without('createPublicThreads');
  const event = await enter(parlor, 4, {}, place);
  const [ada, bea] = event.players;
  const casual = await startDuel(ada, parlor.bob.in(place));
  await event.start();
  expect((await ada.command('toy move', { move: 'win' })).privateText).toContain('two games here');
  expect((await bea.command('toy solo', { color: 'red' })).posted).toHaveLength(1);
  for (const pair of await event.pairs()) await event.play(pair, event.earliest(pair));
  expect(textOf(await pressToy([ada], casual, ['win']))).toContain('**Ada** wins');
  expect(textOf(event.board())).toContain('The next round begins');
});

describe('entries', () => {
  test('are made and taken back by button or command, on the one message', async () => {
    const parlor = await startWithToy();
    const { alice, bob, discord } = parlor;
    const event = await enter(parlor, 2);
    const board = event.board();
    expect((await event.moderator.press(board, 'Start')).privateText).toContain('only 2 have joined');
    expect((await alice.command('tournament join')).privateText).toContain('You have joined');
    expect((await alice.press(board, 'Join')).privateText).toContain('already joined');
    await event.players[0].press(board, 'Leave');
    expect((await bob.command('tournament leave')).privateText).toContain('have not joined');
    await bob.press(board, 'Join');
    expect(textOf(discord.latest(board))).toContain('3 of 64__\n**Bea**, **Alice**, **Bob**');
    for (const label of ['Start', 'Cancel'])
      expect((await bob.press(board, label)).privateText).toContain('Only its organiser');
    await parlor.admin.command('tournament start');
    await event.settle();
    expect((await parlor.carol.command('tournament join')).privateText).toContain('already begun');
  });

  test('stop at 64, who all get a board', async () => {
    const parlor = await startWithToy();
    const event = await enter(parlor, 0, { format: 'knockout', style: 'image' });
    const join = (number) => parlor.discord.actor(player(`Player ${number}`)).press(event.board(), 'Join');
    for (let number = 0; number < 64; number++) await join(number);
    expect((await join(64)).privateText).toContain('full');
    await event.start();
    expect([event.board().pings.length, event.board().attachments.length, threadsOf(parlor).length]).toEqual([
      64, 1, 32,
    ]);
    expect(parlor.discord.channelPosts().filter(({ channel }) => channel.isBots)).toHaveLength(32);
  });
});

describe('creating one', () => {
  test.for([
    ['alice', CHANNELS.general, {}, 'Manage Messages'],
    ['moderator', CHANNELS.userInstall, {}, 'only in a server that it has been added to'],
    ['moderator', without('sendMessages'), {}, 'needs **Send Messages** in'],
    ['moderator', without('viewChannel', 'embedLinks'), {}, '**View Channel** and **Embed Links**'],
    ['moderator', CHANNELS.general, { size: 2 }, '`size` is not a setting of Felli'],
  ])('is refused to %s (%#)', async ([who, place, options, reason]) => {
    const parlor = await startParlor();
    const { privateText, posted } = await parlor[who]
      .in(place)
      .command('tournament create', { game: 'felli', ...options });
    expect([privateText, posted]).toEqual([expect.stringContaining(reason), []]);
  });

  test("takes the game's own settings, and one at a time", async () => {
    const parlor = await startParlor();
    const event = await begin(parlor, 3, { game: 'psynthesis', size: 1, revolutions: 1, clock: '1h' });
    const [[first]] = await event.pairs();
    expect(textOf((await event.seatOf(first)).board)).toMatch(/Round 1\/6[\s\S]*1 hour a turn/);
    expect((await parlor.admin.command('tournament create', { game: 'felli' })).privateText).toContain(
      'already has a tournament',
    );
  });
});
