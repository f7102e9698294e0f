import { expect, test, vi } from 'vitest';
import { Workers } from '../../../src/commands/workers.js';
import { words } from '../../../src/games/common-words.js';
import { legalMoves, makeMove } from '../../../src/games/felli/index.js';
import { refuse } from '../../../src/games/refusal.js';
import { ENGLISH } from '../../../src/games/words.js';
import { buttonsOf, textOf } from '../../../src/playground/index.js';
import { gameOf, KING_GAME } from '../../games/felli/games.js';
import { placeFor, roomsOf } from '../../support/games.js';
import { startParlor } from '../../support/parlor.js';
import { enter } from '../tournament/helpers.js';
import {
  BLOCKADE,
  movesOn,
  pressMoves,
  recordOf,
  standingOf,
  startDuel,
  startSolo,
  tablesOf,
  typeMove,
} from './helpers.js';

const PROMOTION = { variant: 'promotion', style: 'text' };
const MOVES = KING_GAME.split(' ');
const EXACT = /best play|a win in|a loss in|perfect\)/;

test('a challenge announces a king, lets it slide after a restart, and is rated and recorded', async () => {
  const parlor = await startParlor();
  const { alice, bob } = parlor;
  let board = await pressMoves([alice, bob], await startDuel(alice, bob, PROMOTION), MOVES.slice(0, 4));
  expect(buttonsOf(board).find(({ label }) => label === 'c3xe5').emoji.name).toBe('👑');
  expect((await alice.autocomplete('felli move', { from: 'c3', to: 'e' })).choices).toEqual([
    { name: 'e5 (takes d4, and becomes a king)', value: 'e5' },
  ]);
  board = (await alice.press(board, 'c3xe5')).updated;
  expect(textOf(board)).toMatch(/\[W\*\].*White has a king on e5.*👑 White's piece on e5 became a king/s);
  await bob.press(board, 'c4-c3');
  expect((await typeMove(alice, 'e5-b2')).privateText).toMatch(/The piece on c3 is in the way/);
  await pressMoves([alice, bob], board, MOVES.slice(6, 8));
  await parlor.restart();
  expect((await alice.autocomplete('felli move', { from: 'e5' })).choices).toEqual([
    { name: 'e5 (king)', value: 'e5' },
  ]);
  expect((await typeMove(alice, 'e5-b2')).text).toMatch(/White has a king on b2.*White played `e5-b2`\./s);
  await bob.command('felli resign');
  expect(await standingOf(parlor, alice)).toMatchObject({ won: 1 });
  expect(await recordOf(alice)).toMatchObject({ settings: { variant: 'promotion' }, moves: MOVES });
});

test('perfect is seated and counted as hard, and replies in the same message', async () => {
  const parlor = await startParlor();
  const { alice } = parlor;
  let board = await startSolo(alice, { ...PROMOTION, level: 'perfect' });
  expect(textOf(board)).toMatch(/\*\*Computer\*\* \(hard\).*there is no `perfect`/s);
  while (movesOn(board).length > 0) {
    const { updated, calls } = await alice.press(board, movesOn(board).at(-1));
    expect([calls.length, textOf(updated)]).toEqual([1, expect.stringMatching(/Black played/)]);
    board = updated;
  }
  expect(Object.keys((await standingOf(parlor, alice)).solo)).toEqual(['hard']);
  expect((await alice.press(board, 'Rematch')).text).toMatch(/\(hard\).*Promotion|Promotion.*\(hard\)/s);
  expect((await alice.command('felli draw')).privateText).toMatch(/declines/);
});

test('a hint and a review say that they are estimates', async () => {
  const { alice } = await startParlor();
  const { message } = await alice.command('felli hotseat', PROMOTION);
  const hint = (await alice.command('felli hint')).privateText;
  expect(hint).toMatch(/would play `[b-d]2-c3`, and expects \*\*a .*That is an estimate/);
  const last = await pressMoves([alice], message, BLOCKADE);
  const review = await alice.press(last, 'Review');
  expect(review.privateText).toMatch(
    /estimate: \*\*a worse position.*seems to turn a level game into a worse position/s,
  );
  const better = (await alice.press(review.message, 'Show the better move')).text;
  expect(better).toMatch(/In place of .*estimate: \*\*a level game/);
  expect((await alice.press(review.message, 'End')).text).toContain('`d4-c3`, and **won**');
  expect([hint, review.privateText, better].join()).not.toMatch(EXACT);
});

test("a review is made in its reader's share of the workers, and is called off when the bot stops", async () => {
  const { alice, bob, services } = await startParlor();
  await pressMoves([alice], (await alice.command('felli hotseat', PROMOTION)).message, MOVES.slice(0, 3));
  await alice.command('felli resign');
  const ask = vi.spyOn(Workers.prototype, 'ask').mockImplementation(async (_question, { signal }) => {
    void services.tables.stop();
    return signal.aborted ? refuse('busy', words.table.computerCancelled) : [];
  });
  const { privateText } = await bob.command('felli review');
  expect(ask.mock.calls.map(([, { player }]) => player)).toEqual([bob.player.id]);
  expect(privateText).toContain(ENGLISH(words.table.computerCancelled));
});

test('a choice of 21 moves fits beside a draw offer, with the last ones in a menu', async () => {
  const parlor = await startParlor();
  const { alice, bob } = parlor;
  const white = 'a1 e1 c2 d4 a5';
  const state = gameOf({ variant: 'promotion', white, black: 'e5', kings: white });
  const moves = legalMoves(state).map(makeMove).sort();
  await startDuel(alice, bob, PROMOTION);
  await roomsOf(parlor, 'felli')
    .at(placeFor(alice))
    .change((room) => room.put({ ...room.tables[0], state }));
  const { message } = await bob.command('felli draw');
  const inMenu = message.components[3].components[0].options.map(({ value }) => value);
  expect([moves.length, [...new Set([...movesOn(message), ...inMenu])].sort()]).toEqual([21, moves]);
  await alice.select(message, inMenu.at(-1));
  expect(await tablesOf(parlor, alice)).toMatchObject([{ state: { moves: [inMenu.at(-1)] } }]);
});

test("a tournament's games are played with it", async () => {
  const { start, pairs, seatOf } = await enter(await startParlor(), 4, { game: 'felli', variant: 'promotion' });
  await start();
  const [[first, second]] = await pairs();
  const { actor, board } = await seatOf(first);
  const played = await pressMoves([actor, second.in(actor.channel)], board, MOVES.slice(0, 5));
  expect(textOf(played)).toContain('became a king');
});
