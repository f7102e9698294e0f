import { expect, test } from 'vitest';
import { channel, labelsOf, menusOf, textOf } from '../../../src/playground/index.js';
import { startParlor } from '../../support/parlor.js';
import { exported, move, run, settledBoard, startChallenge, startPrepared, storedGame } from './helpers.js';

test('the board offers what is legal with its price, and a later kind of action closes the earlier phases', async () => {
  const { alice } = await startParlor();
  const board = await startPrepared(alice);
  const entries = menusOf(board)[0].options.map(({ label }) => label);
  expect(entries.filter((label) => !label.startsWith('Plant'))).toEqual([
    'Grow a1 to 2 · 2⚡',
    'Grow a4 to 2 · 2⚡',
    'Activate seed · 1⚡',
    'Activate size 1 · 2⚡',
    'Keep my turn open',
  ]);
  const { updated, calls } = await alice.select(board, 'Plant b2 from a1 · 1⚡');
  expect(calls).toHaveLength(1);
  expect(textOf(updated)).toContain('This turn: planted b2 from a1.');
  expect(labelsOf(updated).slice(0, 2)).toEqual(['End turn', 'Undo']);
  expect(menusOf(updated)[0].options.map(({ label }) => label)).toEqual([
    'Plant b4 from a4 · 1⚡',
    'Plant a3 from a4 · 1⚡',
    'Plant b5 from a4 · 1⚡',
    'Keep my turn open',
  ]);
  expect((await run(alice, 'activate', { size: 0 })).privateText).toContain('too late to activate');
});

test('undo takes back one action at a time, by button or by command, and not a finished turn', async () => {
  const parlor = await startParlor();
  const { alice } = parlor;
  await startPrepared(alice);
  const before = await storedGame(parlor, alice);
  const { message } = await move(alice, '1; a1-b2');
  expect(textOf((await alice.press(message, 'Undo')).updated)).toContain('This turn: activated a seed.');
  await run(alice, 'undo');
  expect(await storedGame(parlor, alice)).toEqual(before);
  await run(alice, 'done');
  expect((await run(alice, 'undo')).privateText).toContain('earlier turns are final');
});

test('a typed move of a later phase passes those before it, and the record has them all', async () => {
  const { alice } = await startParlor();
  await startPrepared(alice);
  expect((await move(alice, '(0,3)')).text).toContain('Red grew a4.');
  expect(await exported(alice)).toEqual({
    game: 'psynthesis',
    settings: { size: 3, revolutions: 3 },
    moves: ['a1', 'g4', 'a4', 'e7', 'pass', 'pass', 'a4'],
  });
});

test('bad input gets a private reason and changes nothing', async () => {
  const parlor = await startParlor();
  const { alice } = parlor;
  const board = await startPrepared(alice);
  const before = await storedGame(parlor, alice);
  const refusals = [
    [
      'move',
      { move: '1; a1-b2; a4' },
      'Growing a4 costs 2 energy, and you have 0 left. That counts the earlier actions',
    ],
    ['move', { move: 'grow a1' }, '`grow`, `undo` and `done` take one step each'],
    ['move', { move: '1; a1-@everyone' }, '`a1-@everyone` is not a pair of cells. Plant takes'],
    ['move', { move: '1; surrender' }, 'must stand alone'],
    ['move', { move: '· 1' }, 'is not a count'],
    ['activate', { size: 0, count: 3 }, 'you have 0 left. That counts the earlier actions'],
    ['activate', { size: 5 }, 'sizes from 0 (a seed) to 3'],
    ['plant', { from: 'a1', to: 'c3' }, 'exactly 1, and c3 is 2 away'],
    ['plant', { from: 'g4', to: 'f4' }, "your opponent's"],
    ['grow', { cell: 'z99' }, 'not on this board'],
    ['prepare', { cell: 'a2' }, 'starting trees are placed'],
  ];
  for (const [name, values, reason] of refusals) {
    expect(await run(alice, name, values)).toMatchObject({
      privateText: expect.stringContaining(reason),
      posted: [],
      pings: [],
    });
  }
  for (const value of ['fell', 'activate.x', 'browse.plant.-1', 'grow.__proto__']) {
    expect((await alice.raw.select(board, menusOf(board)[0].custom_id, [value])).privateText).toMatch(
      /not one of the choices|not a cell/,
    );
  }
  expect(await storedGame(parlor, alice)).toEqual(before);
});

test('nobody may pass while preparing', async () => {
  const { alice } = await startParlor();
  await run(alice, 'hotseat');
  expect((await run(alice, 'done')).privateText).toContain('Nobody may pass yet');
  expect((await move(alice, 'pass')).privateText).toContain('Nobody may pass yet');
});

