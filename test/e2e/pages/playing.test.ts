import { describe, expect, test } from 'vitest';
import { MINUTE } from '../../../src/clock.js';
import { EDIT_GAP, EDIT_INTERVAL } from '../../../src/commands/pages/relay.js';
import { button, buttonRows, playMove, pressOf, textForm } from '../../../src/kit.js';
import { CHANNELS, labelsOf, textOf } from '../../../src/playground/index.js';
import { addressIn, startParlorWithPages } from '../../support/pages.js';
import { startParlor } from '../../support/parlor.js';
import { BLOCKADE, movesOn, recordOf, startDuel, startSolo, tablesOf } from '../felli/helpers.js';
import * as kit from '../kit/helpers.js';
import { begin } from '../tournament/helpers.js';
import { openPage, pageOf, playOn } from './page.js';

const TEXT = { style: 'text' };
const editsIn = ({ calls }) => calls.filter(({ method }) => method === 'PATCH').length;

async function duelOnPages(options = {}) {
  const parlor = await startParlorWithPages();
  const board = await startDuel(parlor.alice, parlor.bob, { ...TEXT, ...options });
  const [white, black, watcher] = await Promise.all([parlor.alice, parlor.bob, parlor.carol].map((it) => pageOf(it)));
  const inChannel = () => parlor.idle().then(() => parlor.discord.latest(board));
  return { parlor, board, white, black, watcher, inChannel };
}

test('with no PUBLIC_URL there is no /play and no button', async () => {
  const { alice, discord } = await startParlor();
  expect(labelsOf(await startSolo(alice, TEXT))).not.toContain('Open board');
  expect(kit.registeredNames(discord)).not.toContain('play');
});

