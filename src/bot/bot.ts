import { setTimeout as sleep } from 'node:timers/promises';
import { type Client, Events, type Interaction } from 'discord.js';
import { SECOND } from '../clock.js';
import type { Command, Services } from '../commands/command.js';
import { createCommands } from '../commands/index.js';
import { OperatorError } from '../operator-error.js';
import { startSweeper } from '../tables/sweeper.js';
import { Admission } from './admission.js';
import { createClient } from './client.js';
import { reasonOf } from './discord-errors.js';
import { type Credentials, isConnected, logIn, watchGateway } from './gateway.js';
import { registerCommands } from './register.js';
import { type Ending, Router } from './router.js';
import { ownsScope, type Shards, UNSHARDED } from './shards.js';

export interface Connection extends Credentials {
  /** Registers the commands in this server only. */
  readonly guildId?: string | undefined;
  readonly shards?: Shards;
}

/** How the process around the bot hears of it. */
export interface Observer {
  onInteraction?(command: string, ending: Ending, seconds: number): void;
  onClosedForGood?(error: OperatorError): void;
}

export interface Bot {
  readonly client: Client<true>;
  /** How many interactions are being handled. */
  inFlight(): number;
  isConnected(): boolean;
  /** Resolves when no interaction is being handled. */
  idle(): Promise<void>;
  /** Finishes the interactions under way, and disconnects. It leaves the store open. */
  stop(): Promise<void>;
}

async function register(client: Client<true>, commands: readonly Command[], { guildId }: Connection): Promise<boolean> {
  try {
    return await registerCommands(client, commands, guildId);
  } catch (error) {
    const hint = guildId
      ? 'Invite the bot to the server that DISCORD_GUILD_ID names, or leave that empty.'
      : 'On the Installation page of the developer portal, both User Install and Guild Install must be on.';
    throw new OperatorError(`Discord did not take the commands (${reasonOf(error)}). ${hint}`);
  }
}

/** Connects, registers the commands if they have changed, and serves until it is stopped. */
export async function startBot(connection: Connection, services: Services, observer: Observer = {}): Promise<Bot> {
  const { clock, log } = services;
  const { apiUrl, shards = UNSHARDED } = connection;
  const commands = createCommands(services);
  const router = new Router(commands, clock, log);
  const client = createClient(apiUrl, shards);
  const admission = new Admission();
  const stopSweeper = startSweeper(services, (scope) => ownsScope(shards, scope));

  function receive(interaction: Interaction): void {
    const startedAt = performance.now();
    const report = (ending: Ending): void =>
      observer.onInteraction?.(router.commandOf(interaction), ending, (performance.now() - startedAt) / SECOND);
    const isTaken = admission.admit(
      interaction.channelId ?? '',
      () => router.handle(interaction).then(report),
      (why) => router.turnAway(interaction, why).then(report),
    );
    if (!isTaken) report('unanswered');
  }

  async function stop(): Promise<void> {
    await Promise.all([admission.close(), stopSweeper()]);
    // Closing waits for the gateway's answer, which a broken network never brings.
    await Promise.race([client.destroy(), sleep(2 * SECOND, undefined, { ref: false })]);
    await admission.idle();
    await Promise.all(commands.map((command) => command.close?.()));
  }

  client.on(Events.InteractionCreate, receive);
  watchGateway(client, log, (error) => observer.onClosedForGood?.(error));
  try {
    const ready = await logIn(client, connection);
    if (shards.first === 0 && (await register(ready, commands, connection))) log.info('Registered the commands');
    return {
      client: ready,
      inFlight: () => admission.inFlight,
      isConnected: () => isConnected(client),
      idle: () => admission.idle(),
      stop,
    };
  } catch (error) {
    await stop();
    throw error;
  }
}
