import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { earlier, plantDuel, plantSolo } from '../../bench/service/duels.js';
import { DAY, HOUR, MINUTE, systemClock } from '../../src/clock.js';
import { below, pick, seededRandom } from '../../src/games/random.js';
import { createLog } from '../../src/log.js';
import { buttonsOf, channel, type Message, player } from '../../src/playground/index.js';
import { openStore } from '../../src/store/open.js';
import { GAMES } from '../support/games.js';
import { startHost, storedDocuments } from '../support/program.js';

/** Each takes a start of the program, so only CI does all 100. */
const KILLS = Number(process.env.KILLS ?? 8);
const CHANNELS = 12;
/** Before each start: about as many as go out before the kill. */
const NOTICES = 10;
const PLANTED_HOST = player('Away');
const log = createLog('silent');

/** Plays one game after another, and presses again whatever a kill left unanswered. */
function startPlayer(discord, number: number, game) {
  const actor = discord.actor(player(`Test player ${number}`), channel(`load ${number}`));
  const random = seededRandom(number);
  /** By table, the ids of the buttons whose effect was shown. */
  const seen = new Map<string, string[]>();
  let board: Message | undefined;
  let unanswered: string | undefined;

  /** What a kill cut off is given up on only seconds later, when the player has moved on. */
  async function act(killed?: AbortSignal) {
    if (!board) {
      const { posted } = await game.start(actor);
      if (!killed?.aborted) board = posted[0];
      return;
    }
    const moves = buttonsOf(discord.latest(board)).filter((it) => !it.disabled && game.isMove(it.custom_id));
    const id = unanswered ?? (moves.length > 0 ? pick(moves, random).custom_id : undefined);
    if (!id) {
      board = undefined;
      return;
    }
    unanswered = id;
    const { updated, privateText } = await actor.raw.press(board, id);
    // If the computer has ended the game since the kill, the board is up to date already.
    if (!(updated || (game === solo && privateText.includes('has ended'))) || unanswered !== id) return;
    unanswered = undefined;
    const table = id.split(':')[2];
    seen.set(table, [...(seen.get(table) ?? []), id]);
  }

  return { actor, game, seen, act };
}

const hangman = {
  name: 'hangman',
  start: (actor) => actor.command('hangman start', { words: 1, lives: 4 }),
  isMove: (id) => id.startsWith('hangman:key:'),
  movesOf: (ids) => ids.map((id) => id.split(':').at(-1)).sort(),
  stored: ({ game }) => [...game.words[0].hits, ...game.words[0].misses].sort(),
};

const felli = {
  name: 'felli',
  async start(actor) {
    // If the kill took only the answer, the game is there.
    const started = await actor.command('felli hotseat', { style: 'text' });
    return started.privateText ? actor.command('felli board') : started;
  },
  isMove: (id) => id.startsWith('felli:move:'),
  movesOf: (ids) => ids.map((id) => id.split(':').at(-1)),
  stored: ({ state }) => state.moves,
};

const solo = {
  ...felli,
  async start(actor) {
    const started = await actor.command('felli solo', { style: 'text', level: 'easy', color: 'white', first: 'me' });
    return started.privateText ? actor.command('felli board') : started;
  },
  stored: ({ state }) => state.moves.filter((_move, index) => index % 2 === 0),
};

/** Overdue pings, and a game that the computer has yet to open. Nobody will press anything in them. */
async function plantJobs(discord, url: string, start: number) {
  const documents = await openStore({ url, log });
  const past = earlier({ documents, log, clock: systemClock, random: seededRandom(start), games: GAMES }, HOUR);
  const movers = Array.from({ length: NOTICES }, (_, index) => player(`Mover ${start} ${index}`));
  const [host, ...channels] = ['solo', ...movers.keys()].map((name) => channel(`planted ${start} ${name}`));
  for (const each of [host, ...channels]) discord.channels.add(each);
  await plantSolo(past, host, PLANTED_HOST);
  await Promise.all(movers.map((mover, index) => plantDuel(past, channels[index], mover, DAY)));
  await documents.close();
  return movers.map(({ id }) => id);
}