test('a turn that starts with no legal action is passed, with a note', async () => {
  const { alice } = await startParlor();
  await run(alice, 'hotseat', { size: 1 });
  await move(alice, 'c2');
  const { text } = await move(alice, 'b1');
  expect(text).toContain('Red had no legal action, so the turn was passed.');
  expect(text).toContain('**Player 2** to move');
});

test('autocomplete offers the legal choices to the player on turn, and to nobody else', async () => {
  const { alice, bob } = await startParlor();
  await startPrepared(alice);
  const names = async (actor, name, values) =>
    (await actor.autocomplete(`psynthesis ${name}`, values)).choices.map((choice) => choice.name);
  expect(await names(alice, 'activate', { size: '' })).toEqual(['Activate seed · 1⚡', 'Activate size 1 · 2⚡']);
  expect(await names(alice, 'plant', { from: '' })).toEqual(['a1 · Size 1 · 1⚡', 'a4 · Size 1 · 1⚡']);
  expect(await names(alice, 'plant', { from: 'a1', to: 'B' })).toEqual(['b1 · Outer ring · 1⚡', 'b2 · Ring 2 · 1⚡']);
  expect(await names(alice, 'grow', { cell: 'a4' })).toEqual(['a4 · Grow a4 to 2 · 2⚡']);
  expect(await names(alice, 'move', { move: '1; a4-a' })).toEqual(['1; a4-a3 · … Plant a3 from a4 · 2⚡ in all']);
  expect(await names(bob, 'move', { move: '' })).toEqual([]);
});

test('an entry chosen twice acts once', async () => {
  const parlor = await startParlor();
  const { alice } = parlor;
  const board = await startPrepared(alice);
  const activate = () => alice.raw.select(board, menusOf(board)[0].custom_id, ['activate.0']);
  await Promise.all([activate(), activate()]);
  expect((await storedGame(parlor, alice)).players.red).toMatchObject({ energy: 1, active: [3, 2, 1, 0] });
});

test('a turn in progress and its buttons outlast a restart', async () => {
  const parlor = await startParlor();
  const { alice } = parlor;
  const { updated } = await alice.select(await startPrepared(alice), 'Activate seed · 1⚡');
  await parlor.restart();
  expect(labelsOf((await alice.press(updated, 'Undo')).updated)).toContain('Grow a1 · 2⚡ · end turn');
});

test('the board is a picture with alt text, and text where files are not allowed', async () => {
  const { alice } = await startParlor();
  const { message } = await run(alice, 'hotseat');
  expect(message.attachments).toMatchObject([{ name: 'board.png', alt: expect.stringContaining('Red to prepare') }]);
  const { message: plain } = await run(alice.in(channel('bare', { appPermissions: [] })), 'hotseat');
  expect(plain.attachments).toEqual([]);
  expect(textOf(plain)).toContain('d1  d2  d3  d4  d5  d6  d7');
});

test('between two people, end needs agreement, also when it is typed as a move', async () => {
  const parlor = await startParlor();
  const { alice, bob } = parlor;
  await startChallenge(parlor);
  expect((await move(alice, ' END ')).text).toContain('offers to end');
  expect(await storedGame(parlor, alice)).toMatchObject({ result: null });
  await bob.press((await run(bob, 'end')).message, 'Yes, end it');
  expect(textOf(await settledBoard(parlor, bob))).toContain('No winner');
  expect((await exported(alice)).ending).toEqual({ kind: 'agreed' });
});

test.for([
  ['surrender', {}],
  ['move', { move: 'surrender' }],
])('the waiting player may give up by %s, and may not move', async ([name, values]) => {
  const parlor = await startParlor();
  const { alice, bob, carol } = parlor;
  const board = await startChallenge(parlor);
  expect((await bob.press(board, 'a1')).privateText).toContain('not your turn');
  expect((await carol.press(board, 'a1')).privateText).toContain('only watch');
  expect((await run(bob, 'hint')).privateText).toContain('no hints');
  const { message } = await run(bob, name, values);
  expect(textOf(message)).toContain('Blue surrendered');
  expect(message.attachments[0].alt).toContain('Red wins');
  expect((await exported(alice)).ending).toEqual({ kind: 'resign', by: 'blue' });
});

test('single actions and undo do not wind the clock back', async () => {
  const parlor = await startParlor();
  const { alice, bob, clock } = parlor;
  await startChallenge(parlor, { size: 1, clock: '5m' });
  await move(alice, 'a1');
  await move(bob, 'c2');
  await clock.advance(4 * 60_000);
  await run(alice, 'activate', { size: 0 });
  await run(alice, 'undo');
  await clock.advance(61_000);
  expect((await run(bob, 'claim')).text).toContain('Red ran out of time');
});
