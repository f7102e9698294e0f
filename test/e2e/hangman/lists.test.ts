import { once } from 'node:events';
import { createServer } from 'node:http';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { DAY, HOUR, SECOND } from '../../../src/games/time.js';
import { CHANNELS, labelsOf, player, startStandIn, textOf } from '../../../src/playground/index.js';
import { startParlor } from '../../support/parlor.js';
import { addList, fileOf, guess, livesOf, secretsOf, win, wordsOf } from './helpers.js';

const RIVER = 'River animals\n\nword;clue\notter;swims\nheron;wades\nvole;\nOtter;again\n';
const listKeys = async ({ stored }) => [...(await stored()).keys()].filter((key) => key.startsWith('word-list'));

describe('adding a list', () => {
  test('shows how a file was read, in private, and saves nothing until asked', async () => {
    const { moderator, restart } = await startParlor();
    const { message, posted, privateText } = await moderator.command('words add', {
      name: 'River',
      file: fileOf(RIVER),
    });
    expect(posted).toEqual([]);
    for (const part of [
      '3 words, 2 with a clue, in English',
      '**otter** — swims',
      'line 1 (`River animals`): a title',
      'line 7 (`Otter`): a repeat',
    ])
      expect(privateText).toContain(part);
    expect((await moderator.command('words list')).privateText).toContain('no word lists');
    await restart();
    expect((await moderator.press(message, 'Save')).text).toContain('Saved **River**, with 3 words');
    expect((await moderator.command('words list')).privateText).toContain('**River**: 3 words, English, 0 played');
    expect((await moderator.raw.press(message, 'Save')).privateText).toContain('has been saved');
  });

  test('takes pasted text, which can be read another way, edited or cancelled', async () => {
    const parlor = await startParlor();
    const { admin } = parlor;
    const { form } = await admin.command('words add', { name: 'a:b', language: 'es' });
    const { message, text } = await admin.submit(form, 'otter;heron\nvole;stoat');
    expect(text).toContain('Read as: **A word, then its clue**');
    expect((await admin.select(message, 'words')).text).toContain('4 words, no clues, in Spanish');
    expect((await admin.press(message, 'Take the first row as a header')).text).toContain('2 words, no clues');
    const edited = await admin.submit((await admin.press(message, 'Edit')).form, '"otter');
    expect([edited.text, labelsOf(edited.updated)]).toEqual([expect.stringContaining('never closed'), ['Edit']]);
    await admin.submit((await admin.press(message, 'Edit')).form, 'otter');
    expect((await admin.press(message, 'Cancel')).text).toBe('Nothing was saved.');
    expect(await listKeys(parlor)).toEqual([]);
  });

  test('saves the way that was chosen, and warns before it replaces a list', async () => {
    const { admin } = await startParlor();
    await addList(admin, 'River', RIVER);
    const { message, text } = await admin.command('words add', { name: 'river', file: fileOf('a;bee\ncow;doe') });
    expect(text).toContain('replaces the list of this name, which has 3 words');
    await admin.select(message, 'clue-word');
    await admin.press(message, 'Save');
    expect((await admin.command('words show', { name: 'RIVER' })).privateText).toContain(
      '**bee** — a\n• **doe** — cow',
    );
    expect((await admin.command('words list')).privateText).toContain('1 of 25');
  });

  test.for([
    ['in Windows-1252', fileOf(Buffer.from('Käse', 'latin1')), 'CSV UTF-8'],
    ['that is a workbook', fileOf('PK\x03\x04'), 'CSV UTF-8'],
    ['over 1 MB', fileOf('a'.repeat(1_000_001)), 'over 1 MB'],
    ['larger than Discord said', { ...fileOf('a'.repeat(1_000_001)), claims: { size: 5 } }, 'over 1 MB'],
    [
      'of too many words',
      fileOf(Array.from({ length: 10_001 }, (_, at) => `w${at}`).join('\n')),
      'at most 10,000 words',
    ],
  ])('refuses a file %s', async ([, file, reason]) => {
    const { admin } = await startParlor();
    const { privateText, message } = await admin.command('words add', { name: 'List', file });
    expect([privateText, labelsOf(message)]).toEqual([expect.stringContaining(reason), []]);
  });

  test('stops at 25, also for a preview from before, and still replaces one', async () => {
    const { admin, moderator } = await startParlor();
    const early = await moderator.command('words add', { name: 'Late', file: fileOf('otter') });
    for (let number = 1; number <= 25; number++) await addList(admin, `${'*'.repeat(37)} ${number}`, 'otter');
    expect((await admin.command('words add', { name: 'More' })).privateText).toContain('25 word lists');
    expect((await moderator.press(early.message, 'Save')).privateText).toContain('25 word lists');
    expect((await addList(admin, `${'*'.repeat(37)} 7`, 'vole')).text).toContain('Saved');
    expect((await admin.command('words list')).privateText).toContain('25 of 25');
  });
});

