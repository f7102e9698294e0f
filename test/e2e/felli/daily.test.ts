import { expect, test } from 'vitest';
import { DAY, HOUR } from '../../../src/clock.js';
import { solutionOf } from '../../../src/commands/felli/solution.js';
import { makeMove, rateMoves } from '../../../src/games/felli/index.js';
import { CHANNELS, labelsOf, textOf } from '../../../src/playground/index.js';
import { tableOf } from '../../support/games.js';
import { startParlor } from '../../support/parlor.js';
import { movesOn, standingOf, typeMove } from './helpers.js';

const puzzleOf = ({ services }, actor) => tableOf({ services }, 'felli-daily', actor);

/** The moves open in an actor's puzzle, best first. */
async function movesByRank(parlor, actor) {
  return rateMoves((await puzzleOf(parlor, actor)).game, solutionOf('simple')).map(({ move }) => makeMove(move));
}

const open = async (actor) => (await actor.command('felli daily', { style: 'text' })).message;

async function solve(parlor, actor, opened?) {
  let board = opened ?? (await open(actor));
  while (movesOn(board).length > 0) board = (await actor.press(board, (await movesByRank(parlor, actor))[0])).updated;
  return board;
}

test('the puzzle is private, the same in a whole server, and another in the next', async () => {
  const parlor = await startParlor();
  const actors = [parlor.alice, parlor.bob.in(CHANNELS.games), parlor.alice.in(CHANNELS.secondServer)];
  const answers = await Promise.all(actors.map((actor) => actor.command('felli daily')));
  expect(answers.flatMap(({ posted }) => posted)).toEqual([]);
  expect(answers[0].privateText).toMatch(/Daily Felli, 2027-01-04.*a win in 2 moves.*next one comes <t:/s);
  const [alices, bobs, elsewhere] = answers.map(({ message }) => message.attachments[0].alt);
  expect([alices === bobs, alices === elsewhere]).toEqual([true, false]);
});

test('a week of puzzles gets harder, each takes its full length, and the streak grows', async () => {
  const parlor = await startParlor();
  const lengths = [];
  for (let day = 1; day <= 7; day++) {
    const board = await open(parlor.alice);
    const [, length] = /a win in (\d+)/.exec(textOf(board));
    lengths.push(Number(length));
    expect(textOf(await solve(parlor, parlor.alice, board))).toMatch(
      new RegExp(`Solved\\*\\* in ${length} moves.*Streak: \\*\\*${day} day`, 's'),
    );
    await parlor.clock.advance(DAY);
  }
  expect(lengths).toEqual([...new Set(lengths)].sort((one, other) => one - other));
  expect(await standingOf(parlor, parlor.alice, 'felli-daily')).toMatchObject({ solved: 7, bestStreak: 7 });
});

test('a move that lets the win slip ends the puzzle and the streak, with no second try', async () => {
  const parlor = await startParlor();
  const { alice, clock } = parlor;
  await solve(parlor, alice);
  await clock.advance(DAY);
  const board = await open(alice);
  const [right, wrong] = await movesByRank(parlor, alice);
  expect((await alice.press(board, wrong)).text).toContain(`\`${wrong}\` lets the win slip. \`${right}\` was a win`);
  const late = await alice.raw.press(board, right);
  await parlor.idle();
  expect(late.privateText).toMatch(/puzzle is over/);
  expect(labelsOf(await open(alice))).toEqual(['Share']);
  expect(await standingOf(parlor, alice, 'felli-daily')).toMatchObject({ played: 2, solved: 1, streak: 0 });
});

test('a slower winning move keeps the puzzle going, and is marked', async () => {
  const parlor = await startParlor();
  const { alice, clock } = parlor;
  await clock.advance(6 * DAY);
  let board = await open(alice);
  while (movesOn(board).length > 0 && !textOf(board).includes('🟨')) {
    const rated = rateMoves((await puzzleOf(parlor, alice)).game, solutionOf('simple'));
    const slower = rated.find(({ outlook }) => outlook.result === 'win' && outlook.turns > rated[0].outlook.turns);
    board = (await alice.press(board, makeMove((slower ?? rated[0]).move))).updated;
  }
  expect(textOf(await solve(parlor, alice, board))).toMatch(/Solved.*🟩+🟨🟩+/su);
});

test('Share posts the result and no move', async () => {
  const parlor = await startParlor();
  const { posted, pings } = await parlor.alice.press(await solve(parlor, parlor.alice), 'Share');
  expect(textOf(posted[0])).toMatch(/solved it in 2 moves\.\n🟩🟩\n.*1 day/);
  expect(textOf(posted[0])).not.toMatch(/[a-e][1-5]/);
  expect([pings, posted[0].attachments]).toEqual([[], []]);
  expect((await parlor.bob.press(posted[0], "Play today's")).privateText).toMatch(/Just one first move wins/);
});

test('it is played by typed moves too, through a restart and past midnight', async () => {
  const parlor = await startParlor();
  const { alice, clock } = parlor;
  await open(alice);
  const [first] = await movesByRank(parlor, alice);
  expect((await alice.autocomplete('felli move', { from: first.slice(0, 2) })).choices).toHaveLength(1);
  expect((await alice.command('felli move', { from: 'z9', to: 'c3' })).privateText).toMatch(/daily puzzle.*no point/);
  const { message, posted } = await typeMove(alice, first);
  expect([textOf(message), posted]).toEqual([expect.stringMatching(/Black played.*a win in 1 move/s), []]);
  await parlor.restart();
  await clock.advance(13 * HOUR);
  expect(labelsOf(await solve(parlor, alice, message))).toEqual(['Share', "Play today's"]);
});

test('the commands of a table point back to it', async () => {
  const parlor = await startParlor();
  const { alice } = parlor;
  await open(alice);
  for (const name of ['board', 'hint', 'resign'])
    expect((await alice.command(`felli ${name}`)).privateText).toMatch(/`\/felli daily` brings the puzzle back/);
});

test('a move pressed twice is played once', async () => {
  const parlor = await startParlor();
  const board = await open(parlor.alice);
  const [first] = await movesByRank(parlor, parlor.alice);
  parlor.faults.delay = 20;
  await Promise.all([1, 2].map(() => parlor.alice.raw.press(board, first)));
  await parlor.idle();
  expect(await puzzleOf(parlor, parlor.alice)).toMatchObject({ fastest: [true], slip: null });
});
