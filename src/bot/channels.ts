import { randomBytes } from 'node:crypto';
import {
  type APIMessage,
  type Interaction,
  InteractionContextType,
  MessageFlags,
  PermissionFlagsBits,
  type REST,
  RESTJSONErrorCodes,
  Routes,
} from 'discord.js';
import pLimit from 'p-limit';
import pThrottle from 'p-throttle';
import { SECOND } from '../clock.js';
import type { Message } from '../render/message.js';
import type { Access } from '../tables/stored-room.js';
import { hasCode } from './discord-errors.js';
import { payloadOf } from './payload.js';
import type { Shards } from './shards.js';
import type { Token } from './token.js';

/** Of the 50 requests a second that Discord allows a bot, in all its processes. Answers to interactions do not count. */
export const REQUESTS_A_SECOND = 40;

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
  readonly #rest: REST;
  readonly #throttle: () => Promise<void>;
  /** One at a time waits in the throttle, or all whose time came while the process was busy would go at once. */
  readonly #queue = pLimit(1);

  constructor(rest: REST, { count, first, last }: Shards) {
    const interval = (SECOND * count) / (last - first + 1) / REQUESTS_A_SECOND;
    this.#rest = rest;
    this.#throttle = pThrottle({ limit: 1, interval })(async () => {});
  }

  async post(channel: string, message: Message): Promise<APIMessage> {
    const { body, files } = payloadOf(message);
    // discord.js tries again after a server error, and the first try may have counted.
    const once = { nonce: randomBytes(12).toString('hex'), enforce_nonce: true };
    await this.#queue(this.#throttle);
    return (await this.#rest.post(Routes.channelMessages(channel), {
      body: { ...body, ...once },
      files,
    })) as APIMessage;
  }

  /** A handle that edits a message by the token that sent it while that lasts, and then through its channel, if any. */
  handle(
    id: string,
    channel: string | undefined,
    by?: { readonly token: Token; readonly target: string },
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
      await this.#queue(this.#throttle);
      return Boolean(await this.#rest.patch(Routes.channelMessage(channel, id), payload));
    };
    return { id, onlyFor, edit };
  }
}
