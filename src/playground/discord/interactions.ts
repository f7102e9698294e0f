import { LRUCache } from 'lru-cache';
import { SECOND } from '../../clock.js';
import type { Activities } from './activities.js';
import type { Gateway, Session } from './gateway.js';
import { type Action, INTERACTION, Interaction, type Timing } from './interaction.js';
import type { Messages } from './messages.js';
import type { Outcome } from './outcome.js';
import { messageJson, placeJson } from './wire.js';

const ANSWER_LIMIT = 3 * SECOND;
/** How long a player waits for the rest of an answer that was put off. */
const LONGEST_WAIT = 30 * SECOND;
/** A type 6 may be the whole answer. One that came promptly is taken for that after this long. */
const QUIET = 2 * SECOND;

interface Wait {
  session: Session;
  startedAt: number;
  timer: NodeJS.Timeout;
  resolve(outcome: Outcome): void;
}

interface Parts {
  gateway: Gateway;
  messages: Messages;
  activities: Activities;
  now(): number;
  onBreach(breach: string): void;
}

/** Sends interactions to the bot, keeps their tokens, and waits for their answers. */
export class Interactions {
  readonly #parts: Parts;
  readonly #byToken = new LRUCache<string, Interaction>({ max: 5000 });
  readonly #waits = new Map<Interaction, Wait>();
  #skipped = 0;
  #lastMadeAt = Date.now();

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  find(token: string): Interaction | undefined {
    return this.#byToken.get(token);
  }

  async send(action: Action): Promise<Outcome> {
    const { gateway, messages } = this.#parts;
    const interaction = new Interaction(action, this.#parts, this.#madeAt(action.timing));
    const session = gateway.sessionFor(action.channel.server);
    if (!session) return Object.assign(interaction.outcome, { failure: 'The bot is offline.' });
    interaction.excused = !session.socket;
    this.#byToken.set(interaction.token, interaction);
    gateway.dispatch(session, 'INTERACTION_CREATE', {
      ...placeJson(action.player, action.channel),
      id: interaction.id,
      token: interaction.token,
      type: INTERACTION[action.kind],
      data: action.data,
      message: action.source && messageJson(messages.find(action.source.id) ?? action.source),
    });
    return new Promise((resolve) => {
      const timer = this.#timer(interaction, ANSWER_LIMIT);
      this.#waits.set(interaction, { session, startedAt: performance.now(), timer, resolve });
    });
  }

  /** Called after each call that used the interaction's token. */
  review(interaction: Interaction): void {
    const wait = this.#waits.get(interaction);
    if (!wait || interaction.state === 'new') return;
    if (interaction.state === 'answered' || interaction.state === 'expired') this.#finish(interaction);
    else {
      const wasPrompt = performance.now() - wait.startedAt < SECOND;
      this.#extend(interaction, wait, interaction.state === 'quiet' && wasPrompt ? QUIET : LONGEST_WAIT);
    }
  }

  /** A bot that lost its connection may have been killed, and is not blamed for what it left unanswered. */
  excuse(session: Session): void {
    for (const [interaction, wait] of this.#waits) {
      if (wait.session !== session) continue;
      interaction.excused = true;
      if (interaction.state !== 'new') this.#extend(interaction, wait, ANSWER_LIMIT);
    }
  }

  close(): void {
    for (const interaction of this.#waits.keys()) {
      interaction.excused = true;
      this.#giveUp(interaction);
    }
  }

  #madeAt(timing: Timing | undefined): number {
    if (!timing) this.#skipped += SECOND;
    if (timing && 'gap' in timing) this.#lastMadeAt += timing.gap;
    else this.#lastMadeAt = Date.now() + this.#skipped - (timing?.age ?? 0);
    return this.#lastMadeAt;
  }

  #extend(interaction: Interaction, wait: Wait, delay: number): void {
    clearTimeout(wait.timer);
    wait.timer = this.#timer(interaction, delay);
  }

  #timer(interaction: Interaction, delay: number): NodeJS.Timeout {
    return setTimeout(() => this.#giveUp(interaction), delay);
  }

  #giveUp(interaction: Interaction): void {
    const { state, excused, action } = interaction;
    if (state === 'new') interaction.state = 'expired';
    if (state === 'thinking') interaction.outcome.failure = 'The bot is still thinking.';
    if (state !== 'quiet' && !excused) {
      const what = action.command ? `/${action.command}` : JSON.stringify(action.data);
      const fault = state === 'new' ? 'was not answered within 3 seconds' : 'was deferred and never answered';
      this.#parts.onBreach(`The ${action.kind} ${what} ${fault}`);
    }
    this.#finish(interaction);
  }

  #finish(interaction: Interaction): void {
    const wait = this.#waits.get(interaction);
    if (interaction.state === 'expired') interaction.outcome.failure = 'The application did not respond.';
    this.#waits.delete(interaction);
    clearTimeout(wait?.timer);
    wait?.resolve(interaction.outcome);
  }
}
