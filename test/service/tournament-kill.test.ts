import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { UNSHARDED } from '../../src/bot/shards.js';
import { MINUTE } from '../../src/clock.js';
import { below, seededRandom } from '../../src/games/random.js';
import { createLog } from '../../src/log.js';
import { buttonsOf, CHANNELS, PLAYERS, player } from '../../src/playground/index.js';
import { openBackend } from '../../src/store/backends/open.js';
import { BLOCKADE } from '../e2e/felli/helpers.js';
import { startHost, storedDocuments } from '../support/program.js';

/** The bot is killed within this many of its calls to Discord. Each kill takes a start, so only CI does many. */
const MOST_CALLS = process.env.KILLS ? 5 : 20;
const PLAYERS_IN = 6;
const { general } = CHANNELS;

/** The program must be stopped. The rounds then follow each other at once, as if the kill had taken the break. */
async function skipBreak(url: string) {
  const backend = await openBackend(url, { log: createLog('silent'), claim: UNSHARDED });
  const [key, hint] = ['tournament:', 'due:'].map((kind) => `${kind}g${general.server.id}/${general.id}`);
  await backend.set(key, (await backend.get(key)).replace(/"nextAt":\d+/, '"nextAt":1'));
  await backend.set(`${hint}/tournament`, JSON.stringify({ version: 1, data: 1 }));
  await backend.close();
}

test('kills all through a tournament lose no result, and open no round or table twice', {
  timeout: 10 * MINUTE,
}, async () => {
  let onCall = (_) => {};
  const { discord, folder, start, launch } = await startHost(
    {},
    { recordCalls: false, onCall: (call) => onCall(call) },
  );
  const url = `sqlite://${folder}/data/parlor.sqlite`;
  const random = seededRandom(13);
  const first = await start();
  const moderator = discord.actor(PLAYERS.moderator);
  const players = Array.from({ length: PLAYERS_IN }, (_, number) => player(`Entrant ${number}`));
  const { message } = await moderator.command('tournament create', {
    game: 'felli',
    format: 'knockout',
    clock: '1h',
    style: 'text',
  });
  for (const each of players) await discord.actor(each).press(message, 'Join');
  await moderator.press(message, 'Start');
  await first.signal('SIGKILL');

  /** The store says whose move it is, as a board may be behind after a kill. */
  function pressNextMoves(all) {
    return all('felli')
      .flatMap(({ tables }) => tables)
      .flatMap(({ id, revision, host, seating, state: { moves } }) => {
        const board = discord.messages
          .all()
          .findLast((it) => buttonsOf(it).some(({ custom_id }) => custom_id?.includes(`:${id}:`)));
        const mover = players.find((each) => each.id === [host, seating.guest][moves.length % 2]);
        return board
          ? discord
              .actor(mover, board.channel)
              .raw.press(board, `felli:move:${id}:${revision}:${BLOCKADE[moves.length]}`)
          : [];
      });
  }

  let [kills, all] = [0, await storedDocuments(url)];
  const isOver = () => all('tournament-finished').length > 0 && all('tournament')[0].uncounted.length === 0;
  while (!isOver()) {
    await skipBreak(url);
    const parlor = launch();
    let [callsLeft, isKilled] = [1 + below(MOST_CALLS, random), false];
    onCall = ({ kind }) => {
      if (kind === 'read' || kind === 'register' || --callsLeft > 0) return;
      isKilled = true;
      parlor.signal('SIGKILL');
    };
    await parlor.running();
    do {
      all = await storedDocuments(url);
      await Promise.race([Promise.all([sleep(30), ...pressNextMoves(all)]), parlor.ended]);
    } while (!isKilled && !isOver() && !(all('tournament')[0].tables[0]?.nextAt > 1));
    await parlor.signal('SIGKILL');
    await parlor.ended;
    expect(parlor.entries().filter(({ level }) => level !== 'info')).toEqual([]);
    [kills, all] = [kills + 1, await storedDocuments(url)];
  }

  const [{ table }] = all('tournament-finished');
  const played = table.games.filter(({ second }) => second !== null);
  expect(played.map(({ round, verdict, record }) => [round, verdict, record.moves])).toEqual(
    [1, 1, 2, 2, 3].map((round) => [round, 'second', BLOCKADE]),
  );
  expect([all('felli-finished').length, all('felli').flatMap(({ tables }) => tables)]).toEqual([played.length, []]);
  const total = (ledger, field) => all(`standings-${ledger}`)[0].lines.reduce((sum, line) => sum + line[field], 0);
  expect([total('felli', 'won'), total('tournament', 'gold'), total('tournament', 'played')]).toEqual([
    played.length,
    1,
    PLAYERS_IN,
  ]);
  // Three rounds and the podium.
  expect(discord.channelPosts(general)).toHaveLength(4);
  expect(kills).toBeGreaterThan(4);
});