test('a page and the buttons play one table, which a watcher follows', async () => {
  const parlor = await startParlorWithPages();
  const { alice, bob, carol, discord } = parlor;
  expect((await alice.command('play')).privateText).toContain('Start one with `/felli` or `/psynthesis`');
  const board = await startDuel(alice, bob, TEXT);
  const white = await pageOf(alice);
  const opened = await carol.press(board, 'Open board');
  expect(opened.privateText).toContain('Watch this game');
  const watcher = await openPage(addressIn(opened.message));
  expect(white.snapshot).toMatchObject({ game: 'felli', own: ['white'], turn: 'white', language: 'en-GB' });
  expect(watcher.snapshot.own).toEqual([]);
  expect(watcher.snapshot.sides.map(({ player }) => player).sort()).toEqual(['Alice', 'Bob']);

  expect((await watcher.play('b2-c3')).refusal.reason).toBe('bystander');
  expect((await white.play('b2-e5')).refusal.text).not.toMatch(/[`*]/);
  expect(await white.play('b2-c3')).toEqual({ notes: [] });
  expect((await white.play('d4xb2')).refusal.reason).toBe('not-your-turn');
  await parlor.idle();
  await bob.press(board, 'd4xb2');
  await white.shows(({ turn }) => turn === 'white');
  await white.play('d2-c3');
  // Bob has no page, so his turn is not held back.
  await parlor.idle();
  expect(movesOn(discord.latest(board))).toContain('e5-d4');
  await watcher.shows(({ view }) => view.revision === white.snapshot.view.revision);
  expect(watcher.snapshot.view).toEqual(white.snapshot.view);
  expect(JSON.stringify([bob.messages(), parlor.logged.entries(), [...(await parlor.stored())]])).not.toContain(
    white.address.split('.').at(-1),
  );
});

test("between two pages the channel's message follows with few edits, and ends up current", async () => {
  const { parlor, white, black, inChannel } = await duelOnPages();
  await parlor.idle();
  const before = editsIn(parlor.discord);
  await playOn([white, black], BLOCKADE.slice(0, 4));
  expect(movesOn(await inChannel())).toContain('d4xb2');
  await parlor.clock.advance(EDIT_INTERVAL);
  expect(movesOn(await inChannel())).toContain('c3-d2');
  expect(editsIn(parlor.discord) - before).toBe(2);
  await playOn([white, black], BLOCKADE.slice(4));
  expect(textOf(await inChannel())).toContain('**Bob** wins');
  expect(black.snapshot.result).toMatch(/^🏆 Bob wins\./);
});

test('tables take turns with the edits that nobody waits for, and a player on buttons waits for none', async () => {
  const parlor = await startParlorWithPages();
  const tables = [];
  for (const channel of [CHANNELS.general, CHANNELS.thread, CHANNELS.groupDm]) {
    const players = [parlor.alice.in(channel), parlor.bob.in(channel)];
    const board = await startDuel(...players, TEXT);
    tables.push({ board, white: await pageOf(players[0]), black: tables.length < 2 && (await pageOf(players[1])) });
  }
  const labelled = (label) =>
    parlor.idle().then(() => tables.map(({ board }) => labelsOf(parlor.discord.latest(board)).includes(label)));
  for (const { white } of tables) await white.play('b2-c3');
  expect(await labelled('d4xb2')).toEqual([true, false, true]);
  await parlor.clock.advance(EDIT_GAP);
  expect(await labelled('d4xb2')).toEqual([true, true, true]);
  for (const { white } of tables) await white.send({ kind: 'propose' });
  expect(await labelled('Accept draw')).toEqual([false, false, true]);
});

test('Open board stays while an offer fills a board of five rows', async () => {
  const moves = Array.from({ length: 20 }, (_, index) => `m${index}`);
  const { alice, bob, discord } = await startParlorWithPages({ services: { games: [kit.toyDuel({ moves })] } });
  const { message: board } = await alice.command('toy challenge', TEXT);
  await bob.press(board, 'Accept');
  const others = () => labelsOf(discord.latest(board)).slice(moves.length);
  await alice.press(board, 'Offer draw');
  expect(others()).toEqual(['Claim win', 'Accept draw', 'Decline', 'Withdraw', 'Open board']);
  await bob.press(board, 'Decline');
  expect(others()).toEqual(['Claim win', 'Offer draw', 'Resign', 'Open board']);
});

test.each(['dm', 'groupDm', 'userInstall', 'thread'])('the computer replies to a page in a %s', async (where) => {
  const parlor = await startParlorWithPages();
  const alice = parlor.alice.in(CHANNELS[where]);
  const board = await startSolo(alice, TEXT);
  const page = await pageOf(alice);
  await page.play('b2-c3');
  expect(page.snapshot).toMatchObject({ turn: 'white', view: { revision: 3 } });
  await parlor.idle();
  expect(textOf(parlor.discord.latest(board))).not.toEqual(textOf(board));
});

test("/play finds the caller's game in another channel, and a finished one here", async () => {
  const { alice, bob } = await startParlorWithPages();
  await startDuel(alice.in(CHANNELS.thread), bob.in(CHANNELS.thread), TEXT);
  const page = await pageOf(alice);
  await page.send({ kind: 'resign' });
  expect((await pageOf(bob.in(CHANNELS.thread))).snapshot).toMatchObject({
    own: ['black'],
    result: '🏆 Bob wins. White resigned.',
    sides: expect.arrayContaining([expect.objectContaining({ side: 'white', player: 'White' })]),
  });
});

test("a tournament's game is opened from the tournament's channel, counts there, and has no rematch", async () => {
  const event = await begin(await startParlorWithPages(), 4, { game: 'felli' });
  const [players] = await event.pairs();
  const pages = await Promise.all(players.map((each) => pageOf(each)));
  await playOn(pages[0].snapshot.own[0] === pages[0].snapshot.turn ? pages : pages.toReversed(), BLOCKADE);
  await event.settle();
  expect(await event.pairs()).toHaveLength(1);
  expect((await pages[0].send({ kind: 'rematch' })).refusal.reason).toBe('no-such-move');
});

describe('ending a game', () => {
  test('by a draw that is offered, declined and agreed', async () => {
    const { white, black, watcher, inChannel } = await duelOnPages();
    for (const agrees of [false, true]) {
      await white.send({ kind: 'propose' });
      await black.shows(({ view }) => view.proposer === 'white');
      await black.send({ kind: 'answer', agrees });
      await white.shows(({ view }) => view.proposer === null);
    }
    await watcher.shows(({ result }) => result?.includes('agreed'));
    expect(labelsOf(await inChannel())).toContain('Rematch');
  });

  test('by a claim, whose deadline is given in words', async () => {
    const { parlor, white, black } = await duelOnPages({ clock: '5m' });
    expect((await black.send({ kind: 'claim' })).refusal.text).toContain('in 5 minutes');
    await parlor.clock.advance(6 * MINUTE);
    expect((await white.send({ kind: 'time-up' })).refusal.reason).toBe('malformed');
    await black.send({ kind: 'claim' });
    await white.shows(({ result }) => result?.includes('ran out of time'));
  });

  test('by a moderator', async () => {
    const { parlor, white, watcher } = await duelOnPages();
    const { services, alice } = parlor;
    const [table] = await tablesOf(parlor, alice);
    const place = { scope: `g${alice.channel.server.id}`, channel: alice.channel.id };
    await services.tables.of({ name: 'felli' }).at(place).close(table.id);
    for (const page of [white, watcher]) expect((await page.ended()).text).toContain('A moderator closed');
  });

  test('leads to a rematch, which every page and link follows', async () => {
    const { parlor, white, black, watcher } = await duelOnPages();
    await white.send({ kind: 'resign' });
    await white.send({ kind: 'rematch' });
    await black.shows(({ rematchBy }) => rematchBy === 'white');
    await parlor.idle();
    const offer = parlor.bob.messages().at(-1);
    expect(labelsOf(offer)).toContain('Accept');
    expect((await watcher.send({ kind: 'rematch' })).refusal.reason).toBe('bystander');
    await black.send({ kind: 'decline' });
    await white.shows(({ rematchBy }) => !rematchBy);
    await parlor.idle();
    expect(textOf(parlor.discord.latest(offer))).toContain('declined');

    await black.send({ kind: 'rematch' });
    await white.send({ kind: 'rematch' });
    expect(white.snapshot).toMatchObject({ own: ['black'], turn: 'white' });
    const { id } = white.snapshot.view;
    await watcher.shows(({ view }) => view.id === id);
    await white.send({ kind: 'resign' });
    await parlor.restart();
    expect((await openPage(watcher.address)).snapshot.view.id).toBe(id);
  });
});

test('a restart shows the channel what was held back, and doubles no move', async () => {
  const { parlor, white, black, inChannel } = await duelOnPages();
  await playOn([white], ['b2-c3']);
  await black.shows(({ turn }) => turn === 'black');
  const seen = black.snapshot.view.revision;
  await black.play('d4xb2');
  await parlor.restart();
  expect(await white.ended()).toBeUndefined();
  expect(movesOn(await inChannel())).toContain('d2-c3');
  const [hers, his] = [await openPage(white.address), await openPage(black.address)];
  expect((await his.play('d4xb2', { seen, isRepeat: true })).refusal.reason).toBe('overtaken');
  // This one never arrived the first time.
  expect(await hers.play('d2-c3', { isRepeat: true })).toEqual({ notes: [] });
  expect((await recordOf(parlor.alice)).moves).toEqual(BLOCKADE.slice(0, 3));
});

test("an edit that a crash lost is made when a player's page comes back", async () => {
  const { parlor, white, black, inChannel } = await duelOnPages();
  await playOn([white, black], BLOCKADE.slice(0, 1));
  await parlor.idle();
  parlor.services.relay.open(async () => {});
  await playOn([black], ['d4xb2']);
  await parlor.clock.advance(MINUTE);
  await parlor.restart();
  expect(movesOn(await inChannel())).toContain('d4xb2');
  await (await openPage(black.address)).send({ kind: 'ask', question: '' });
  expect(movesOn(await inChannel())).toContain('d2-c3');
});

test('a move that the store does not take is refused, and can be made again', async () => {
  const parlor = await startParlorWithPages({ expectErrors: true });
  await startDuel(parlor.alice, parlor.bob, TEXT);
  const page = await pageOf(parlor.alice);
  await parlor.faults.failWrite();
  expect((await page.play('b2-c3')).refusal.text).toContain('storage');
  expect(await page.play('b2-c3')).toEqual({ notes: [] });
});

describe('a plug-in', () => {
  const startWith = (game) => startParlorWithPages({ services: { games: [game] } });

  test('is shown as its text, picture and menu, and gives its hint as a note', async () => {
    const moves = Array.from({ length: 30 }, (_, index) => `m${index}`);
    const { look } = kit.toyDuel().mode.game;
    const picture = async () => ({ name: 'board.png', data: Buffer.from('png'), alt: 'A board' });
    const parlor = await startWith(kit.toyDuel({ moves, look: { ...look, picture } }));
    await kit.startSolo(parlor.alice, 'toy', TEXT);
    const [page, watcher] = [await pageOf(parlor.alice), await pageOf(parlor.bob)];
    expect(page.snapshot.panel.picture).toEqual({ url: 'data:image/png;base64,cG5n', alt: 'A board' });
    expect(watcher.snapshot.panel.rows).toEqual([]);
    expect((await page.press('Choose a move', ['m29'])).refusal.reason).toBe('no-such-move');
    await page.press(page.snapshot.panel.rows[1][0].label);
    await page.press('Choose a move', ['m29']);
    expect(page.snapshot.panel.text).toBe('Position: {"played":["m29","m0"]}');
    const [question] = (await page.send({ kind: 'hint' })).notes;
    const [hint] = (await page.press(question.rows[0][0].label, undefined, question)).notes;
    expect(hint.text).toContain('m0');
  });

  test('is drawn once for all its watchers', async () => {
    let drawn = 0;
    const picture = async () => ({ name: 'board.png', data: Buffer.from('png'), alt: `Picture ${++drawn}` });
    const parlor = await startWith(kit.toyDuel({ look: { ...kit.toyDuel().mode.game.look, picture } }));
    await kit.startSolo(parlor.alice, 'toy', TEXT);
    for (const watcher of [parlor.bob, parlor.carol]) {
      expect((await pageOf(watcher)).snapshot.panel.picture.alt).toBe('Picture 1');
    }
  });

  test('has its own buttons and forms work, and no others', async () => {
    const { look } = kit.toyDuel().mode.game;
    const toy = kit.toyDuel({ look: { ...look, controls: (_, idOf) => buttonRows([button(idOf('type'), 'Type')]) } });
    const form = { title: 'Your move', label: 'Move', description: 'Any', maxLength: 9 };
    const actions = {
      ...toy.actions,
      type: (call) => call.openForm(textForm({ ...form, id: `toy:typed:${call.args.join(':')}` })),
      typed: (call) => playMove(call, toy.mode, { kind: 'play', play: call.values[0] }, pressOf(call)),
    };
    const parlor = await startWith({ ...toy, actions });
    await kit.startSolo(parlor.alice);
    const page = await pageOf(parlor.alice);
    const { id } = page.snapshot.view;
    expect((await page.send({ kind: 'press', id: `toy:resign-yes:${id}:1` })).refusal.reason).toBe('outdated');
    const [note] = (await page.press('Type')).notes;
    expect(note.fields).toEqual([{ label: 'Move', value: '' }]);
    await page.press('Send', ['win'], note);
    expect(page.snapshot.result).toContain('Alice wins');
  });

  test('answers questions only about a finished game', async () => {
    const parlor = await startWith(
      kit.toyDuel({ touch: { questions: { count: ({ state }) => ({ of: state.played }) } } }),
    );
    await kit.startSolo(parlor.alice);
    const page = await pageOf(parlor.alice);
    const ask = (question) => page.send({ kind: 'ask', question });
    expect((await ask('count')).refusal.reason).toBe('not-over');
    await page.play('win');
    expect([page.snapshot.panel, (await ask('count')).answer]).toEqual([undefined, { of: ['win'] }]);
    expect((await ask('constructor')).refusal.reason).toBe('no-such-move');
  });
});
