import { randomUUID } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import type { Form, Outcome } from '../discord/outcome.js';
import type { Actor } from '../driver/actor.js';
import type { Values } from '../driver/command-input.js';
import { allow } from '../driver/input-error.js';
import type { StandIn } from '../stand-in.js';
import type { PageAction, PageResult, PageValues } from './protocol.js';
import { WORLD } from './seats.js';

const USERS = [WORLD.bot, ...WORLD.seats.map((seat) => seat.player)];

/** Carries out what a player does on the page, through the same driver that tests use. */
export class PageActions {
  readonly #discord: StandIn;
  readonly #forms = new LRUCache<string, Form>({ max: 100 });

  constructor(discord: StandIn) {
    this.#discord = discord;
  }

  actor(playerId: string | null, channelId: string | null, asked?: string | null): Actor {
    const seat = WORLD.seats.find(({ player }) => player.id === playerId);
    const opened = this.#discord.channels.find(channelId ?? '');
    const channel = opened?.isBots ? opened : seat?.channels.find(({ id }) => id === channelId);
    allow(seat && channel, 'There is no such player or channel.');
    const { locale } = WORLD.languages.find((language) => language.locale === asked) ?? seat.player;
    return this.#discord.actor({ ...seat.player, locale }, channel).timed({ age: 0 });
  }

  async perform(actor: Actor, action: PageAction): Promise<PageResult> {
    const { activities, oauth } = this.#discord;
    if (action.kind === 'authorize') return { code: oauth.authorize(actor.player, action.scopes) };
    if (action.kind === 'delete') this.#discord.deleteMessage(action);
    if (action.kind === 'leave') activities.leave(actor.player, actor.channel);
    if (action.kind === 'delete' || action.kind === 'leave') return {};
    const { form, choices, instance, failure } = await this.#interact(actor, action);
    if (!form) return { choices, instance, failure };
    const id = randomUUID();
    this.#forms.set(id, form);
    return { form: { id, custom_id: form.custom_id, title: form.title, components: form.components } };
  }

  #interact(actor: Actor, action: Exclude<PageAction, { kind: 'delete' | 'leave' | 'authorize' }>): Promise<Outcome> {
    switch (action.kind) {
      case 'command':
        return actor.command(action.name, valuesOf(action.values));
      case 'autocomplete':
        return actor.autocomplete(action.name, valuesOf(action.values), action.focused);
      case 'launch':
        return actor.launch();
      case 'press':
        return actor.press(action, action.customId);
      case 'select':
        return actor.select(action, action.choices, action.customId);
      case 'submit':
        allow(this.#forms.has(action.id), 'This form has expired. Close it and open it again.');
        return actor.submit(this.#forms.get(action.id), action.entries);
    }
  }
}

function valuesOf(values: PageValues): Values {
  const entries = Object.entries(values).map(([name, value]) => {
    if (typeof value !== 'object') return [name, value];
    if ('base64' in value) return [name, { name: value.name, bytes: Buffer.from(value.base64, 'base64') }];
    const user = USERS.find(({ id }) => id === value.id);
    allow(user, `${name} must be a user.`);
    return [name, user];
  });
  return Object.fromEntries(entries);
}
