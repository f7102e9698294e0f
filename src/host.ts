/**
 * Parlor inside a discord.js bot of your own.
 *
 * @module parlor-bot/host
 */
import type { Client } from 'discord.js';
import { registerCommands } from './bot/registration/register.js';
import { serve } from './bot/serve.js';
import { systemClock } from './clock.js';
import { scheduleMode } from './commands/day/morning.js';
import type { Game } from './commands/game.js';
import { createCommands } from './commands/index.js';
import { loadGames } from './commands/load-games.js';
import { createServices } from './commands/services.js';
import { shippedLanguages } from './locales.js';
import { createLog, type LogLevel } from './log.js';
import { DEFAULT_STORE_URL } from './settings.js';
import { openStore } from './store/open.js';
import { type Departure, secureRandom } from './tables/context.js';
import { guildOf } from './tables/place.js';

/** A table that has ended, with a result or without one. */
export interface TableEnd extends Omit<Departure, 'place'> {
  readonly guildId: string | undefined;
  /** A daily puzzle has none. */
  readonly channelId: string | undefined;
}

export interface ParlorOptions {
  /** Built-in names, packages, paths or games. By default, the four that are built in. */
  readonly games?: readonly (string | Game)[];
  /** As STORE_URL and STORE_KEY. */
  readonly storeUrl?: string;
  readonly storeKey?: string;
  /** Registers the commands in this server only. */
  readonly guildId?: string;
  /** By default, only warnings and errors. */
  readonly logLevel?: LogLevel;
  /** Hears of each game that is played out. After a throw or a crash it hears of it again, with the same `id`. */
  onResult?(result: TableEnd): unknown;
  /** Likewise, for a table that ends in any other way: `why` says which. */
  onNoResult?(end: TableEnd): unknown;
}

export interface Parlor {
  /** Finishes what is under way, and closes the store. The client stays yours. */
  stop(): Promise<void>;
}

/** Adds the games to a client that has logged in. Its own commands and controls are left alone. */
export async function addParlor(client: Client<true>, options: ParlorOptions = {}): Promise<Parlor> {
  if (!client.isReady()) throw new TypeError("addParlor needs a client that is ready: call it on 'clientReady'.");
  const { storeUrl = DEFAULT_STORE_URL, storeKey, guildId, logLevel = 'warn', onResult, onNoResult } = options;
  const ids = [...client.ws.shards.keys()];
  const shards = { count: client.options.shardCount ?? 1, first: Math.min(...ids), last: Math.max(...ids) };
  const log = createLog(logLevel);
  const asked = await loadGames(options.games);

  function onDeparture({ place, ...rest }: Departure): unknown {
    // A morning post is a table too, but no game.
    if (rest.mode === scheduleMode.name) return undefined;
    const end = { ...rest, guildId: guildOf(place.scope), channelId: /^\d+$/.exec(place.channel)?.[0] };
    return end.why === 'result' ? onResult?.(end) : onNoResult?.(end);
  }

  const documents = await openStore({
    url: storeUrl,
    key: storeKey,
    log,
    claim: shards,
    onDisplaced: (err) => log.error({ err }, 'Parlor lost its store'),
  });
  try {
    const { games, own } = await registerCommands(
      client,
      asked,
      { documents, log, languages: shippedLanguages() },
      { guildId, shards, isGuest: true },
    );
    const services = createServices({
      documents,
      games,
      log,
      clock: systemClock,
      random: secureRandom,
      ...((onResult || onNoResult) && { onDeparture }),
    });
    const serving = serve(client, createCommands(games), services, shards);
    serving.answerOnly(own);
    serving.resume();
    return {
      async stop() {
        await serving.stop();
        serving.detach();
        await documents.close();
      },
    };
  } catch (error) {
    await documents.close();
    throw error;
  }
}
