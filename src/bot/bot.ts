import { setTimeout as sleep } from 'node:timers/promises';
import type { Client } from 'discord.js';
import { SECOND } from '../clock.js';
import type { Services } from '../commands/game.js';
import { createCommands } from '../commands/index.js';
import type { OperatorError } from '../operator-error.js';
import { createClient } from './client.js';
import { type Credentials, isConnected, logIn, watchGateway } from './gateway.js';
import { registerCommands } from './register.js';
import { type OnInteraction, type Serving, serve } from './serve.js';
import { type Shards, UNSHARDED } from './shards.js';

export interface Connection extends Credentials {
  /** Registers the commands in this server only. */
  readonly guildId?: string | undefined;
  readonly shards?: Shards;
}

/** How the process around the bot hears of it. */
export interface Observer {
  readonly onInteraction?: OnInteraction | undefined;
  onClosedForGood?(error: OperatorError): void;
}

export interface Bot extends Pick<Serving, 'inFlight' | 'idle'> {
  readonly client: Client<true>;
  isConnected(): boolean;
  /** Finishes the interactions and jobs under way, and disconnects. It leaves the store open. */
  stop(): Promise<void>;
}

/** Connects, registers the commands if they have changed, and serves until it is stopped. */
export async function startBot(connection: Connection, services: Services, observer: Observer = {}): Promise<Bot> {
  const { apiUrl, guildId, shards = UNSHARDED } = connection;
  const commands = createCommands(services.games);
  const client = createClient(apiUrl, shards);
  const serving = serve(client, commands, services, shards, observer.onInteraction);

  async function stop(): Promise<void> {
    await serving.stop();
    // Closing waits for the gateway's answer, which a broken network never brings.
    await Promise.race([client.destroy(), sleep(2 * SECOND, undefined, { ref: false })]);
    await serving.idle();
  }

  watchGateway(client, services.log, (error) => observer.onClosedForGood?.(error));
  try {
    const ready = await logIn(client, connection);
    const { own, others } = await registerCommands(ready, services.games, services, {
      guildId,
      shards,
      isGuest: false,
    });
    if (others.length > 0) serving.answerOnly(own);
    serving.resume();
    return {
      client: ready,
      inFlight: serving.inFlight,
      idle: serving.idle,
      isConnected: () => isConnected(client),
      stop,
    };
  } catch (error) {
    await stop();
    throw error;
  }
}
