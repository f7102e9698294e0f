import {
  type APIMessage,
  InteractionResponseType as Callback,
  type Interaction,
  MessageFlags,
  type RawFile,
  RESTJSONErrorCodes,
  type RESTPostAPIInteractionCallbackWithResponseResult,
  Routes,
} from 'discord.js';
import pLimit from 'p-limit';
import type { Clock } from '../clock.js';
import type { Message } from '../render/message.js';
import type { Access } from '../tables/stored-room.js';
import { accessOf, type Channels, isPrivate, type Sent } from './channels.js';
import { hasCode } from './discord-errors.js';
import { payloadOf } from './payload.js';
import { Token } from './token.js';

const ORIGINAL = '@original';

export type Visibility = 'public' | 'private';

type MessageHead = { readonly id: string; readonly flags?: number };

const flagsOf = (visibility: Visibility): { flags?: number } =>
  visibility === 'private' ? { flags: MessageFlags.Ephemeral } : {};

/** Speaks for one interaction. It gets exactly one callback; whatever comes after is an edit or a follow-up. */
export class Responder {
  readonly token: Token;
  readonly access: Access;
  readonly #interaction: Interaction;
  readonly #channels: Channels;
  readonly #steps = pLimit(1);
  #isAcknowledged = false;
  /** The "thinking…" message of a defer, until it is filled or removed. */
  #placeholder: Visibility | undefined;

  constructor(interaction: Interaction, clock: Clock, channels: Channels) {
    this.token = new Token(interaction, clock);
    this.access = accessOf(interaction);
    this.#interaction = interaction;
    this.#channels = channels;
  }

  /** Shows "thinking…", unless there has been an answer. */
  defer(visibility: Visibility): Promise<void> {
    return this.#steps(async () => {
      if (this.#isAcknowledged) return;
      await this.#callback(Callback.DeferredChannelMessageWithSource, flagsOf(visibility));
      this.#placeholder = visibility;
    });
  }

  /** Sends a callback that carries no message, unless there has been an answer. */
  acknowledge(type: Callback, data?: object): Promise<void> {
    return this.#steps(async () => {
      if (!this.#isAcknowledged) await this.#callback(type, data);
    });
  }

  post(message: Message, visibility: Visibility): Promise<Sent> {
    return this.#steps(async () => {
      const payload = payloadOf(message);
      const flagged = { ...payload, body: { ...payload.body, ...flagsOf(visibility) } };
      if (!this.#isAcknowledged) {
        const posted = await this.#callback(Callback.ChannelMessageWithSource, flagged.body, payload.files);
        return this.#sent(posted ?? (await this.token.edit(ORIGINAL, payload)), ORIGINAL);
      }
      // Filling a placeholder cannot change who sees it, and notifies nobody.
      if (this.#placeholder === visibility && !message.ping?.length) {
        const filled = await this.token.edit(ORIGINAL, payload);
        this.#placeholder = undefined;
        return this.#sent(filled, ORIGINAL);
      }
      if (this.#placeholder) await this.token.delete(ORIGINAL);
      this.#placeholder = undefined;
      const followUp = await this.token.followUp(flagged);
      return this.#sent(followUp, followUp.id);
    });
  }

  /** Replaces the message that was pressed. */
  update(message: Message, pressed: MessageHead): Promise<Sent> {
    return this.#steps(async () => {
      const payload = payloadOf(message);
      if (!this.#isAcknowledged) await this.#callback(Callback.UpdateMessage, payload.body, payload.files);
      else await this.token.edit(ORIGINAL, payload);
      return this.#sent(pressed, ORIGINAL);
    });
  }

  /** Resolves to the message that it posts, if it posts one. */
  async #callback(type: Callback, data?: object, files?: RawFile[]): Promise<APIMessage | undefined> {
    const { client, id, token } = this.#interaction;
    const posts = type === Callback.ChannelMessageWithSource;
    const query = posts ? new URLSearchParams({ with_response: 'true' }) : undefined;
    const request = { body: { type, data }, files, query, auth: false };
    const response = await client.rest.post(Routes.interactionCallback(id, token), request).catch((error: unknown) => {
      // discord.js retries after a server error, and the first try may have counted.
      if (!hasCode(error, RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged)) throw error;
    });
    this.#isAcknowledged = true;
    return posts ? (response as RESTPostAPIInteractionCallbackWithResponseResult)?.resource?.message : undefined;
  }

  #sent(message: MessageHead, target: string): Sent {
    const { user, channelId } = this.#interaction;
    const onlyFor = isPrivate(message) ? user.id : undefined;
    const channel = (!onlyFor && this.access.canEdit && channelId) || undefined;
    return this.#channels.handle(message.id, channel, { token: this.token, target }, onlyFor);
  }
}
