import { expect, test } from 'vitest';
import { DAY, MINUTE } from '../../../src/games/time.js';
import { BREAK } from '../../../src/games/tournament/rounds.js';
import { labelsOf, menusOf, textOf } from '../../../src/playground/index.js';
import { outage } from '../jobs/helpers.js';
import { forget, wait } from '../kit/helpers.js';
import { begin, enter, startWithToy } from './helpers.js';

/** Four who all meet, in round 1: Ada v Dov, and Bea v Cyd. */
async function fourPlayers(options = {}) {
  const parlor = await startWithToy();
  const event = await begin(parlor, 4, options);
  const [ada, bea, cyd, dov] = event.players;
  const shown = async () => {
    await event.settle();
    return textOf(event.board());
  };
  return { ...event, parlor, discord: parlor.discord, shown, ada, bea, cyd, dov };
}

test('a clock that runs out loses the game with no claim, and drops only someone who never moved', async () => {
  const { parlor, discord, seatOf, shown, board, ada, bea, cyd, dov } = await fourPlayers();
  const [early, late] = [await seatOf(ada), await seatOf(bea)];
  for (const actor of [bea, cyd]) await actor.in(late.actor.channel).press(late.board, 'pass');
  await wait(parlor, 5 * MINUTE - 1);
  expect((await dov.in(early.actor.channel).command('toy claim')).privateText).toContain('nothing to claim');
  await wait(parlor, 1);
  expect(textOf(discord.latest(early.board))).toContain('ran out of time');
  expect(await shown()).toContain('**Ada** 0–1 **Dov**\n**Bea** 0–1 **Cyd**');
  expect((await ada.press(board(), 'My board')).privateText).toContain('You were dropped');
  await wait(parlor, BREAK);
  expect([await shown(), board().pings.toSorted()]).toEqual([
    expect.stringContaining('**Cyd** 1–0 **Ada** · forfeit'),
    [bea.id, dov.id].sort(),
  ]);
});

test.for(['swiss', 'knockout'])('a %s that everyone abandons ends by itself, with no title', async (format) => {
  const { parlor, shown, stored, players } = await fourPlayers({ format });
  for (let halfMinutes = 0; halfMinutes < 60 && (await stored()); halfMinutes++) await wait(parlor, BREAK);
  expect(await shown()).toContain('gives no titles');
  expect((await players[0].command('leaderboard', { game: 'tournament' })).text).not.toContain('🥇');
});

test('whoever leaves is asked first, and then resigns', async () => {
  const { discord, seatOf, shown, board, ada } = await fourPlayers();
  const seat = await seatOf(ada);
  await ada.press((await ada.press(board(), 'Leave')).message, 'Never mind');
  expect(await shown()).toContain('**Ada** v **Dov**');
  await ada.press((await ada.command('tournament leave')).message, 'Leave it');
  expect(await shown()).toMatch(/\*\*Ada\*\* 0–1 \*\*Dov[\s\S]*~~\*\*Ada\*\*~~/);
  expect(textOf(discord.latest(seat.board))).toContain('**Dov** wins');
});

test('whoever has played their last game keeps their medal', async () => {
  const { parlor, pairs, play, earliest, playOut, shown, board, ada } = await fourPlayers();
  for (let rounds = 0; rounds < 2; rounds++) {
    for (const pair of await pairs()) await play(pair, earliest(pair));
    await wait(parlor, BREAK);
  }
  await play(
    (await pairs()).find((pair) => pair.includes(ada)),
    ada,
  );
  expect((await ada.press(board(), 'Leave')).privateText).toContain('nothing to leave');
  await playOut();
  expect(await shown()).toContain('🥇 **Ada**');
});