describe('an upload', () => {
  /** A server of the test's own, which is not Discord. */
  async function elsewhere(answer) {
    const server = createServer(answer).listen(0, '127.0.0.1');
    await once(server, 'listening');
    onTestFinished(() => server.close().closeAllConnections());
    return `http://127.0.0.1:${server.address().port}/words.csv`;
  }

  async function withOddDiscord(serveOther) {
    const parlor = await startParlor({ standIn: (options) => startStandIn({ ...options, serveOther }) });
    const file = { ...fileOf(''), claims: { url: new URL('/odd', parlor.discord.apiUrl).href } };
    return { ...parlor, add: () => parlor.admin.command('words add', { name: 'List', file }) };
  }

  test('is fetched from no other host, even by a redirect', async () => {
    const asked = vi.fn((_, response) => response.end('otter'));
    const url = await elsewhere(asked);
    const { admin, add } = await withOddDiscord((_, response) => response.writeHead(302, { location: url }).end());
    const direct = await admin.command('words add', { name: 'List', file: { ...fileOf(''), claims: { url } } });
    expect(direct.privateText).toContain("not on Discord's own servers");
    expect((await add()).privateText).toContain('did not hand that file over');
    expect(asked).not.toHaveBeenCalled();
  });

  test('that stalls is given up', async () => {
    const stall = vi.fn((_, response) => response.writeHead(200).write('otter\n'));
    const { add, clock } = await withOddDiscord(stall);
    const adding = add();
    await vi.waitUntil(() => stall.mock.calls.length > 0);
    await clock.advance(10 * SECOND);
    expect((await adding).privateText).toContain('more than 10 seconds');
  });
});

describe('a list', () => {
  test('is closed to everyone but staff, and to other servers', async () => {
    const { admin, alice, discord } = await startParlor();
    await addList(admin, 'River', RIVER);
    const { message } = await admin.command('words add', { name: 'Other', file: fileOf('stoat') });
    const tries = [['add', { name: 'Mine' }], ['list'], ['show', { name: 'River' }], ['remove', { name: 'River' }]];
    for (const [name, values] of tries)
      expect((await alice.command(`words ${name}`, values)).privateText).toContain('Only members with');
    expect((await alice.raw.press(message, 'Save')).privateText).toContain('Only members with');
    expect((await admin.in(CHANNELS.secondServer).command('words show', { name: 'River' })).privateText).toContain(
      'no word lists',
    );
    const manager = discord.actor(player('Manager', { permissions: ['manageServer'] }));
    expect((await manager.command('words show', { name: 'River' })).privateText).toContain('otter');
  });

  test('is shown in pages, and comes back as a file that adds it again', async () => {
    const parlor = await startParlor();
    const { admin } = parlor;
    await addList(admin, 'Long', Array.from({ length: 12 }, (_, at) => `word ${at};clue, "${at}"`).join('\n'));
    const shown = await admin.command('words show', { name: 'Long' });
    expect((await admin.press(shown.message, /Later|›/)).text).toContain('11 to 12');
    const { message } = await admin.command('words remove', { name: 'Long' });
    expect(await listKeys(parlor)).toEqual([]);
    await addList(admin, 'Long', message.attachments[0].bytes);
    expect((await admin.command('words show', { name: 'Long' })).text).toBe(shown.text);
  });

  test('goes after two years unplayed, and a preview after an hour or with its owner', async () => {
    const parlor = await startParlor();
    const { admin, moderator, clock } = parlor;
    await addList(admin, 'River', RIVER);
    for (const actor of [admin, moderator]) await actor.command('words add', { name: 'Draft', file: fileOf('otter') });
    await admin.press((await admin.command('forget')).message, 'Erase my data');
    expect(await listKeys(parlor)).toHaveLength(3);
    await clock.advance(7 * HOUR);
    expect(await listKeys(parlor)).toHaveLength(2);
    await clock.advance(731 * DAY);
    expect(await listKeys(parlor)).toEqual([]);
  });
});

