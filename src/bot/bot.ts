import { once } from 'node:events';
import { type Client, DiscordjsErrorCodes, Events } from 'discord.js';
import type { Command, Services } from '../commands/command.js';
import { createCommands } from '../commands/index.js';
import { OperatorError } from '../operator-error.js';
import { startSweeper } from '../tables/sweeper.js';
import { createClient } from './client.js';
import { registerCommands } from './register.js';
import { Router } from './router.js';

export interface Connection {
  readonly token: string;
  readonly apiUrl: string;
  /** Registers the commands in this server only. */
  readonly guildId?: string | undefined;
}

export interface Bot {
  readonly client: Client<true>;
  /** Resolves when no interaction is being handled. */
  idle(): Promise<void>;
  /** Finishes the interactions under way, and disconnects. It leaves the store open. */
  stop(): Promise<void>;
}

function reasonOf(error: unknown): string {
  return (error instanceof Error ? error.message : String(error)).replace(/\s+/g, ' ');
}

async function logIn(client: Client, { token, apiUrl }: Connection): Promise<Client<true>> {
  try {
    const [[ready]] = await Promise.all([once(client, Events.ClientReady), client.login(token)]);
    return ready;
  } catch (error) {
    if (error instanceof Error && 'code' in error && error.code === DiscordjsErrorCodes.TokenInvalid) {
      throw new OperatorError('Discord refused DISCORD_TOKEN. Reset it on the Bot page of the developer portal.');
    }
    throw new OperatorError(`Could not connect to Discord at ${apiUrl}: ${reasonOf(error)}`);
  }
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
export async function startBot(connection: Connection, services: Services): Promise<Bot> {
  const { clock, log } = services;
  const commands = createCommands(services);
  const router = new Router(commands, clock, log);
  const client = createClient(connection.apiUrl);
  const inFlight = new Set<Promise<void>>();
  const stopSweeper = startSweeper(services, () => true);

  client.on(Events.Error, (err) => log.error({ err }, 'The Discord client failed'));
  client.on(Events.InteractionCreate, (interaction) => {
    const handling = router.handle(interaction).finally(() => inFlight.delete(handling));
    inFlight.add(handling);
  });

  async function idle(): Promise<void> {
    while (inFlight.size > 0) await Promise.all(inFlight);
  }

  async function stop(): Promise<void> {
    await Promise.all([idle(), stopSweeper()]);
    await client.destroy();
    await Promise.all(commands.map((command) => command.close?.()));
  }

  try {
    const ready = await logIn(client, connection);
    if (await register(ready, commands, connection)) log.info('Registered the commands');
    return { client: ready, idle, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
