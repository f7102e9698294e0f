import { createHash, randomUUID } from 'node:crypto';
import {
  type APIChannel,
  type APIMessage,
  ChannelType,
  type Client,
  type Interaction,
  InteractionContextType,
  MessageFlags,
  PermissionFlagsBits,
  REST,
  RESTJSONErrorCodes,
  Routes,
} from 'discord.js';
import { LRUCache } from 'lru-cache';
import pLimit from 'p-limit';
import pThrottle from 'p-throttle';
import { MINUTE } from '../clock.js';
import type { Message } from '../render/message.js';
import type { Access } from '../tables/stored-room.js';
import { hasCode, isOutage, isUntaken } from './discord-errors.js';
import { payloadOf } from './payload.js';
import { requestInterval, type Shards } from './shards.js';
import type { InteractionToken } from './token.js';

/** Of the 50 requests a second that Discord allows a bot, in all its processes. Answers to interactions do not count. */
const REQUESTS_A_SECOND = 40;
const POST_TRIES = 4;
const NAMES_REMEMBERED = 10_000;
const IDLE_MINUTES = [60, 1440, 4320, 10_080];
const THREAD_TYPES = [ChannelType.PublicThread, ChannelType.PrivateThread, ChannelType.AnnouncementThread];

const { ViewChannel, SendMessages, SendMessagesInThreads, AttachFiles } = PermissionFlagsBits;
const { InvalidWebhookToken, UnknownWebhook } = RESTJSONErrorCodes;

/** A message of ours. */
export interface Sent {
  readonly id: string;
  /** Who alone sees it. Discord makes even a public answer private for a member who may not use external apps. */
  readonly onlyFor: string | undefined;
  /** False once Discord no longer lets us edit it. */
  edit(message: Message): Promise<boolean>;
}

export const isPrivate = ({ flags = 0 }: { readonly flags?: number }): boolean =>
  (flags & MessageFlags.Ephemeral) !== 0;

/** In a group DM, or a server that it is not in, the bot can only answer. */
export function accessOf({ context, authorizingIntegrationOwners, appPermissions }: Interaction): Access {
  const isOwnDm = context === InteractionContextType.BotDM;
  const canEdit = isOwnDm || (Boolean(authorizingIntegrationOwners.guildId) && appPermissions.has(ViewChannel));
  // Which of the two applies depends on whether it is a thread, which discord.js does not pass on.
  const canPost = isOwnDm || (canEdit && appPermissions.any([SendMessages, SendMessagesInThreads]));
  return { canEdit, canPost, canAttach: appPermissions.has(AttachFiles) };
}

/** Posts and edits with the bot's own token, within this process's share of Discord's global limit. */
export class Channels {
  readonly #client: Client;
  /** For posts. The client's own REST retries silently, so its error would not say whether an earlier try counted. */
  readonly #singleTry: REST;
  readonly #throttle: () => Promise<void>;
  /** Feeds the throttle one request at a time. Otherwise, after a busy spell, all that are overdue would go at once. */
  readonly #queue = pLimit(1);
  readonly #posted = new LRUCache<string, true>({ max: NAMES_REMEMBERED });

  constructor(client: Client, shards: Shards) {
    const interval = requestInterval(shards, REQUESTS_A_SECOND);
    this.#client = client;
    this.#singleTry = new REST({ ...client.rest.options, agent: client.rest.agent, retries: 0 });
    this.#throttle = pThrottle({ limit: 1, interval })(async () => {});
  }

  close(): void {
    this.#singleTry.clearHashSweeper();
    this.#singleTry.clearHandlerSweeper();
  }

  /** Posts by an interaction's token. That takes no nonce, so a ping has only one try. */
  followUp(token: InteractionToken, message: Message): Promise<APIMessage> {
    return token.followUp(payloadOf(message), message.ping?.length ? this.#singleTry : undefined);
  }

  /** For a few minutes Discord takes only one post of a `name`, so a try that is in doubt is repeated at once. */
  async post(channel: string, message: Message, name: string = randomUUID()): Promise<APIMessage> {
    const { body, files } = payloadOf(message);
    const nonce = createHash('sha256').update(name).digest('hex').slice(0, 24);
    const request = { body: { ...body, nonce, enforce_nonce: true }, files };
    const rest = this.#singleTry.setToken(this.#client.token ?? '');
    // The error of the first try that may have counted.
    let doubt: unknown;
    for (let tries = 0; tries < POST_TRIES; tries++) {
      await this.#pace();
      try {
        return (await rest.post(Routes.channelMessages(channel), request)) as APIMessage;
      } catch (error) {
        if (!isOutage(error) || (!doubt && isUntaken(error))) throw doubt ?? error;
        doubt ??= error;
      }
    }
    throw doubt;
  }

  /** For work that is repeated until the store has noted it, which may take longer than Discord knows a nonce. */
  async postOnce(channel: string, message: Message, name: string): Promise<void> {
    if (!this.#posted.has(name)) await this.post(channel, message, name);
    this.#posted.set(name, true);
  }

  async isThread(channel: string): Promise<boolean> {
    await this.#pace();
    const { type } = (await this.#client.rest.get(Routes.channel(channel))) as APIChannel;
    return THREAD_TYPES.includes(type);
  }

  /** Gives the new thread's id. Discord puts a thread away after one of a few idle times. */
  async openThread(channel: string, name: string, idleFor: number): Promise<string> {
    const minutes = IDLE_MINUTES.find((each) => each * MINUTE > idleFor) ?? IDLE_MINUTES.at(-1);
    const body = { name, type: ChannelType.PublicThread, auto_archive_duration: minutes };
    await this.#pace();
    return ((await this.#client.rest.post(Routes.threads(channel), { body })) as APIChannel).id;
  }

  /** A handle that edits a message by the token that sent it while that lasts, and then through its channel, if any. */
  handle(
    id: string,
    channel: string | undefined,
    by?: { readonly token: InteractionToken; readonly target: string },
    onlyFor?: string,
  ): Sent {
    const edit = async (message: Message): Promise<boolean> => {
      const payload = payloadOf(message);
      try {
        if (by?.token.isAlive) return Boolean(await by.token.edit(by.target, payload));
      } catch (error) {
        if (!hasCode(error, InvalidWebhookToken, UnknownWebhook)) throw error;
      }
      if (!channel) return false;
      await this.#pace();
      return Boolean(await this.#client.rest.patch(Routes.channelMessage(channel, id), payload));
    };
    return { id, onlyFor, edit };
  }

  #pace(): Promise<void> {
    return this.#queue(this.#throttle);
  }
}