test('a forgotten player loses their game and leaves no trace, and so does a forgotten organiser', async () => {
  const { parlor, shown, playOut, moderator, ada, bea } = await fourPlayers();
  await forget(ada);
  await forget(moderator);
  expect(await shown()).toContain('**A former player** 0–1 **Dov**');
  await playOut();
  await forget(bea);
  const everything = [...(await parlor.stored())].join();
  expect([ada.id, bea.id, moderator.id, 'Ada'].filter((trace) => everything.includes(trace))).toEqual([]);
  expect((await moderator.command('tournament board')).privateText).toMatch(
    /🥇 A former player 🥈.*🥇 \*\*A former player\*\*/s,
  );
});

test('a table that a moderator closes is a draw', async () => {
  const { seatOf, shown, moderator, ada } = await fourPlayers();
  const there = moderator.in((await seatOf(ada)).actor.channel);
  const { message } = await there.command('tables');
  const { custom_id: id, options } = menusOf(message).at(-1);
  await there.select(message, options[0].value, id);
  expect(await shown()).toContain('**Ada** ½–½ **Dov**');
});

test('a deleted board comes back with My board, and a deleted tournament with the next result', async () => {
  const { discord, seatOf, shown, board, ada } = await fourPlayers();
  discord.deleteMessage((await seatOf(ada)).board);
  const { actor, board: again } = await seatOf(ada);
  discord.deleteMessage(board());
  await actor.press(again, 'win');
  expect(await shown()).toContain('**Ada** 1–0 **Dov**');
});

test.for(['is deleted', 'is locked', 'is deleted unnoticed'])(
  'a game whose thread %s goes on in the channel',
  async (how) => {
    const { parlor, discord, seatOf, shown, board, ada, dov } = await fourPlayers();
    const seat = await seatOf(ada);
    await seat.actor.press(seat.board, 'mark');
    await parlor.restart();
    if (how === 'is locked') discord.channels.change(seat.actor.channel, { locked: true, archived: true });
    else discord.channels.delete(seat.actor.channel);
    if (how.endsWith('unnoticed')) for (const minutes of [2, 0.5]) await wait(parlor, minutes * MINUTE);
    else expect((await dov.press(board(), 'My board')).privateText).toContain('coming to this channel');
    await shown();
    const moved = await seatOf(dov);
    expect([moved.board.channel.id, textOf(moved.board)]).toEqual([
      dov.channel.id,
      expect.stringContaining('["mark"]'),
    ]);
    await dov.press(moved.board, 'win');
    expect(await shown()).toContain('**Ada** 0–1 **Dov**');
  },
);

test('after a restart it goes on, and a deadline that passed meanwhile starts again', async () => {
  const { parlor, shown, playOut } = await fourPlayers();
  await parlor.restart();
  await wait(parlor, 20 * MINUTE);
  await wait(parlor, 4 * MINUTE);
  expect(await shown()).toMatch(/Ada\*\* v \*\*Dov[\s\S]*Bea\*\* v \*\*Cyd/);
  await playOut();
  expect(await shown()).toContain('🥇 **Ada**\n🥈 **Bea**\n🥉 **Cyd**');
});

test('a cancelled tournament lets its games be played out, and makes room for another', async () => {
  const { seatOf, shown, board, moderator, ada } = await fourPlayers();
  const seat = await seatOf(ada);
  await moderator.press((await moderator.command('tournament cancel')).message, 'Cancel it');
  expect([await shown(), labelsOf(board())]).toEqual([expect.stringContaining('was cancelled'), ['Export games']]);
  expect((await seat.actor.press(seat.board, 'win')).text).toContain('**Ada** wins');
  expect((await moderator.command('tournament create', { game: 'toy' })).posted).toHaveLength(1);
});

test.for([
  ['that nobody starts', enter],
  ['whose bot is away', begin],
])('a tournament %s for over a week is cancelled', async ([, open]) => {
  const parlor = await startWithToy();
  const { board } = await open(parlor, 3);
  await outage(parlor, 8 * DAY);
  await wait(parlor, DAY);
  expect(textOf(board())).toContain('This tournament was cancelled');
});
