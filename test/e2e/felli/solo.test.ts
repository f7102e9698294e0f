import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { felliDuel } from '../../../src/commands/felli/modes.js';
import { LEVELS } from '../../../src/games/felli/index.js';
import { CHANNELS, labelsOf, textOf } from '../../../src/playground/index.js';
import { startParlor } from '../../support/parlor.js';
import { BLOCKADE, movesOn, pressMoves, recordOf, standingOf, startDuel, startSolo, tablesOf } from './helpers.js';

describe('the computer', () => {
  test.each(LEVELS)('at %s replies in the same message, and the game is counted by level', async (level) => {
    const parlor = await startParlor();
    const { alice } = parlor;
    let board = await startSolo(alice, { level, style: 'text' });
    while (movesOn(board).length > 0) {
      const { updated, calls } = await alice.press(board, movesOn(board).at(-1));
      expect([calls.length, textOf(updated)]).toEqual([1, expect.stringMatching(/Black played/)]);
      board = updated;
    }
    const { solo, won, lost, drawn } = await standingOf(parlor, alice);
    expect([Object.keys(solo), Object.values(solo[level]).sort(), won + lost + drawn]).toEqual([[level], [0, 0, 1], 0]);
  });

  test('opens the game when it starts', async () => {
    const { alice } = await startParlor();
    const board = await startSolo(alice, { level: 'perfect', variant: 'forced', color: 'black', first: 'opponent' });
    expect([textOf(board), movesOn(board)]).toEqual([expect.stringContaining('`c2-c3`'), ['c4xc2']]);
  });

  test('declines a draw at the start, and takes one when it is lost', async () => {
    const { alice, bob } = await startParlor();
    expect((await alice.press(await startSolo(alice), 'Offer draw')).privateText).toMatch(/declines/);
    await startSolo(bob, { variant: 'forced' });
    expect((await bob.command('felli draw')).text).toMatch(/A draw/);
  });

  test('whose reply could not be saved leaves the move standing, and goes on after a restart', async () => {
    const parlor = await startParlor({ expectErrors: true });
    const { alice, faults } = parlor;
    const board = await startSolo(alice);
    // The room's hint and the move come first.
    await faults.failWrite(3);
    const answer = await alice.press(board, 'c2-c3');
    await parlor.idle();
    expect([answer.privateText, labelsOf(answer.updated)]).toEqual([
      expect.stringMatching(/safe/),
      ['Continue', 'Resign'],
    ]);
    await parlor.restart();
    expect((await alice.press(board, 'Continue')).text).toMatch(/`c2-c3`.*`c4xc2`/s);
  });
});

describe('a computer that thinks after the reply', () => {
  /** Felli's computer, made to wait until the test lets it go. */
  function slowComputer() {
    const { computer } = felliDuel.mode.game;
    const { play } = computer;
    let release = () => {};
    const gate = new Promise((resolve) => {
      release = resolve;
    });
    const thinks = vi.fn((...args) => gate.then(() => play(...args)));
    Object.assign(computer, { slowLevels: computer.levels, play: thinks });
    onTestFinished(() => void Object.assign(computer, { slowLevels: [], play }));
    return { release, thinks };
  }

  test('holds up nobody, thinks once however often it is pressed, and then edits the board', async () => {
    const parlor = await startParlor();
    const { alice, bob, discord } = parlor;
    const { release, thinks } = slowComputer();
    const board = await startSolo(alice);
    expect((await alice.press(board, 'c2-c3')).text).toMatch(/is thinking/);
    await alice.press(board, 'Continue');
    for (const actor of [bob, bob.in(CHANNELS.games)]) expect(movesOn(await startSolo(actor))).toHaveLength(3);
    release();
    await parlor.idle();
    expect([textOf(discord.latest(board)), thinks.mock.calls.length]).toEqual([expect.stringContaining('`c4xc2`'), 1]);
  });

  test('plays nothing in a game that has ended meanwhile', async () => {
    const parlor = await startParlor();
    const { alice, discord } = parlor;
    const { release } = slowComputer();
    await alice.press(await startSolo(alice), 'c2-c3');
    const { message } = await alice.command('felli resign');
    release();
    await parlor.idle();
    expect(textOf(discord.latest(message))).toMatch(/White resigned/);
    expect(await recordOf(alice)).toMatchObject({ moves: ['c2-c3'], ending: { kind: 'resign', by: 'white' } });
  });
});

