import { LRUCache } from 'lru-cache';
import { BOT, type Channel, type Player } from '../world.js';
import type { Commands } from './commands.js';
import { DiscordError } from './errors.js';
import { snowflake } from './snowflake.js';

/** Who answers the Entry Point command. With `discord`, the bot hears nothing of a launch. */
export const HANDLER = { bot: 1, discord: 2 } as const;

/** The Activity in one channel, from its launch until its last player has left. */
export interface Instance {
  readonly id: string;
  readonly launchId: string;
  readonly channel: Channel;
  readonly users: Set<string>;
}

const locationOf = ({ id, server }: Channel): string => (server ? `gc-${server.id}-${id}` : `pc-${id}`);

/** The application's Activity, and its running instances. */
export class Activities {
  isEnabled = false;
  readonly #commands: Commands;
  readonly #byChannel = new LRUCache<string, Instance>({ max: 5000 });

  constructor(commands: Commands) {
    this.#commands = commands;
  }

  /** As the portal's switch does, this also makes the Entry Point command. */
  enable(handler: keyof typeof HANDLER = 'discord'): void {
    this.isEnabled = true;
    const everywhere = { contexts: [0, 1, 2], integration_types: [0, 1] };
    const entryPoint = { type: 4, name: 'launch', description: 'Launch an activity', handler: HANDLER[handler] };
    this.#commands.create({ ...entryPoint, ...everywhere });
  }

  /** The channel's instance, which is started if there is none. */
  join(player: Player, channel: Channel): Instance {
    const launchId = snowflake(Date.now());
    const fresh = { id: `i-${launchId}-${locationOf(channel)}`, launchId, channel, users: new Set<string>() };
    const instance = this.#byChannel.get(channel.id) ?? fresh;
    instance.users.add(player.id);
    this.#byChannel.set(channel.id, instance);
    return instance;
  }

  leave(player: Player, channel: Channel): void {
    const instance = this.#byChannel.get(channel.id);
    instance?.users.delete(player.id);
    if (instance?.users.size === 0) this.#byChannel.delete(channel.id);
  }

  /** An instance may end at any moment, so not finding one is no breach. */
  json(instanceId = ''): object {
    const instance = this.#byChannel.get(instanceId.split('-').at(-1) ?? '');
    if (instance?.id !== instanceId) throw new DiscordError(0);
    const { launchId, channel, users } = instance;
    const { id, server } = channel;
    return {
      application_id: BOT.id,
      instance_id: instanceId,
      launch_id: launchId,
      location: { id: locationOf(channel), kind: server ? 'gc' : 'pc', channel_id: id, guild_id: server?.id },
      users: [...users],
    };
  }
}
