import { type Activities, HANDLER } from '../discord/activities.js';
import type { Channels } from '../discord/channels.js';
import type { Commands } from '../discord/commands.js';
import type { Action, Timing } from '../discord/interaction.js';
import type { Interactions } from '../discord/interactions.js';
import type { Message, Messages } from '../discord/messages.js';
import { type Form, Outcome } from '../discord/outcome.js';
import type { PlayerFiles } from '../discord/player-files.js';
import { labelsOf, menusOf } from '../discord/reading.js';
import type { Channel, Player } from '../world.js';
import { commandData, improvisedUsage, type Usage, usagesOf, type Values } from './command-input.js';
import { chosenValues, type Entries, findButton, formData, hasOption } from './component-input.js';
import { allow } from './input-error.js';

interface Discord {
  activities: Activities;
  channels: Channels;
  commands: Commands;
  messages: Messages;
  interactions: Interactions;
  files: PlayerFiles;
}

/** A player in a channel. Each action resolves once the bot has really answered, or has failed to. */
export class Actor {
  readonly player: Player;
  readonly channel: Channel;
  readonly #discord: Discord;
  readonly #timing: Timing | undefined;

  constructor(discord: Discord, player: Player, channel: Channel, timing?: Timing) {
    this.#timing = timing;
    this.#discord = discord;
    this.player = player;
    this.channel = channel;
    discord.channels.add(channel);
  }

  get id(): string {
    return this.player.id;
  }

  /** The same player in another channel. */
  in(channel: Channel): Actor {
    return new Actor(this.#discord, this.player, channel, this.#timing);
  }

  /** The same player, whose actions carry this time. */
  timed(timing: Timing): Actor {
    return new Actor(this.#discord, this.player, this.channel, timing);
  }

  /** The commands that the picker offers here. */
  commands(): Usage[] {
    return usagesOf(this.#discord.commands.offered(this.player, this.channel));
  }

  /** What this player sees in the channel, oldest first. */
  messages(): Message[] {
    return this.#discord.messages.all().filter((message) => this.#sees(message));
  }

  async command(name: string, values: Values = {}): Promise<Outcome> {
    return this.#command(this.#usage(name), values);
  }

  /** The option being typed is the last of the values, unless `focused` names another. */
  async autocomplete(name: string, values: Values, focused = Object.keys(values).at(-1) ?? ''): Promise<Outcome> {
    const usage = this.#usage(name);
    allow(usage.options.find((option) => option.name === focused)?.autocomplete, `${focused} has no autocomplete.`);
    return this.#command(usage, { ...values, [focused]: values[focused] ?? '' }, focused);
  }

  /** Presses a button, named by label or custom id, on the message as it is now. */
  async press(message: Pick<Message, 'id'>, name: string | RegExp): Promise<Outcome> {
    const current = this.#current(message);
    const button = findButton(current, name);
    if (!button) allow(false, `There is no button "${name}". There are: ${labelsOf(current).join(', ')}.`);
    allow(!button.disabled, `The button "${name}" is disabled.`);
    allow(button.custom_id, `The button "${name}" is a link, which the bot never hears of.`);
    return this.#component(current, button.custom_id);
  }

  /** Chooses by value or label, in the menu named by placeholder or custom id, or else the first with that option. */
  async select(message: Pick<Message, 'id'>, choice: string | string[], name?: string): Promise<Outcome> {
    const current = this.#current(message);
    const choices = [choice].flat();
    const menus = menusOf(current).filter((it) => !name || it.custom_id === name || it.placeholder === name);
    const menu = menus.find((it) => choices.every((one) => hasOption(it, one))) ?? menus[0];
    allow(menu, 'The message has no such menu.');
    return this.#component(current, menu.custom_id, chosenValues(menu, choices));
  }

  async submit(form: Form | undefined, entries: Entries = {}): Promise<Outcome> {
    allow(form, 'The bot opened no form.');
    return this.#send({ kind: 'form', data: formData(form, entries), source: form.source });
  }

  /** Opens the Activity from the App Launcher. */
  async launch(): Promise<Outcome> {
    const { activities, commands } = this.#discord;
    const entryPoint = commands.entryPoint();
    allow(entryPoint, 'The application has no Activity.');
    const { id, name, type, handler } = entryPoint;
    if (handler === HANDLER.bot) return this.#send({ kind: 'command', command: name, data: { id, name, type } });
    return Object.assign(new Outcome(), { instance: activities.join(this.player, this.channel).id });
  }

  /** Without the client's checks: what an outdated or modified client can send. */
  readonly raw = {
    command: (name: string, values: Values = {}): Promise<Outcome> =>
      this.#command(improvisedUsage(name, values), values),
    autocomplete: (name: string, values: Values): Promise<Outcome> =>
      this.#command(improvisedUsage(name, values), values, Object.keys(values).at(-1)),
    /** Presses a button of this very snapshot, however old. A name that is not on it is sent as the custom id. */
    press: (snapshot: Message, name: string | RegExp): Promise<Outcome> =>
      this.#component(snapshot, findButton(snapshot, name)?.custom_id ?? String(name)),
    select: (snapshot: Message, customId: string, values: string[]): Promise<Outcome> =>
      this.#component(snapshot, customId, values),
    submit: (customId: string, texts: Record<string, string>, source?: Message): Promise<Outcome> => {
      const fields = Object.entries(texts).map(([custom_id, value]) => ({ type: 4, custom_id, value }));
      const components = fields.map((component) => ({ type: 18, component }));
      return this.#send({ kind: 'form', data: { custom_id: customId, components }, source });
    },
  };

  #usage(name: string): Usage {
    const usage = this.commands().find((candidate) => candidate.name === name);
    allow(usage, `/${name} is not offered to ${this.player.name} here.`);
    return usage;
  }

  #sees(message: Message): boolean {
    return message.channel.id === this.channel.id && (!message.private || message.player.id === this.id);
  }

  #current({ id }: Pick<Message, 'id'>): Message {
    const message = this.#discord.messages.find(id);
    allow(message, 'That message was deleted.');
    allow(this.#sees(message), `${this.player.name} cannot see that message here.`);
    return message;
  }

  #command(usage: Usage, values: Values, focused?: string): Promise<Outcome> {
    return this.#send({
      kind: focused ? 'autocomplete' : 'command',
      command: usage.name,
      data: commandData(usage, values, { channel: this.channel, files: this.#discord.files }, focused),
      focusedType: usage.options.find((option) => option.name === focused)?.type,
    });
  }

  #component(source: Message, customId: string, values?: string[]): Promise<Outcome> {
    const data = { component_type: values ? 3 : 2, custom_id: customId, values };
    return this.#send({ kind: 'component', source, data });
  }

  async #send(action: Omit<Action, 'player' | 'channel'>): Promise<Outcome> {
    const { channels, interactions } = this.#discord;
    // Actors may hold one channel with different traits, and the one who acts decides.
    channels.add(this.channel);
    const channel = channels.find(this.channel.id);
    allow(channel, 'That channel was deleted.');
    return interactions.send({ ...action, player: this.player, channel, timing: this.#timing });
  }
}
