import { describe, expect, test } from 'vitest';
import { DAY, HOUR } from '../../../src/clock.js';
import { CHANNELS, channel, labelsOf, player, textOf } from '../../../src/playground/index.js';
import { startParlor } from '../../support/parlor.js';
import {
  BLOCKADE,
  pressMoves,
  recordOf,
  standingOf,
  startDuel,
  startSolo,
  tablesOf,
  typeMove,
} from '../felli/helpers.js';
import { run, startChallenge, storedGame } from '../psynthesis/helpers.js';

const TEXT = { style: 'text' };

/** Both move once, and Black resigns. Gives the last board. */
async function shortGame(white, black) {
  await pressMoves([white, black], await startDuel(white, black, TEXT), BLOCKADE.slice(0, 2));
  return (await black.command('felli resign')).message;
}

describe('a rating', () => {
  test.each([0, 1])('is not changed by a game that ends after %i moves, and the board says why', async (moves) => {
    const parlor = await startParlor();
    const { alice, bob } = parlor;
    await pressMoves([alice], await startDuel(alice, bob, TEXT), BLOCKADE.slice(0, moves));
    expect((await bob.command('felli resign')).text).toContain('Not rated: it ended before both had moved');
    expect([await standingOf(parlor, alice), await standingOf(parlor, bob)]).toEqual([undefined, undefined]);
  });

  test('in PSynthesisPP needs a turn of each side too', async () => {
    const parlor = await startParlor();
    await startChallenge(parlor, TEXT);
    await run(parlor.alice, 'prepare', { cell: 'a1' });
    expect((await run(parlor.bob, 'surrender')).text).toContain('Not rated');
    await startChallenge(parlor, TEXT);
    await run(parlor.alice, 'prepare', { cell: 'a1' });
    await run(parlor.bob, 'prepare', { cell: 'g4' });
    await run(parlor.bob, 'surrender');
    expect(await standingOf(parlor, parlor.alice, 'psynthesis')).toMatchObject({ won: 1 });
  });

  test("counts a pair's first three games of a day, in any channels, also after a restart and /forget", async () => {
    const parlor = await startParlor();
    const { alice, bob, carol, clock } = parlor;
    for (const name of ['one', 'two', 'three']) await shortGame(alice.in(channel(name)), bob.in(channel(name)));
    await bob.press((await bob.command('forget')).message, 'Erase my data');
    await parlor.restart();
    expect([...(await parlor.stored())].flat().join()).not.toContain(bob.player.id);
    expect(textOf(await shortGame(bob, alice))).toContain('Not rated: these two have had their 3 rated games today');
    expect(await standingOf(parlor, alice)).toMatchObject({ won: 3, lost: 0 });
    expect(textOf(await shortGame(alice, carol))).toMatch(/· Rated$/m);
    await clock.advance(DAY);
    expect([...(await parlor.stored()).keys()].filter((key) => key.startsWith('pair:'))).toEqual([]);
    await shortGame(alice, bob);
    expect(await standingOf(parlor, alice)).toMatchObject({ won: 5 });
  });

  test('cannot be had for more games by running them at once', async () => {
    const { alice, bob } = await startParlor();
    const places = [1, 2, 3, 4, 5].map((number) => channel(`at once ${number}`));
    const boards = await Promise.all(places.map((place) => startDuel(alice.in(place), bob.in(place), TEXT)));
    expect(boards.filter((board) => textOf(board).includes('Not rated'))).toHaveLength(2);
  });
});

test('a slow game whose loser has gone is won by the waiting player, once', async () => {
  const parlor = await startParlor();
  const { alice, bob, clock, discord } = parlor;
  const board = await pressMoves([alice, bob], await startDuel(alice, bob, TEXT), BLOCKADE.slice(0, 3));
  await parlor.restart();
  await clock.advance(7 * DAY);
  await parlor.idle();
  expect(textOf(discord.latest(board))).toMatch(/Alice\*\* wins\. Black ran out of time/);
  await clock.advance(DAY);
  expect(await standingOf(parlor, alice)).toMatchObject({ won: 1 });
  expect(await recordOf(alice)).toMatchObject({ ending: { kind: 'timeout', by: 'black' } });
});

