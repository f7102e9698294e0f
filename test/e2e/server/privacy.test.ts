import { describe, expect, test } from 'vitest';
import { DAY, HOUR } from '../../../src/clock.js';
import { CHANNELS, labelsOf, SERVERS, textOf } from '../../../src/playground/index.js';
import { startParlor } from '../../support/parlor.js';
import { startLiveParlor } from '../cat/helpers.js';
import { BLOCKADE, movesOn, pressMoves, standingOf, startDuel, startSolo } from '../felli/helpers.js';
import { solve, startCustom, win } from '../hangman/helpers.js';
import { playAnEvening } from './evening.js';

const kindsOf = (keys: string[]) => [...new Set(keys.map((key) => key.split(':')[0]))].sort();

async function keysWith(parlor, text: string | RegExp) {
  return [...(await parlor.stored())].filter((entry) => entry.join().match(text)).map(([key]) => key);
}

const confirm = async (actor) => actor.press((await actor.command('forget')).message, 'Erase my data');

describe('/forget', () => {
  test('asks first, says what becomes of running games, and can be declined', async () => {
    const parlor = await startParlor();
    const { alice } = parlor;
    await alice.command('hangman start');
    await win(parlor, alice);
    const before = await parlor.stored();
    const { privateText, message } = await alice.command('forget');
    expect(privateText).toContain('running duels, runs and puzzles end with no result');
    expect((await alice.press(message, 'Keep it')).text).toBe('Nothing was erased.');
    expect(await parlor.stored()).toEqual(before);
  });

  test('leaves no trace of the player in this server, and all the rest as it was', async () => {
    const parlor = await startLiveParlor();
    const { alice, bob, carol } = parlor;
    const { running, link } = await playAnEvening(parlor);
    await alice.in(CHANNELS.secondServer).command('hangman start');
    const bobsRecord = async () => (await bob.command('stats', { style: 'text' })).text.replace(/#\d of \d/g, '');
    const before = await bobsRecord();
    expect(kindsOf(await keysWith(parlor, alice.id)).length).toBeGreaterThanOrEqual(20);

    expect((await confirm(alice)).text).toBe('Your data in this server is erased.');
    expect(await keysWith(parlor, new RegExp(`${alice.id}|Alice|Fern|heron`))).toEqual([
      `hangman:g${SERVERS.second.id}/${CHANNELS.secondServer.id}`,
    ]);
    expect(await bobsRecord()).toBe(before);
    expect((await link.post('runs')).status).not.toBe(200);

    const abandoned = parlor.discord.latest(running.felli);
    expect([textOf(abandoned), labelsOf(abandoned)]).toEqual([expect.stringContaining('a player has left'), []]);
    const latePress = await bob.raw.press(running.felli, movesOn(running.felli)[0]);
    await parlor.idle();
    expect(latePress.privateText).toContain('ended or expired');
    expect(textOf(latePress.updated)).toContain('this table is closed');
    expect((await bob.command('felli solo')).posted).toHaveLength(1);
    expect((await carol.press(running.felliSolo, 'c2-c3')).updated).toBeDefined();
    const { text } = await bob.press(running.hangman, 'O');
    expect([text.includes('**Bob** guessed **A**'), text.includes('Alice')]).toEqual([true, false]);
  });

  test('erases the rest past a document of a newer release, and says so', async () => {
    const parlor = await startParlor();
    const { alice, faults } = parlor;
    await alice.command('hangman start');
    await win(parlor, alice);
    await faults.backend.set(`hangman:g${SERVERS.home.id}/1`, '{"version":9,"data":{}}');
    expect((await confirm(alice)).privateText).toContain('a newer version of the bot');
    expect(await keysWith(parlor, alice.id)).toEqual([]);
  });

  test('drops typed words that started no game, in this server only', async () => {
    const { alice } = await startParlor();
    const places = [alice, alice.in(CHANNELS.secondServer)];
    const formIn = async (actor) => (await actor.command('hangman start', { custom: true })).form;
    for (const actor of places) await actor.submit(await formIn(actor), 'walrus'.repeat(10));
    await confirm(alice);
    const forms = await Promise.all(places.map(formIn));
    expect(forms.map((form) => JSON.stringify(form).includes('walrus'))).toEqual([false, true]);
  });

  test('says so when it could not finish, and finishes at the next press', async () => {
    const parlor = await startLiveParlor({ expectErrors: true });
    const { alice, faults } = parlor;
    await playAnEvening(parlor);
    const { message } = await alice.command('forget');
    await faults.failWrite(5);
    expect((await alice.press(message, 'Erase my data')).privateText).toContain('only part of your data');
    await alice.press(message, 'Erase my data');
    expect(await keysWith(parlor, alice.id)).toEqual([]);
  });

  test("waits for an opponent's result that the store has not taken yet", async () => {
    const parlor = await startParlor({ expectErrors: true });
    const { alice, bob, faults } = parlor;
    const board = await pressMoves([alice, bob], await startDuel(alice, bob), BLOCKADE.slice(0, -1));
    await faults.failWrite(2);
    await bob.press(board, BLOCKADE.at(-1));
    await faults.failWrite(1);
    expect((await confirm(alice)).privateText).toContain('Press the button again');
    await confirm(alice);
    expect(await standingOf(parlor, bob)).toMatchObject({ won: 1 });
    expect(await keysWith(parlor, alice.id)).toEqual([]);
  });

  test("leaves an opponent's earlier games within reach", async () => {
    const { alice, bob } = await startParlor();
    await startSolo(bob);
    await bob.command('felli resign');
    await pressMoves([alice, bob], await startDuel(alice, bob), BLOCKADE);
    await confirm(alice);
    expect((await bob.command('felli board')).text).toContain('Computer');
  });

  test('lets others play while it goes through thousands of games', async () => {
    const parlor = await startParlor();
    const { alice, bob, faults } = parlor;
    await bob.command('hangman start');
    await win(parlor, bob);
    const [key, text] = [...(await parlor.stored())].find(([stored]) => stored.startsWith('hangman-finished:'));
    await Promise.all(Array.from({ length: 2000 }, (_, copy) => faults.backend.set(key + copy, text)));

    let turns = 0;
    let ticker = setImmediate(function tick() {
      turns++;
      ticker = setImmediate(tick);
    });
    const turnsWithReads = new Set();
    const { get } = faults.backend;
    faults.backend.get = (wanted) => {
      turnsWithReads.add(turns);
      return get(wanted);
    };
    await confirm(alice);
    clearImmediate(ticker);
    expect(turnsWithReads.size).toBeGreaterThanOrEqual(40);
  });

  test('in a DM leaves, after 30 days, only the seed of its puzzles', async () => {
    const parlor = await startParlor();
    const alice = parlor.alice.in(CHANNELS.dm);
    await alice.command('hangman daily');
    await alice.command('hangman start');
    await win(parlor, alice);
    expect((await confirm(alice)).text).toBe('Your data in this DM is erased.');
    await parlor.clock.advance(30 * DAY);
    expect(await keysWith(parlor, CHANNELS.dm.id)).toEqual([`daily-seed:c${CHANNELS.dm.id}`]);
  });
});

test('typed words and wrong answers stay with a finished game for 30 days, and reach no log', async () => {
  const parlor = await startParlor();
  const { alice, bob, clock, logged } = parlor;
  await startCustom(alice, ['heron']);
  for (const answer of ['egret', 'heron']) await solve(bob, answer);
  await clock.advance(30 * DAY - 7 * HOUR);
  expect(kindsOf(await keysWith(parlor, /heron.*egret/i))).toEqual(['hangman-finished']);
  await clock.advance(7 * HOUR);
  expect(await keysWith(parlor, /heron|egret/i)).toEqual([]);
  expect(JSON.stringify(logged.entries())).not.toMatch(/heron|egret|Alice|Bob/i);
});

test('names go when a game ends, idle games after 7 days, and all but the standings after 30 more', async () => {
  const parlor = await startLiveParlor();
  const { clock } = parlor;
  await playAnEvening(parlor);
  const names = /Alice|Bob|Carol|Fern/;
  expect(kindsOf(await keysWith(parlor, names))).toEqual(expect.arrayContaining(['felli', 'hangman', 'psynthesis']));
  expect((await keysWith(parlor, names)).filter((key) => /finished|standings/.test(key))).toEqual([]);

  await clock.advance(7 * DAY - HOUR);
  expect(await keysWith(parlor, 'heron')).toHaveLength(1);
  await parlor.restart();
  await clock.advance(HOUR);
  expect(await keysWith(parlor, new RegExp(`${names.source}|heron`))).toEqual([]);
  expect((await parlor.alice.command('felli export')).message.attachments).toHaveLength(1);

  // The idle challenges have just ended with a result.
  await clock.advance(30 * DAY);
  const kept = kindsOf([...(await parlor.stored()).keys()]).filter((kind) => !/^(standings-|_)/.test(kind));
  expect(kept).toEqual(['commands', 'daily-seed', 'settings']);
  expect(await keysWith(parlor, CHANNELS.general.id)).toEqual([]);
  expect((await parlor.alice.command('stats', { style: 'text' })).text).toContain('Against people');
});
