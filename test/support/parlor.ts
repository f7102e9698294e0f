import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished } from 'vitest';
import { startBot } from '../../src/bot/bot.js';
import { createServices } from '../../src/commands/services.js';
import { seededRandom } from '../../src/games/random.js';
import { PLAYERS, startStandIn } from '../../src/playground/index.js';
import { scanKeys } from '../../src/store/backend.js';
import { openStore } from '../../src/store/open.js';
import { ManualClock } from './clock.js';
import { StoreFaults } from './faulty-store.js';
import { GAMES } from './games.js';
import { recordLog } from './log.js';
import { checkPayload } from './openapi.js';
import { scratchFolder } from './scratch.js';

/**
 * The whole bot on the real discord.js client, a stand-in for Discord and a SQLite file, for the running test.
 * The test fails if the bot breaches Discord's rules, or logs an error that `expectErrors` did not announce.
 * It speaks only English unless `services` has `languages`, as registering them all takes a while.
 */
export async function startParlor({
  seed = 1,
  now = undefined,
  expectErrors = false,
  services: extra = {},
  store = {},
  standIn = startStandIn,
} = {}) {
  const clock = new ManualClock(now);
  const faults = new StoreFaults();
  const logged = recordLog();
  const { log } = logged;
  const random = seededRandom(seed);
  const url = `sqlite://${join(scratchFolder(), 'parlor.sqlite')}`;
  const discord = await standIn({ now: clock.now, checkPayload });

  async function start() {
    const documents = await openStore({ url, log, clock, wrap: faults.wrap, ...store });
    const services = createServices({ documents, clock, log, random, games: GAMES, languages: [], ...extra });
    return { services, documents, bot: await startBot(discord, services) };
  }

  async function stop() {
    await running.bot.stop();
    await running.documents.close();
  }

  let running = await start();
  faults.settle = () => running.bot.idle();
  // Time must not jump under a call in flight, whose token would expire on the way. A handler held on purpose is let be.
  const advance = clock.advance.bind(clock);
  clock.advance = (duration) => Promise.race([running.bot.idle(), sleep(3000)]).then(() => advance(duration));
  onTestFinished(async () => {
    await stop();
    await discord.close();
    expect(discord.breaches).toEqual([]);
    if (!expectErrors) expect(logged.entries().filter(({ level }) => level === 'error')).toEqual([]);
  });

  return {
    discord,
    clock,
    faults,
    logged,
    alice: discord.actor(PLAYERS.alice),
    bob: discord.actor(PLAYERS.bob),
    carol: discord.actor(PLAYERS.carol),
    moderator: discord.actor(PLAYERS.moderator),
    admin: discord.actor(PLAYERS.admin),
    /** To read or plant tables and standings. */
    get services() {
      return running.services;
    },
    /** Waits for what handlers do after their first answer, such as shrinking a board. */
    idle: () => running.bot.idle(),
    /** Nothing but the store and Discord's messages outlives this. */
    async restart() {
      await stop();
      running = await start();
    },
    /** Every stored key with its raw text. */
    async stored() {
      const entries = new Map<string, string>();
      for await (const key of scanKeys(faults.backend, '')) entries.set(key, await faults.backend.get(key));
      return entries;
    },
  };
}
