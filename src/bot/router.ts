import {
  type AutocompleteInteraction,
  InteractionResponseType as Callback,
  type ChatInputCommandInteraction,
  type Interaction,
  RESTJSONErrorCodes,
} from 'discord.js';
import { launch } from '../commands/activity/launch.js';
import { ANSWERED, type Handled } from '../commands/call.js';
import { type Action, type Handlers, MOST_CHOICES, type SlashRoute } from '../commands/command.js';
import type { Services } from '../commands/services.js';
import { words } from '../games/common-words.js';
import { isRefusal, phraseOf } from '../games/refusal.js';
import { parseControlId } from '../render/controls.js';
import { StoreError, type StoreFault } from '../store/documents.js';
import { apologyFor } from '../tables/store-faults.js';
import type { WhyTurnedAway } from './admission.js';
import type { InteractionAges } from './ages.js';
import { refusalByDiscord, STRAY, UNKNOWN } from './apology.js';
import type { BoardMessages } from './board-messages.js';
import { type ActionInteraction, actionCall, baseCall, type CallParts, slashCall, typingOf } from './calls.js';
import { hasCode } from './discord-errors.js';
import { Responder } from './responder.js';
import { StrayPresses } from './stray-presses.js';

/** Discord allows 3 seconds, and its clock started before ours. */
const DEFER_AFTER_MS = 1800;
/** The age at which an interaction is deferred at the latest. One that arrives older may be dead already. */
const OLD_MS = 2300;

/** What came of an interaction. These are labels of a metric, so they keep their names. */
export type InteractionResult = 'done' | 'refused' | 'failed' | 'unanswered' | WhyTurnedAway | `store-${StoreFault}`;

/** How one interaction is handled, and what acknowledges it if the handler has not. */
interface Plan {
  run(): Handled;
  stall(): Promise<unknown>;
}

/** Names come from the outside, so `constructor` must not be found. */
function lookUp<Value>(record: Readonly<Record<string, Value>> | undefined, name: string): Value | undefined {
  return record && Object.hasOwn(record, name) ? record[name] : undefined;
}

/** Finds each interaction's handler, and sees that the interaction is answered in time whatever the handler does. */
export class Router {
  readonly #services: Services;
  readonly #boards: BoardMessages;
  readonly #ages: InteractionAges;
  readonly #presses = new StrayPresses();
  #commands: ReadonlyMap<string, Handlers>;
  /** Set where another program shares the client or the application. */
  #ownNames: readonly string[] | undefined;

  constructor(commands: readonly Handlers[], services: Services, boards: BoardMessages, ages: InteractionAges) {
    this.#commands = new Map(commands.map((command) => [command.name, command]));
    this.#services = services;
    this.#boards = boards;
    this.#ages = ages;
  }

  answerOnly(names: readonly string[]): void {
    this.#commands = new Map([...this.#commands].filter(([name]) => names.includes(name)));
    this.#ownNames = names;
  }

