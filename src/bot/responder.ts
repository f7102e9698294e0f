import {
  type APIMessage,
  InteractionResponseType as Callback,
  type Interaction,
  MessageFlags,
  PermissionFlagsBits,
  type RawFile,
  RESTJSONErrorCodes,
  type RESTPostAPIInteractionCallbackWithResponseResult,
  Routes,
} from 'discord.js';
import { type Clock, MINUTE } from '../clock.js';
import type { Message } from '../render/message.js';
import { hasCode } from './discord-errors.js';
import { type Payload, payloadOf } from './payload.js';
import { Serial } from './serial.js';

/** Discord's 15 minutes, less a margin. */
const TOKEN_LIFE = 14.5 * MINUTE;
const ORIGINAL = '@original';

export type Visibility = 'public' | 'private';

/** A message of ours. */
export interface Sent {
  readonly id: string;
  /** Who alone sees it. Discord makes even a public answer private for a member who may not use external apps. */
  readonly onlyFor: string | undefined;
  /** False once Discord no longer lets us edit it. */
  edit(message: Message): Promise<boolean>;
}

type MessageHead = { readonly id: string; readonly flags?: number };

const flagsOf = (visibility: Visibility): { flags?: number } =>
  visibility === 'private' ? { flags: MessageFlags.Ephemeral } : {};

/** Speaks for one interaction. It gets exactly one callback; whatever comes after is an edit or a follow-up. */
export class Responder {
  readonly #interaction: Interaction;
  readonly #clock: Clock;
  readonly #expiresAt: number;
  readonly #steps = new Serial();
  #isAcknowledged = false;
  /** The "thinking…" message of a defer, until it is filled or removed. */
  #placeholder: Visibility | undefined;

  constructor(interaction: Interaction, clock: Clock) {
    this.#interaction = interaction;
    this.#clock = clock;
    this.#expiresAt = clock.now() + TOKEN_LIFE;
  }

  /** Shows "thinking…", unless there has been an answer. */
  defer(visibility: Visibility): Promise<void> {
    return this.#steps.run(async () => {
      if (this.#isAcknowledged) return;
      await this.#callback(Callback.DeferredChannelMessageWithSource, flagsOf(visibility));
      this.#placeholder = visibility;
    });
  }

  /** Sends a callback that carries no message, unless there has been an answer. */
  acknowledge(type: Callback, data?: object): Promise<void> {
    return this.#steps.run(async () => {
      if (!this.#isAcknowledged) await this.#callback(type, data);
    });
  }

  post(message: Message, visibility: Visibility): Promise<Sent> {
    return this.#steps.run(async () => {
      const payload = payloadOf(message);
      const flagged = { ...payload, body: { ...payload.body, ...flagsOf(visibility) } };
      if (!this.#isAcknowledged) {
        const posted = await this.#callback(Callback.ChannelMessageWithSource, flagged.body, payload.files);
        return this.#sent(posted ?? (await this.#edit(ORIGINAL, payload)), ORIGINAL);
      }
      // Filling a placeholder cannot change who sees it, and notifies nobody.
      if (this.#placeholder === visibility && !message.ping?.length) {
        const filled = await this.#edit(ORIGINAL, payload);
        this.#placeholder = undefined;
        return this.#sent(filled, ORIGINAL);
      }
      await this.#removePlaceholder();
      const followUp = await this.#followUp(flagged);
      return this.#sent(followUp, followUp.id);
    });
  }

  /** Replaces the message that was pressed. */
  update(message: Message, pressed: MessageHead): Promise<Sent> {
    return this.#steps.run(async () => {
      const payload = payloadOf(message);
      if (!this.#isAcknowledged) await this.#callback(Callback.UpdateMessage, payload.body, payload.files);
      else await this.#edit(ORIGINAL, payload);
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

  async #edit(target: string, payload: Payload): Promise<APIMessage> {
    const { client, applicationId, token } = this.#interaction;
    const route = Routes.webhookMessage(applicationId, token, target);
    return (await client.rest.patch(route, { ...payload, auth: false })) as APIMessage;
  }

  async #followUp(payload: Payload): Promise<APIMessage> {
    const { client, applicationId, token } = this.#interaction;
    return (await client.rest.post(Routes.webhook(applicationId, token), { ...payload, auth: false })) as APIMessage;
  }

  async #removePlaceholder(): Promise<void> {
    if (!this.#placeholder) return;
    const { client, applicationId, token } = this.#interaction;
    await client.rest.delete(Routes.webhookMessage(applicationId, token, ORIGINAL), { auth: false });
    this.#placeholder = undefined;
  }

  /** It does not hold on to the interaction, as a board's handle may be kept for a day. */
  #sent({ id, flags = 0 }: MessageHead, target: string): Sent {
    const { client, applicationId, token, channelId, appPermissions, authorizingIntegrationOwners } = this.#interaction;
    const seesChannel =
      Boolean(authorizingIntegrationOwners.guildId) && appPermissions.has(PermissionFlagsBits.ViewChannel);
    const onlyFor = flags & MessageFlags.Ephemeral ? this.#interaction.user.id : undefined;
    const channel = !onlyFor && seesChannel ? channelId : null;
    const clock = this.#clock;
    const expiresAt = this.#expiresAt;
    return {
      id,
      onlyFor,
      async edit(message) {
        const payload = payloadOf(message);
        if (clock.now() < expiresAt) {
          await client.rest.patch(Routes.webhookMessage(applicationId, token, target), { ...payload, auth: false });
        } else if (channel) await client.rest.patch(Routes.channelMessage(channel, id), payload);
        else return false;
        return true;
      },
    };
  }
}