const tablesIn = (all, name: string) => [
  ...all(name).flatMap((room) => room.tables),
  ...all(`${name}-finished`).map(({ table }) => table),
];

/** The pings that are not marked yet, and the solo games in which the computer is on turn. */
function jobsIn(all) {
  const isOwed = ({ id, begun, host, seating, state }, { noticed }) =>
    seating.mode === 'solo'
      ? begun && state.moves.length % 2 === (host === PLANTED_HOST.id ? 0 : 1)
      : seating.mode === 'challenge' && !noticed.some((mark) => mark.startsWith(id));
  return all('felli').flatMap((room) => room.tables.filter((table) => isOwed(table, room)));
}

test(`after ${KILLS} kills under load, each move seen is there once, and no job is done twice`, {
  timeout: 20 * MINUTE,
}, async () => {
  const pinged: string[] = [];
  const onCall = ({ kind, status, body }) => {
    if (kind === 'channelPost' && status === 200) pinged.push(...(body.allowed_mentions.users ?? []));
  };
  const { discord, folder, start } = await startHost({}, { recordCalls: false, onCall });
  const url = `sqlite://${folder}/data/parlor.sqlite`;
  const players = Array.from({ length: CHANNELS }, (_, number) =>
    startPlayer(discord, number, [felli, hangman, hangman, solo, hangman, hangman][number % 6]),
  );
  const random = seededRandom(9);

  for (let kill = 0; kill < KILLS; kill++) {
    await plantJobs(discord, url, kill);
    const parlor = await start();
    const [answers, lag] = [CHANNELS + below(5 * CHANNELS, random), below(4, random)];
    const killing = new AbortController();
    const killed = killing.signal;
    let answered = 0;
    await new Promise((due, fail) => {
      const keepPlaying = async ({ act }) => {
        while (!killed.aborted) {
          await act(killed);
          if (++answered === answers) due(undefined);
        }
      };
      for (const each of players) keepPlaying(each).catch(fail);
    });
    await sleep(lag);
    killing.abort();
    await parlor.signal('SIGKILL');
    expect(parlor.entries().filter(({ level }) => level !== 'info')).toEqual([]);
  }

  // With no kill to follow, every job is done before anyone presses. Then the players learn what came of their presses.
  const spared = await plantJobs(discord, url, KILLS);
  const parlor = await start();
  await expect.poll(async () => jobsIn(await storedDocuments(url)), { interval: 200 }).toEqual([]);
  await Promise.all(players.map(({ act, actor, game }) => act().then(() => actor.command(`${game.name} board`))));
  expect(await parlor.signal('SIGTERM')).toBe(0);

  const all = await storedDocuments(url);
  for (const { game, seen } of players) {
    const tables = tablesIn(all, game.name);
    for (const [id, presses] of seen) {
      expect(tables.filter((table) => table.id === id).map(game.stored)).toEqual([game.movesOf(presses)]);
    }
  }
  const finished = all('hangman-finished').flatMap(({ table }) => table.tallies);
  const lines = all('standings-hangman').flatMap((sheet) => sheet.lines);
  const sum = (items, field) => items.reduce((total, item) => total + item[field], 0);
  expect([sum(lines, 'played'), sum(lines, 'found'), sum(lines, 'misses')]).toEqual([
    finished.length,
    sum(finished, 'found'),
    sum(finished, 'misses'),
  ]);
  expect(finished.length).toBeGreaterThan(KILLS);
  expect(players.map(({ seen }) => seen.size)).not.toContain(0);

  const opened = tablesIn(all, 'felli').filter(({ host }) => host === PLANTED_HOST.id);
  expect(opened.map(({ state, revision }) => [state.moves.length, revision])).toEqual(Array(KILLS + 1).fill([1, 2]));
  // A kill may lose a ping, but never repeats one.
  expect(pinged).toEqual([...new Set(pinged)]);
  expect(pinged).toEqual(expect.arrayContaining(spared));
  expect(pinged.length).toBeGreaterThan(spared.length);
});