  /** A bot that is alone takes everything. Either way, a button of a game that has gone gets an answer. */
  takes(interaction: Interaction): boolean {
    if (!this.#ownNames) return true;
    if (interaction.isPrimaryEntryPointCommand()) return this.#services.site?.launches !== undefined;
    if ('customId' in interaction) {
      const { command } = parseControlId(interaction.customId);
      const hasGone = this.#ownNames.includes(command) && !this.#commands.has(command);
      return hasGone || this.#actionOf(interaction.customId) !== undefined;
    }
    return (
      (interaction.isChatInputCommand() || interaction.isAutocomplete()) && this.#commands.has(interaction.commandName)
    );
  }

  /** It never rejects. */
  async handle(interaction: Interaction): Promise<InteractionResult> {
    const responder = new Responder(interaction, this.#services.clock, this.#boards.channels);
    const plan = this.#plan(interaction, { responder, boards: this.#boards, services: this.#services });
    const spare = OLD_MS - this.#ages.of(interaction.createdTimestamp);
    const isOld = spare <= 0 && !interaction.isAutocomplete();
    const patience = spare > 0 ? Math.min(spare, DEFER_AFTER_MS) : DEFER_AFTER_MS;
    const guard = setTimeout(() => plan.stall().catch(this.#warn), patience);
    try {
      if (isOld) {
        // Only Discord knows whether it has given up. If it has, this throws, and nothing is played.
        await plan.stall();
        this.#ages.wasInTime(interaction.createdTimestamp);
      }
      const { result, reply } = await this.#run(plan, interaction);
      if (reply && !interaction.isAutocomplete()) await responder.post({ content: reply }, 'private');
      else await plan.stall();
      return result;
    } catch (err) {
      this.#warn(err);
      return 'unanswered';
    } finally {
      clearTimeout(guard);
    }
  }

  /** Answers at once, without the handler. It never rejects. */
  async turnAway(interaction: Interaction, why: WhyTurnedAway): Promise<InteractionResult> {
    const responder = new Responder(interaction, this.#services.clock, this.#boards.channels);
    const answer = interaction.isAutocomplete()
      ? responder.acknowledge(Callback.ApplicationCommandAutocompleteResult, { choices: [] })
      : responder.post({ content: this.#services.language(interaction.locale)(words.apology[why]) }, 'private');
    await answer.catch(this.#warn);
    return why;
  }

  /** One of the bot's own command names, whatever the interaction claims. */
  commandOf(interaction: Interaction): string {
    const name = 'customId' in interaction ? parseControlId(interaction.customId).command : interaction.commandName;
    return this.#commands.has(name) ? name : 'unknown';
  }

  readonly #warn = (err: unknown): void => this.#services.log.warn({ err }, 'An interaction could not be answered');

  /** `reply` is what the caller must still be told in private. */
  async #run(plan: Plan, interaction: Interaction): Promise<{ result: InteractionResult; reply?: string }> {
    const t = this.#services.language(interaction.locale);
    try {
      const handled = await plan.run();
      return isRefusal(handled) ? { result: 'refused', reply: t(phraseOf(handled)) } : { result: 'done' };
    } catch (err) {
      // Discord has given up on it, so no apology would arrive.
      if (hasCode(err, RESTJSONErrorCodes.UnknownInteraction)) throw err;
      const { type, channelId } = interaction;
      const refusal = refusalByDiscord(err);
      if (refusal) {
        this.#services.log.warn({ err, channelId }, 'Discord refused an answer');
        return { result: 'refused', reply: t(refusal) };
      }
      this.#services.log.error({ err, command: this.commandOf(interaction), type, channelId }, 'An interaction failed');
      return { result: err instanceof StoreError ? `store-${err.fault}` : 'failed', reply: t(apologyFor(err)) };
    }
  }

  #plan(interaction: Interaction, parts: CallParts): Plan {
    if (interaction.isAutocomplete()) return this.#planSuggestions(interaction, parts);
    if (interaction.isChatInputCommand()) return this.#planSlash(interaction, parts);
    if (interaction.isMessageComponent() || interaction.isModalSubmit()) return this.#planAction(interaction, parts);
    return {
      run: async () => (interaction.isPrimaryEntryPointCommand() ? launch(baseCall(interaction, parts)) : UNKNOWN),
      stall: () => parts.responder.defer('private'),
    };
  }

  #routeOf({ commandName, options }: ChatInputCommandInteraction | AutocompleteInteraction): SlashRoute | undefined {
    return lookUp(this.#commands.get(commandName)?.routes, options.getSubcommand(false) ?? commandName);
  }

  #actionOf(customId: string): Action | undefined {
    const { command, action } = parseControlId(customId);
    return lookUp(this.#commands.get(command)?.actions, action);
  }

  #planSlash(interaction: ChatInputCommandInteraction, parts: CallParts): Plan {
    const route = this.#routeOf(interaction);
    return {
      run: async () => (route ? route.run(slashCall(interaction, parts)) : UNKNOWN),
      stall: () => parts.responder.defer(route?.visibility ?? 'private'),
    };
  }

  #planAction(interaction: ActionInteraction, parts: CallParts): Plan {
    const { args } = parseControlId(interaction.customId);
    const handler = this.#actionOf(interaction.customId);
    const { responder } = parts;
    const isStray = this.#presses.isStray(interaction);
    return {
      run: async () => {
        if (!handler) return UNKNOWN;
        return isStray ? STRAY : handler(actionCall(interaction, args, parts));
      },
      stall: () =>
        interaction.message ? responder.acknowledge(Callback.DeferredMessageUpdate) : responder.defer('public'),
    };
  }

  #planSuggestions(interaction: AutocompleteInteraction, { responder, services }: CallParts): Plan {
    const answer = (choices: readonly object[]): Promise<unknown> =>
      responder.acknowledge(Callback.ApplicationCommandAutocompleteResult, { choices: choices.slice(0, MOST_CHOICES) });
    return {
      run: async () => {
        await answer((await this.#routeOf(interaction)?.suggest?.(typingOf(interaction, services))) ?? []);
        return ANSWERED;
      },
      stall: () => answer([]),
    };
  }
}
