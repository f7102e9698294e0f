import { z } from 'zod';
import { CHANNELS, type Channel, isUserInstall } from '../world.js';
import { DiscordError, parseBody } from './errors.js';
import type { Messages } from './messages.js';
import { snowflake } from './snowflake.js';

type Traits = Partial<Omit<Channel, 'id'>>;

const threadSchema = z.strictObject({
  name: z.string().min(1).max(100),
  type: z.literal(11),
  auto_archive_duration: z.literal([60, 1440, 4320, 10_080]).optional(),
});

/** The channels that exist: the ready-made ones, and each that was added or used. */
export class Channels {
  readonly #messages: Messages;
  readonly #byId = new Map(Object.values(CHANNELS).map((channel) => [channel.id, channel]));
  /** Kept apart, since an actor goes on holding the channel as it was. */
  readonly #changes = new Map<string, Traits>();
  readonly #deleted = new Set<string>();

  constructor(messages: Messages) {
    this.#messages = messages;
  }

  add(channel: Channel): void {
    this.#byId.set(channel.id, channel);
  }

  /** The channel as it is now, unless it or its parent was deleted. */
  find(id: string): Channel | undefined {
    const channel = this.#byId.get(id);
    return channel && !this.#isDeleted(channel) ? { ...channel, ...this.#changes.get(id) } : undefined;
  }

  /** A channel may be deleted at any moment, so not finding one is no breach. */
  get(id: string | undefined): Channel {
    const channel = this.find(id ?? '');
    if (!channel) throw new DiscordError(10003);
    return channel;
  }

  /** The channel as the bot may read it. */
  read(id: string | undefined): Channel {
    const channel = this.get(id);
    if (isUserInstall(channel) || !channel.appPermissions.includes('viewChannel')) throw new DiscordError(50001);
    return channel;
  }

  openThread(parentId: string | undefined, json: unknown): Channel {
    const parent = this.read(parentId);
    const { name } = parseBody(threadSchema, json);
    if (parent.kind !== 'text') throw new DiscordError(50024);
    if (!parent.appPermissions.includes('createPublicThreads')) throw new DiscordError(50013);
    const thread: Channel = {
      ...parent,
      id: snowflake(Date.now()),
      name,
      kind: 'thread',
      parentId: parent.id,
      isBots: true,
    };
    this.add(thread);
    return thread;
  }

  change(channel: Channel, traits: Traits): void {
    this.add(channel);
    this.#changes.set(channel.id, { ...this.#changes.get(channel.id), ...traits });
  }

  /** Its threads and messages go with it. */
  delete({ id }: Pick<Channel, 'id'>): void {
    this.#deleted.add(id);
    for (const message of this.#messages.all()) if (this.#isDeleted(message.channel)) this.#messages.delete(message.id);
  }

  #isDeleted({ id, parentId = id }: Channel): boolean {
    return this.#deleted.has(id) || this.#deleted.has(parentId);
  }
}
