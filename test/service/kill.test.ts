import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { MINUTE } from '../../src/clock.js';
import { below, pick, seededRandom } from '../../src/games/random.js';
import { createLog } from '../../src/log.js';
import { buttonsOf, channel, type Message, player } from '../../src/playground/index.js';
import { scanKeys } from '../../src/store/backend.js';
import { openBackend } from '../../src/store/backends/open.js';
import { startHost } from '../support/program.js';

/** Each takes a start of the program, so only CI does all 100. */
const KILLS = Number(process.env.KILLS ?? 8);
const CHANNELS = 12;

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
    if (!(await actor.raw.press(board, id)).updated || unanswered !== id) return;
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

async function storedDocuments(folder: string) {
  const backend = await openBackend(`sqlite://${folder}/data/parlor.sqlite`, { log: createLog('silent') });
  const documents = [];
  for await (const key of scanKeys(backend, '')) documents.push([key, JSON.parse(await backend.get(key)).data]);
  await backend.close();
  return (kind: string) => documents.flatMap(([key, data]) => (key.startsWith(`${kind}:`) ? data : []));
}

test(`after ${KILLS} kills under load, every move that was seen is there once`, { timeout: 20 * MINUTE }, async () => {
  const { discord, folder, start } = await startHost({}, { recordCalls: false });
  const players = Array.from({ length: CHANNELS }, (_, number) =>
    startPlayer(discord, number, number % 3 ? hangman : felli),
  );
  const random = seededRandom(9);

  for (let kill = 0; kill < KILLS; kill++) {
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

  // With no kill to follow, the players now learn what came of their last presses.
  const parlor = await start();
  await Promise.all(players.map(({ act, actor, game }) => act().then(() => actor.command(`${game.name} board`))));
  expect(await parlor.signal('SIGTERM')).toBe(0);

  const all = await storedDocuments(folder);
  for (const { game, seen } of players) {
    const tables = [...all(game.name).flatMap((room) => room.tables), ...all(`${game.name}-finished`)];
    for (const [id, presses] of seen) {
      expect(tables.filter((table) => table.id === id).map(game.stored)).toEqual([game.movesOf(presses)]);
    }
  }
  const finished = all('hangman-finished').flatMap(({ tallies }) => tallies);
  const lines = all('standings-hangman').flatMap((sheet) => sheet.lines);
  const sum = (items, field) => items.reduce((total, item) => total + item[field], 0);
  expect([sum(lines, 'played'), sum(lines, 'found'), sum(lines, 'misses')]).toEqual([
    finished.length,
    sum(finished, 'found'),
    sum(finished, 'misses'),
  ]);
  expect(finished.length).toBeGreaterThan(KILLS);
  expect(players.map(({ seen }) => seen.size)).not.toContain(0);
});