test('neither an offer nor its withdrawal puts off the day on which the waiting player wins', async () => {
  const parlor = await startParlor();
  const { alice, bob, clock } = parlor;
  const board = await pressMoves([alice, bob], await startDuel(alice, bob, TEXT), BLOCKADE.slice(0, 2));
  await clock.advance(6 * DAY);
  await alice.press(board, 'Offer draw');
  await alice.press(board, 'Withdraw');
  await clock.advance(DAY);
  expect((await bob.command('felli board')).text).toContain(`<@${bob.player.id}> wins. White ran out of time`);
});

describe('a step that cannot be undone', () => {
  test.each(['solo', 'hotseat'])('`end` in a %s game asks first, also as a move', async (start) => {
    const parlor = await startParlor();
    const { alice } = parlor;
    await run(alice, start, { color: 'red', ...TEXT });
    expect((await run(alice, 'move', { move: 'end' })).privateText).toContain('not just your turn');
    const { message } = await run(alice, 'end');
    expect(await storedGame(parlor, alice)).toBeDefined();
    await alice.press(message, 'Yes, end it');
    expect(await storedGame(parlor, alice)).toBeUndefined();
  });

  test("`end` asks before it takes the opponent's offer, and ends nothing once that is withdrawn", async () => {
    const parlor = await startParlor();
    const { alice, bob } = parlor;
    await startChallenge(parlor, TEXT);
    const { message: board } = await run(bob, 'end');
    const { message: question } = await run(alice, 'end');
    await bob.press(board, 'Withdraw');
    expect((await alice.press(question, 'Yes, end it')).text).toContain('The game goes on');
    expect(await storedGame(parlor, alice)).toBeDefined();
  });

  test('an offer can be withdrawn, by whoever made it', async () => {
    const parlor = await startParlor();
    const { alice, bob } = parlor;
    const board = await startDuel(alice, bob, TEXT);
    const offered = (await alice.press(board, 'Offer draw')).updated;
    expect((await bob.press(board, 'Withdraw')).privateText).toContain('no offer to withdraw');
    expect(labelsOf((await alice.press(board, 'Withdraw')).updated)).toContain('Offer draw');
    const late = await bob.raw.press(board, offered.components.at(-1).components[1].custom_id);
    await parlor.idle();
    expect([late.privateText, await tablesOf(parlor, alice)]).toMatchObject([
      expect.stringMatching(/no offer open/),
      [{ ending: null }],
    ]);
  });

  test('Hint warns while the game counts, and only then', async () => {
    const parlor = await startParlor();
    const { alice } = parlor;
    const board = await startSolo(alice, TEXT);
    const asked = await alice.press(board, 'Hint');
    expect(asked.privateText).toContain('will then not count');
    await alice.press(asked.message, 'Keep playing');
    expect(await tablesOf(parlor, alice)).toMatchObject([{ hinted: false }]);
    const given = await alice.press((await alice.press(board, 'Hint')).message, 'Yes, show the hint');
    expect([given.text, await tablesOf(parlor, alice)]).toMatchObject([
      expect.stringMatching(/Play `/),
      [{ hinted: true }],
    ]);
    expect((await alice.press(board, 'Hint')).privateText).toMatch(/Play `/);
  });
});

describe('one member', () => {
  test('pings a guest once an hour, however many challenges they send, until one is accepted', async () => {
    const parlor = await startParlor();
    const { alice, bob, carol, clock } = parlor;
    const challenge = (from, to, game = 'felli') => from.command(`${game} challenge`, { opponent: to.player });
    const pings = [];
    for (let count = 0; count < 20; count++) {
      pings.push(
        ...(await challenge(alice.in(channel(`spam ${count % 3}`)), bob, count % 2 ? 'felli' : 'psynthesis')).pings,
      );
    }
    expect(pings).toEqual([bob.player.id]);
    expect((await challenge(alice, carol)).pings).toEqual([carol.player.id]);
    expect((await challenge(bob, alice)).pings).toEqual([alice.player.id]);
    await clock.advance(HOUR);
    const again = await challenge(alice, bob);
    await bob.press(again.message, 'Accept');
    expect([again.pings, (await challenge(alice, bob, 'psynthesis')).pings]).toEqual([
      [bob.player.id],
      [bob.player.id],
    ]);
  });

  test('pings again once an unrated challenge has been accepted', async () => {
    const { alice, bob } = await startParlor();
    const { message } = await alice.command('felli challenge', { opponent: bob.player, variant: 'forced' });
    await bob.press(message, 'Accept');
    const ended = await bob.command('felli resign');
    expect((await alice.press(ended.message, 'Rematch')).pings).toEqual([bob.player.id]);
  });

  test("who watches gets a private board, and the players' board stays", async () => {
    const parlor = await startParlor();
    const { alice, bob, carol, discord } = parlor;
    const board = await startDuel(alice, bob, TEXT);
    const watching = await carol.command('felli board');
    await parlor.idle();
    expect([watching.posted, watching.privateText]).toEqual([[], expect.stringContaining('Alice')]);
    expect(labelsOf(discord.latest(board))).toContain('b2-c3');
  });

  test.each(['\u3164', '\u2800\u2800', '\u115f\ufe0f'])(
    'whose name is only %j is mentioned instead',
    async (nickname) => {
      const { discord, bob } = await startParlor();
      const blank = discord.actor(player('Blank', { nickname }));
      await startDuel(blank, bob, TEXT);
      expect((await bob.command('felli resign')).text).toContain(`🏆 <@${blank.player.id}> wins`);
      expect((await blank.command('cat start', TEXT)).text).toContain(`<@${blank.player.id}>:`);
    },
  );

  test("cannot challenge anyone in the bot's own DM", async () => {
    const { alice, bob } = await startParlor();
    const alone = alice.in(CHANNELS.dm);
    for (const options of [{}, { opponent: bob.player }]) {
      expect((await alone.command('felli challenge', options)).privateText).toContain('Nobody else can see this DM');
    }
    expect(labelsOf((await alice.in(CHANNELS.groupDm).command('felli challenge')).message)).toContain('Accept');
  });
});

describe('export', () => {
  test('gives a spectator the game that `board` shows', async () => {
    const { alice, bob, carol } = await startParlor();
    await shortGame(carol, alice);
    await pressMoves([alice], await startDuel(alice, bob, TEXT), ['c2-c3']);
    expect((await carol.command('felli board')).text).toContain('`c2-c3`');
    expect((await recordOf(carol)).moves).toEqual(['c2-c3']);
  });

  test('says that a waiting challenge has not begun', async () => {
    const { alice } = await startParlor();
    await alice.command('felli challenge');
    expect((await alice.command('felli export')).privateText).toContain('has not begun');
  });
});

test("a rematch from an older board swaps the latest game's colours", async () => {
  const { alice, bob } = await startParlor();
  const first = await shortGame(alice, bob);
  await shortGame(bob, alice);
  expect((await alice.press(first, 'Rematch')).text).toContain('White: **Alice**');
});

test.for([
  { asked: {}, pictures: 0 },
  { asked: { style: 'image' }, pictures: 1 },
])('once text is the default, rematches of a game with $asked have $pictures pictures', async ({ asked, pictures }) => {
  const { alice, admin } = await startParlor();
  const rematch = async () => (await alice.press((await alice.command('felli resign')).message, 'Rematch')).message;
  await alice.command('felli hotseat', asked);
  expect((await rematch()).attachments).toHaveLength(1);
  await admin.select((await admin.command('settings')).message, 'text');
  expect((await rematch()).attachments).toHaveLength(pictures);
});

test.each([{}, { to: 'b2' }, { to: 'd4' }, { to: 'd4xb2' }])(
  '`from` may hold the whole move, with %j',
  async (rest) => {
    const { alice } = await startParlor();
    await alice.command('felli hotseat', TEXT);
    await typeMove(alice, 'b2-c3');
    expect((await alice.command('felli move', { from: 'd4xb2', ...rest })).text).toContain('Black played `d4xb2`');
  },
);