describe('a game from a list', () => {
  test('shows the clues, repeats no word in any channel until all are played, and is unranked', async () => {
    const parlor = await startParlor();
    const { admin, alice, restart } = parlor;
    await addList(admin, 'River', 'word;clue\notter;swims\nheron;wades\nvole;digs\nstoat;hunts');
    expect((await alice.autocomplete('hangman start', { list: 'riv' })).choices).toEqual([
      { name: 'River', value: 'River' },
    ]);
    const { text } = await alice.command('hangman start', { list: 'river' });
    const met = await secretsOf(parlor, alice);
    const clues = { otter: 'swims', heron: 'wades', vole: 'digs', stoat: 'hunts' };
    expect(text).toContain(`From the list **River**, unranked\n💡 **1:** ${clues[met[0]]}\n💡 **2:** ${clues[met[1]]}`);
    await alice.command('hangman start', { list: 'River' });
    const { message } = await win(parlor, alice);
    await restart();
    await alice.in(CHANNELS.games).command('hangman start', { list: 'River', words: 1 });
    met.push(...(await secretsOf(parlor, alice.in(CHANNELS.games))));
    await alice.press(message, 'Play again');
    const next = await secretsOf(parlor, alice);
    expect([[...met, next[0]].sort(), next.length]).toEqual([Object.keys(clues).sort(), 2]);
    expect((await alice.command('leaderboard', { game: 'hangman' })).text).not.toContain(alice.id);
  });

  test("has the list's language, is open to its starter, and outlives its list", async () => {
    const { admin, alice, bob, faults } = await startParlor();
    await addList(admin, 'Uno', 'año', { language: 'es' });
    await admin.raw.press((await admin.command('settings')).message, 'settings:words:off');
    expect((await alice.command('hangman start', { custom: true })).privateText).toContain('turned custom words off');
    await alice.command('hangman start', { list: 'Uno' });
    const read = vi.spyOn(faults.backend, 'get');
    expect(wordsOf((await guess(bob, 'a')).message)).toEqual(['A..']);
    expect(read.mock.calls.filter(([key]) => key.startsWith('word-list'))).toEqual([]);
    await admin.command('words remove', { name: 'Uno' });
    expect(livesOf((await guess(alice, 'n')).message)).toEqual([3]);
    const { message } = await alice.command('hangman stop');
    expect((await alice.press(message, 'Play again')).privateText).toContain('has been removed');
  });

  test('keeps words, clues and names as text', async () => {
    const { admin, alice } = await startParlor();
    await addList(admin, '@everyone', `word;clue\notter;<@${alice.id}> **[a](https://a.b)**`);
    const { message, pings } = await alice.command('hangman start', { list: '@everyone' });
    expect(pings).toEqual([]);
    expect(textOf(message)).toContain(
      `**\\@everyone**, unranked\n💡 \\<\\@${alice.id}\\> \\*\\*\\[a\\](https\\:\\/\\/a.b)`,
    );
  });

  test.for([
    [{ list: 'Sea' }, 'no list called `Sea`'],
    [{ list: 'River', theme: 'food' }, 'only one of them'],
    [{ list: 'River', custom: true }, 'only one of them'],
  ])('is refused with %o', async ([options, reason]) => {
    const { admin, alice } = await startParlor();
    await addList(admin, 'River', RIVER);
    expect((await alice.command('hangman start', options)).privateText).toContain(reason);
  });
});
