import { CHANNELS, type Channel } from '../world.js';
import { DiscordError } from './errors.js';
import type { Messages } from './messages.js';

type Traits = Partial<Omit<Channel, 'id'>>;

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
