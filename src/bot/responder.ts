import {
  InteractionResponseType as Callback,
  DiscordAPIError,
  type Interaction,
  MessageFlags,
  type RawFile,
  RESTJSONErrorCodes,
  type RESTPostAPIInteractionCallbackWithResponseResult as Result,
  Routes,
} from 'discord.js';
import type { Clock } from '../clock.js';
import type { Message } from '../render/message.js';
import type { Access } from '../tables/stored-room.js';
import { accessOf, type Channels, isPrivate, type Sent } from './channels.js';
import { hasCode, isConnectionLost } from './discord-errors.js';
import { oneAtATime } from './one-at-a-time.js';
import { payloadOf } from './payload.js';
import { InteractionToken } from './token.js';

const ORIGINAL = '@original';

export type Visibility = 'public' | 'private';

type MessageHead = { readonly id: string; readonly flags?: number };

/** What a callback leaves behind if it counts. */
type Effect = { readonly placeholder?: Visibility };

/** The callback that counted was an earlier one, whose reply was lost. */
const OVERTAKEN = Symbol('overtaken');

const flagsOf = (visibility: Visibility): { flags?: number } =>
  visibility === 'private' ? { flags: MessageFlags.Ephemeral } : {};

/** Speaks for one interaction. It gets exactly one callback; whatever comes after is an edit or a follow-up. */
export class Responder {
  readonly token: InteractionToken;
  readonly access: Access;
  readonly #interaction: Interaction;
  readonly #channels: Channels;
  readonly #steps = oneAtATime();
  #isAcknowledged = false;
  /** The "thinking…" message of a defer, until it is filled or removed. */
  #placeholder: Visibility | undefined;
  /** Of the first callback that failed without a refusal, and so may have counted. */
  #inDoubt: Effect | undefined;

  constructor(interaction: Interaction, clock: Clock, channels: Channels) {
    this.token = new InteractionToken(interaction, clock);
    this.access = accessOf(interaction);
    this.#interaction = interaction;
    this.#channels = channels;
  }

  /** Shows "thinking…", unless there has been an answer. */
  defer(visibility: Visibility): Promise<void> {
    return this.#steps(async () => {
      if (this.#isAcknowledged) return;
      await this.#callback(Callback.DeferredChannelMessageWithSource, flagsOf(visibility), undefined, {
        placeholder: visibility,
      });
    });
  }

  /** Sends a callback that carries no message, unless there has been an answer. False if there has. */
  acknowledge(type: Callback, data?: object): Promise<boolean> {
    return this.#steps(async () => {
      return !this.#isAcknowledged && (await this.#callback(type, data)) !== OVERTAKEN;
    });
  }

  /** Opens the Activity, unless there has been an answer. Its instance is unknown if Discord's reply was lost. */
  launch(): Promise<{ readonly instance: string | undefined } | undefined> {
    return this.#steps(async () => {
      const result = this.#isAcknowledged ? OVERTAKEN : await this.#callback(Callback.LaunchActivity);
      if (result === OVERTAKEN) return undefined;
      return { instance: result?.resource?.activity_instance?.id ?? result?.interaction.activity_instance_id };
    });
  }

  post(message: Message, visibility: Visibility): Promise<Sent> {
    return this.#steps(async () => {
      const payload = payloadOf(message);
      const flagged = { ...payload, body: { ...payload.body, ...flagsOf(visibility) } };
      if (!this.#isAcknowledged) {
        const result = await this.#callback(Callback.ChannelMessageWithSource, flagged.body, payload.files);
        if (result !== OVERTAKEN)
          return this.#sent(result?.resource?.message ?? (await this.token.edit(ORIGINAL, payload)), ORIGINAL);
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
      if (
        this.#isAcknowledged ||
        (await this.#callback(Callback.UpdateMessage, payload.body, payload.files)) === OVERTAKEN
      )
        await this.token.edit(ORIGINAL, payload);
      return this.#sent(pressed, ORIGINAL);
    });
  }

  /** Resolves to what Discord made, if it posts a message or opens the Activity. */
  async #callback(
    type: Callback,
    data?: object,
    files?: RawFile[],
    effect: Effect = {},
  ): Promise<Result | typeof OVERTAKEN | undefined> {
    const { client, id, token } = this.#interaction;
    const makes = type === Callback.ChannelMessageWithSource || type === Callback.LaunchActivity;
    const query = makes ? new URLSearchParams({ with_response: 'true' }) : undefined;
    const request = { body: { type, data }, files, query, auth: false };
    const send = (): Promise<unknown> => client.rest.post(Routes.interactionCallback(id, token), request);
    try {
      // Discord takes one callback only, so a second try cannot repeat anything.
      const response = await send().catch((error: unknown) =>
        isConnectionLost(error) ? send() : Promise.reject(error),
      );
      this.#settle(effect);
      return makes ? (response as Result) : undefined;
    } catch (error) {
      if (!(error instanceof DiscordAPIError)) this.#inDoubt ??= effect;
      if (!hasCode(error, RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged)) throw error;
      // With none in doubt it was this one, whose first try counted before a server error or a lost connection.
      this.#settle(this.#inDoubt ?? effect);
      return this.#inDoubt && OVERTAKEN;
    }
  }

  #settle({ placeholder }: Effect): void {
    this.#isAcknowledged = true;
    this.#placeholder = placeholder;
  }

  #sent(message: MessageHead, target: string): Sent {
    const { user, channelId } = this.#interaction;
    const onlyFor = isPrivate(message) ? user.id : undefined;
    const channel = (!onlyFor && this.access.canEdit && channelId) || undefined;
    return this.#channels.handle(message.id, channel, { token: this.token, target }, onlyFor);
  }
}
