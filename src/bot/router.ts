import {
  type AutocompleteInteraction,
  InteractionResponseType as Callback,
  type ChatInputCommandInteraction,
  type Interaction,
  RESTJSONErrorCodes,
} from 'discord.js';
import type { Clock } from '../clock.js';
import type { Command, Handled, SlashRoute } from '../commands/command.js';
import { isRefusal } from '../games/refusal.js';
import type { Log } from '../log.js';
import { parseControlId } from '../render/controls.js';
import { StoreError, type StoreFault } from '../store/documents.js';
import type { Rebuff } from './admission.js';
import { apologyFor, REBUFFS, UNKNOWN } from './apology.js';
import { Boards } from './boards.js';
import { type ActionInteraction, actionCall, slashCall, typingOf, type Wiring } from './calls.js';
import { hasCode } from './discord-errors.js';
import { Easel } from './easel.js';
import { Responder } from './responder.js';

/** Discord allows 3 seconds, and its clock started before ours. */
const DEFER_AFTER_MS = 1800;
const MOST_CHOICES = 25;

/** What came of an interaction. These are labels of a metric, so they keep their names. */
export type Ending = 'done' | 'refused' | 'failed' | 'unanswered' | Rebuff | `store-${StoreFault}`;

/** How one interaction is handled, and what acknowledges it if the handler has not. */
interface Plan {
  run(): Handled;
  stall(): Promise<void>;
}

/** Names come from the outside, so `constructor` must not be found. */
function lookUp<Value>(record: Readonly<Record<string, Value>> | undefined, name: string): Value | undefined {
  return record && Object.hasOwn(record, name) ? record[name] : undefined;
}

/** Finds each interaction's handler, and sees that the interaction is answered in time whatever the handler does. */
export class Router {
  readonly #commands: ReadonlyMap<string, Command>;
  readonly #clock: Clock;
  readonly #log: Log;
  readonly #boards: Boards;
  readonly #easel: Easel;

  constructor(commands: readonly Command[], clock: Clock, log: Log) {
    this.#commands = new Map(commands.map((command) => [command.definition.name, command]));
    this.#clock = clock;
    this.#log = log;
    this.#boards = new Boards(log);
    this.#easel = new Easel(log);
  }

  /** It never rejects. */
  async handle(interaction: Interaction): Promise<Ending> {
    const responder = new Responder(interaction, this.#clock);
    const plan = this.#plan(interaction, { responder, boards: this.#boards, easel: this.#easel });
    const guard = setTimeout(() => plan.stall().catch(this.#warn), DEFER_AFTER_MS);
    try {
      const { ending, reply } = await this.#run(plan, interaction);
      if (reply && !interaction.isAutocomplete()) await responder.post({ content: reply }, 'private');
      else await plan.stall();
      return ending;
    } catch (err) {
      this.#warn(err);
      return 'unanswered';
    } finally {
      clearTimeout(guard);
    }
  }

  /** Answers at once, without the handler. It never rejects. */
  async turnAway(interaction: Interaction, why: Rebuff): Promise<Ending> {
    const responder = new Responder(interaction, this.#clock);
    const answer = interaction.isAutocomplete()
      ? responder.acknowledge(Callback.ApplicationCommandAutocompleteResult, { choices: [] })
      : responder.post({ content: REBUFFS[why] }, 'private');
    await answer.catch(this.#warn);
    return why;
  }

  /** One of the bot's own command names, whatever the interaction claims. */
  commandOf(interaction: Interaction): string {
    const name = 'customId' in interaction ? parseControlId(interaction.customId).command : interaction.commandName;
    return this.#commands.has(name) ? name : 'unknown';
  }

  readonly #warn = (err: unknown): void => this.#log.warn({ err }, 'An interaction could not be answered');

  /** `reply` is what the caller must still be told in private. */
  async #run(plan: Plan, interaction: Interaction): Promise<{ ending: Ending; reply?: string }> {
    try {
      const outcome = await plan.run();
      return isRefusal(outcome) ? { ending: 'refused', reply: outcome.message } : { ending: 'done' };
    } catch (err) {
      // Discord has given up on it, so no apology would arrive.
      if (hasCode(err, RESTJSONErrorCodes.UnknownInteraction)) throw err;
      const { type, channelId } = interaction;
      this.#log.error({ err, command: this.commandOf(interaction), type, channelId }, 'An interaction failed');
      return { ending: err instanceof StoreError ? `store-${err.fault}` : 'failed', reply: apologyFor(err) };
    }
  }

  #plan(interaction: Interaction, wiring: Wiring): Plan {
    if (interaction.isAutocomplete()) return this.#planSuggestions(interaction, wiring);
    if (interaction.isChatInputCommand()) return this.#planSlash(interaction, wiring);
    if (interaction.isMessageComponent() || interaction.isModalSubmit()) return this.#planAction(interaction, wiring);
    return { run: async () => UNKNOWN, stall: () => wiring.responder.defer('private') };
  }

  #routeOf({ commandName, options }: ChatInputCommandInteraction | AutocompleteInteraction): SlashRoute | undefined {
    return lookUp(this.#commands.get(commandName)?.routes, options.getSubcommand(false) ?? commandName);
  }

  #planSlash(interaction: ChatInputCommandInteraction, wiring: Wiring): Plan {
    const route = this.#routeOf(interaction);
    return {
      run: async () => (route ? route.run(slashCall(interaction, wiring)) : UNKNOWN),
      stall: () => wiring.responder.defer(route?.visibility ?? 'private'),
    };
  }

  #planAction(interaction: ActionInteraction, wiring: Wiring): Plan {
    const { command, action, args } = parseControlId(interaction.customId);
    const handler = lookUp(this.#commands.get(command)?.actions, action);
    const { responder } = wiring;
    return {
      run: async () => (handler ? handler(actionCall(interaction, args, wiring)) : UNKNOWN),
      stall: () =>
        interaction.message ? responder.acknowledge(Callback.DeferredMessageUpdate) : responder.defer('public'),
    };
  }

  #planSuggestions(interaction: AutocompleteInteraction, { responder }: Wiring): Plan {
    const answer = (choices: readonly object[]): Promise<void> =>
      responder.acknowledge(Callback.ApplicationCommandAutocompleteResult, { choices: choices.slice(0, MOST_CHOICES) });
    return {
      run: async () => answer((await this.#routeOf(interaction)?.suggest?.(typingOf(interaction))) ?? []),
      stall: () => answer([]),
    };
  }
}