describe('a hint', () => {
  test('gives the best move and the outlook in private, and following it wins', async () => {
    const parlor = await startParlor();
    const { alice } = parlor;
    let board = await startSolo(alice, { level: 'perfect', variant: 'forced', style: 'text' });
    for (let left = 16; left > 0; left--) {
      const { privateText, posted } = await alice.press(board, 'Hint');
      expect([privateText, posted]).toEqual([expect.stringContaining(`a win in ${left} move`), []]);
      board = (await alice.press(board, /Play `(.*?)`/.exec(privateText)[1])).updated;
    }
    expect(textOf(board)).toMatch(/Alice\*\* wins/);
  });

  test('takes a solo game out of the standings', async () => {
    const parlor = await startParlor();
    await startSolo(parlor.alice);
    const { message } = await parlor.alice.command('felli hint');
    expect([textOf(message), message.attachments[0].alt]).toEqual([
      expect.stringMatching(/a draw/),
      expect.stringMatching(/An arrow/),
    ]);
    expect((await parlor.alice.command('felli resign')).text).toMatch(/Not counted/);
    expect(await standingOf(parlor, parlor.alice)).toBeUndefined();
  });

  test('is refused in a challenge, which stays rated', async () => {
    const parlor = await startParlor();
    await startDuel(parlor.alice, parlor.bob);
    expect((await parlor.alice.command('felli hint')).privateText).toMatch(/no hints/);
    expect(await tablesOf(parlor, parlor.alice)).toMatchObject([{ hinted: false }]);
  });
});

describe('a review', () => {
  test('opens where the result turned, shows what was better, and steps through the boards', async () => {
    const parlor = await startParlor();
    const { alice, bob, carol } = parlor;
    const last = await pressMoves([alice, bob], await startDuel(alice, bob), BLOCKADE);
    await parlor.restart();
    const { message, privateText } = await alice.command('felli review');
    const [, number, played, better] = /.*Turn (\d): White's `(.*?)` turned a draw into a loss. Better: `(.*?)`/s.exec(
      privateText,
    );
    expect([privateText, played]).toEqual([expect.stringContaining(`turn ${number} of 6`), BLOCKADE[number - 1]]);
    const altAfter = async (label) => (await alice.press(message, label)).updated.attachments[0].alt;
    expect(await altAfter('Show the better move')).toContain(`White to move. An arrow shows ${better}.`);
    expect(await altAfter('Start')).toMatch(/White: a1, b2, c1, c2, d2, e1/);
    for (const move of BLOCKADE) expect(await altAfter('Next')).toContain(`played ${move}`);
    expect(labelsOf(parlor.discord.latest(message))).toEqual(['Start', 'Back']);
    expect(textOf(parlor.discord.latest(message))).toContain('`d4-c3`, and **won**');
    expect((await alice.select(message, number)).text).toContain(`turn ${number} of 6`);
    expect((await carol.press(last, 'Review')).privateText).toBe(privateText);
  });

  test('is not given of a running game, and copes with a game of no moves', async () => {
    const parlor = await startParlor();
    const { alice, bob } = parlor;
    const board = await startDuel(alice, bob);
    const [{ id }] = await tablesOf(parlor, alice);
    expect((await alice.command('felli review')).privateText).toMatch(/no finished game/);
    expect((await alice.raw.press(board, `felli:review:${id}:2`)).privateText).toMatch(/no finished game/);
    await alice.command('felli resign');
    expect((await alice.command('felli review')).privateText).toMatch(/turn 0 of 0.*Nowhere/s);
  });
});
