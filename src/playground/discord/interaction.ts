import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { MINUTE } from '../../clock.js';
import { type Channel, isUserInstall, type Player } from '../world.js';
import type { Activities } from './activities.js';
import { choicesFit, choicesSchema } from './commands.js';
import { formSchema } from './components.js';
import { DiscordError, demand, parseBody } from './errors.js';
import { messageSchema } from './message-rules.js';
import type { Draft, Message, Messages, Upload } from './messages.js';
import { Outcome } from './outcome.js';
import { snowflake } from './snowflake.js';

export const INTERACTION = { command: 2, component: 3, autocomplete: 4, form: 5 } as const;
const CALLBACK = { reply: 4, defer: 5, deferUpdate: 6, update: 7, choices: 8, form: 9, launch: 12 } as const;
const TOKEN_LIFE = 15 * MINUTE;
const USER_INSTALL_FOLLOW_UPS = 5;

const callbackSchema = z.strictObject({ type: z.literal(Object.values(CALLBACK)), data: z.unknown().optional() });
const deferSchema = z.strictObject({ flags: z.int().nullish() }).optional();

/**
 * The time in an interaction's id, in milliseconds: `gap` after the one before, or `age` before now. Without either,
 * the stand-in's clock for ids skips a second, so that a script acts at a person's pace.
 */
export type Timing = { gap: number } | { age: number };

/** What a player did. */
export interface Action {
  kind: keyof typeof INTERACTION;
  player: Player;
  channel: Channel;
  data: object;
  command?: string;
  /** The message whose component was used, or opened the form. */
  source?: Message;
  /** The type of the option that is being completed. */
  focusedType?: number;
  timing?: Timing;
}

interface Parts {
  messages: Messages;
  activities: Activities;
  now(): number;
}

/** One interaction, and the rules for what the bot may do with its token. */
export class Interaction {
  readonly id: string;
  readonly token = `interaction-${randomUUID()}`;
  readonly outcome = new Outcome();
  readonly action: Action;
  /** `thinking` owes the player a message. `quiet` was acknowledged, and more may or may not follow. */
  state: 'new' | 'thinking' | 'quiet' | 'answered' | 'expired' = 'new';
  /** A fault was injected, so a late or repeated answer is not the bot's doing. */
  excused = false;
  readonly #messages: Messages;
  readonly #activities: Activities;
  readonly #now: () => number;
  readonly #createdAt: number;
  readonly #followUps: string[] = [];
  #originalId: string | undefined;

  constructor(action: Action, { messages, activities, now }: Parts, madeAt: number) {
    this.id = snowflake(madeAt);
    this.action = action;
    this.#messages = messages;
    this.#activities = activities;
    this.#now = now;
    this.#createdAt = now();
  }

  callback(body: unknown, uploads: Upload[]): Message | undefined {
    demand(this.state !== 'expired', 'the first answer came after 3 seconds', 10062);
    demand(this.state === 'new', 'the interaction was acknowledged twice', 40060);
    const { type, data } = parseBody(callbackSchema, body);
    demand(this.#allowedCallbacks().includes(type), `callback ${type} does not answer this ${this.action.kind}`);
    const message = this.#perform(type, data, uploads);
    this.#originalId = type === CALLBACK.deferUpdate ? this.action.source?.id : message?.id;
    this.outcome.deferred = type === CALLBACK.defer || type === CALLBACK.deferUpdate;
    if (!this.outcome.deferred) this.state = 'answered';
    else this.state = type === CALLBACK.defer ? 'thinking' : 'quiet';
    return message;
  }

  read(id: string): Message {
    this.#checkToken();
    if (id === '@original') demand(this.#originalId, 'this interaction has no original message', 10008);
    else demand(id === this.#originalId || this.#followUps.includes(id), "the message is not this token's", 10008);
    return this.#messages.get(id === '@original' ? this.#originalId : id);
  }

  edit(id: string, body: unknown, uploads: Upload[]): Message {
    return this.#show(this.#messages.edit(this.read(id), draftOf(body, uploads), this.action.channel));
  }

  followUp(body: unknown, uploads: Upload[]): Message {
    this.#checkToken();
    if (this.#messages.find(this.#originalId ?? '')?.thinking) return this.edit('@original', body, uploads);
    const mayFollow = !isUserInstall(this.action.channel) || this.#followUps.length < USER_INSTALL_FOLLOW_UPS;
    demand(mayFollow, 'a user install gets 5 follow-ups an interaction', 40094);
    const message = this.#messages.post({ ...this.action, command: undefined }, draftOf(body, uploads));
    this.#followUps.push(message.id);
    return this.#show(message);
  }

  delete(id: string): void {
    const gone = this.read(id);
    this.#messages.delete(gone.id);
    this.outcome.messages = this.outcome.messages.filter((message) => message.id !== gone.id);
    if (this.state === 'thinking') this.state = 'quiet';
  }

  #allowedCallbacks(): number[] {
    const { kind, source } = this.action;
    if (kind === 'autocomplete') return [CALLBACK.choices];
    const updates = source ? [CALLBACK.deferUpdate, CALLBACK.update] : [];
    return [CALLBACK.reply, CALLBACK.defer, CALLBACK.launch, ...updates, ...(kind === 'form' ? [] : [CALLBACK.form])];
  }

  #perform(type: number, data: unknown, uploads: Upload[]): Message | undefined {
    const origin = { command: undefined, ...this.action };
    if (type === CALLBACK.reply) return this.#show(this.#messages.post(origin, draftOf(data, uploads)));
    if (type === CALLBACK.update) return this.#update(draftOf(data, uploads));
    if (type === CALLBACK.defer) return this.#messages.postThinking(origin, parseBody(deferSchema, data)?.flags ?? 0);
    if (type === CALLBACK.form) this.outcome.form = { ...parseBody(formSchema, data), source: this.action.source };
    if (type === CALLBACK.launch) this.#launch(data);
    if (type === CALLBACK.choices) {
      const { choices } = parseBody(z.strictObject({ choices: choicesSchema }), data);
      demand(choicesFit(this.action.focusedType ?? 0, choices), "choices must have the option's type");
      this.outcome.choices = choices;
    }
    return undefined;
  }

  /** The bot cannot see the portal's switch, so a launch while it is off is no breach. */
  #launch(data: unknown): void {
    demand(data === undefined, 'a launch takes no data');
    if (!this.#activities.isEnabled) throw new DiscordError(50234);
    this.outcome.instance = this.#activities.join(this.action.player, this.action.channel).id;
  }

  #update(draft: Draft): Message {
    const old = this.#messages.get(this.action.source?.id);
    const isClear = draft.body.attachments !== undefined || old.attachments.length === 0;
    demand(isClear, 'an update of a message with files must list its attachments: Discord may keep or drop them');
    return this.#show(this.#messages.edit(old, draft, this.action.channel));
  }

  #checkToken(): void {
    demand(this.state !== 'new' && this.state !== 'expired', 'the interaction was not acknowledged', 10015);
    demand(this.#now() - this.#createdAt < TOKEN_LIFE, 'the token is over 15 minutes old', 50027);
  }

  #show(message: Message): Message {
    const { messages } = this.outcome;
    const at = messages.findIndex(({ id }) => id === message.id);
    messages[at < 0 ? messages.length : at] = message;
    if (message.id === this.action.source?.id) this.outcome.updated = message;
    this.state = 'answered';
    return message;
  }
}

export function draftOf(body: unknown, uploads: Upload[]): Draft {
  return { body: parseBody(messageSchema, body ?? {}), uploads };
}
