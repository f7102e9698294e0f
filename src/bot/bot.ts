import { setTimeout as sleep } from 'node:timers/promises';
import type { Client } from 'discord.js';
import { SECOND } from '../clock.js';
import { createCommands } from '../commands/index.js';
import type { Services } from '../commands/services.js';
import type { OperatorError } from '../operator-error.js';
import { createClient } from './client.js';
import { TemporaryError } from './discord-errors.js';
import { type Credentials, isConnected, logIn, waitForDiscord, watchGateway } from './gateway.js';
import { registerCommands } from './registration/register.js';
import { registerLater } from './registration/register-later.js';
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
  const commands = createCommands(services.games, services.relay !== undefined);
  const closeForGood = (error: OperatorError): void => observer.onClosedForGood?.(error);
  let stopRegistering: (() => void) | undefined;
  // Made anew for each try at logging in, as a client that has failed once stays destroyed.
  let { client, serving } = listen();

  function listen(): { client: Client; serving: Serving } {
    const created = createClient(apiUrl, shards);
    watchGateway(created, services.log, closeForGood);
    return { client: created, serving: serve(created, commands, services, shards, observer.onInteraction) };
  }

  async function register(ready: Client<true>): Promise<void> {
    const registration = { guildId, shards, isGuest: false };
    const { own, others } = await registerCommands(ready, services.games, services, registration);
    // After a failed try, the names that were assumed meanwhile are replaced too.
    if (others.length > 0 || stopRegistering) serving.answerOnly(own);
  }

  async function stop(): Promise<void> {
    stopRegistering?.();
    await serving.stop();
    // Closing waits for the gateway's answer, which a broken network never brings.
    await Promise.race([client.destroy(), sleep(2 * SECOND, undefined, { ref: false })]);
    await serving.idle();
  }

  try {
    const ready = await waitForDiscord(services.log, (isRepeat) => {
      if (isRepeat) ({ client, serving } = listen());
      return logIn(client, connection);
    });
    await register(ready).catch((error: unknown) => {
      if (!(error instanceof TemporaryError)) throw error;
      // Another program may share the application, for all that is known so far.
      serving.answerOnly(commands.map(({ name }) => name));
      stopRegistering = registerLater(error, () => register(ready), services, closeForGood);
    });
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
