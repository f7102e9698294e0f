import { describe, expect, test } from 'vitest';
import { DAY, HOUR } from '../../../src/clock.js';
import { CHANNELS, SERVERS } from '../../../src/playground/index.js';
import { startParlor } from '../../support/parlor.js';
import { startLiveParlor } from '../cat/helpers.js';
import { movesOn } from '../felli/helpers.js';
import { win } from '../hangman/helpers.js';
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
    expect(privateText).toContain('Running duels, runs and puzzles end with no result');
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
    expect(kindsOf(await keysWith(parlor, alice.id)).length).toBeGreaterThanOrEqual(21);

    expect((await confirm(alice)).text).toBe('Your data in this server is erased.');
    expect(await keysWith(parlor, new RegExp(`${alice.id}|Alice|Fern|heron`))).toEqual([
      `hangman:g${SERVERS.second.id}/${CHANNELS.secondServer.id}`,
    ]);
    expect(await bobsRecord()).toBe(before);
    expect((await link.post('runs')).status).not.toBe(200);

    expect((await bob.press(running.felli, movesOn(running.felli)[0])).privateText).toContain('ended or expired');
    expect((await bob.command('felli solo')).posted).toHaveLength(1);
    expect((await carol.press(running.felliSolo, 'c2-c3')).updated).toBeDefined();
    const { text } = await bob.press(running.hangman, 'O');
    expect([text.includes('**Bob** guessed **A**'), text.includes('Alice')]).toEqual([true, false]);
  });

  test('says so when it could not finish, and finishes at the next press', async () => {
    const parlor = await startLiveParlor({ expectErrors: true });
    const { alice, faults } = parlor;
    await playAnEvening(parlor);
    const { message } = await alice.command('forget');
    faults.failWrite(5);
    expect((await alice.press(message, 'Erase my data')).privateText).toContain('only part of your data');
    await alice.press(message, 'Erase my data');
    expect(await keysWith(parlor, alice.id)).toEqual([]);
  });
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

  await clock.advance(23 * DAY);
  const kept = kindsOf([...(await parlor.stored()).keys()]).filter((kind) => !/^(standings-|_)/.test(kind));
  expect(kept).toEqual(['daily-seed', 'settings']);
  expect((await parlor.alice.command('stats', { style: 'text' })).text).toContain('Against people');
});
