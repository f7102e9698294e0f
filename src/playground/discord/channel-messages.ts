import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import { MINUTE } from '../../clock.js';
import { BOT, type Channel, isUserInstall, type Permission } from '../world.js';
import type { Channels } from './channels.js';
import { DiscordError, demand, type ErrorCode, parseBody } from './errors.js';
import { FLAGS, messageSchema } from './message-rules.js';
import type { Draft, Message, Messages, Upload } from './messages.js';

/** Discord promises only "a few minutes". */
const NONCE_LIFE = 2 * MINUTE;

const postSchema = messageSchema.extend({ nonce: z.union([z.string().max(25), z.int()]).nullish() });

/** Why the bot may not put this draft in this channel, if it may not. */
function refusalOf(channel: Channel, { body, uploads }: Draft, ...more: Permission[]): ErrorCode | undefined {
  if (channel.kind === 'dm') return undefined;
  const has = (permission: Permission): boolean => channel.appPermissions.includes(permission);
  if (isUserInstall(channel) || !has('viewChannel')) return 50001;
  if (!more.every(has) || (body.embeds?.length && !has('embedLinks')) || (uploads.length && !has('attachFiles')))
    return 50013;
  return channel.locked && !has('manageThreads') ? 160005 : undefined;
}

/** What the bot posts and edits with its own token, which takes permissions that an interaction's token does not. */
export class ChannelMessages {
  readonly #channels: Channels;
  readonly #messages: Messages;
  readonly #now: () => number;
  readonly #idsByNonce = new LRUCache<string, string>({ max: 5000 });

  constructor(channels: Channels, messages: Messages, now: () => number) {
    this.#channels = channels;
    this.#messages = messages;
    this.#now = now;
  }

  post(channelId: string | undefined, json: unknown, uploads: Upload[]): Message {
    const channel = this.#channels.get(channelId);
    const { nonce, ...body } = parseBody(postSchema, json ?? {});
    demand(!((body.flags ?? 0) & FLAGS.ephemeral), 'a channel post cannot be private: everyone would see this');
    // Unlike an answer to an interaction, a post pings roles and everyone unless it is told not to.
    body.allowed_mentions ??= { parse: ['users', 'roles', 'everyone'] };
    const refusal = refusalOf(
      channel,
      { body, uploads },
      channel.kind === 'thread' ? 'sendMessagesInThreads' : 'sendMessages',
    );
    if (refusal) throw new DiscordError(refusal);
    const key = String(nonce ?? '');
    const first = this.#messages.find(this.#idsByNonce.get(key) ?? '');
    if (body.enforce_nonce && first && this.#now() - first.postedAt < NONCE_LIFE) return first;
    const origin = { channel: { ...channel, forcesPrivate: false }, player: BOT, command: undefined };
    const message = this.#messages.post(origin, { body, uploads });
    if (key) this.#idsByNonce.set(key, message.id);
    if (channel.archived) this.#channels.change(channel, { archived: false });
    return message;
  }

  edit(channelId: string | undefined, id: string | undefined, draft: Draft): Message {
    const channel = this.#channels.get(channelId);
    const old = this.#messages.get(id);
    demand(old.channel.id === channel.id && !old.private, 'the channel holds no such public message', 10008);
    const refusal = refusalOf(channel, draft) ?? (channel.archived ? 50083 : undefined);
    if (!refusal) return this.#messages.edit(old, draft, channel);
    const wasTold = refusal === 50001 && refusalOf(old.channel, draft) === refusal;
    throw new DiscordError(
      refusal,
      wasTold ? 'the interaction said that the bot has no access to this channel' : undefined,
    );
  }
}
