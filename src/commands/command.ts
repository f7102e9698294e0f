import type { RESTPostAPIChatInputApplicationCommandsJSONBody } from 'discord.js';
import type { Language } from '../games/words.js';
import type { ActionCall, Handled, SlashCall, Typing } from './call.js';

/** The most that Discord takes in a menu, in an option's choices and in autocomplete. */
export const MOST_CHOICES = 25;

export interface Choice {
  readonly name: string;
  readonly value: string | number;
}

export interface SlashRoute {
  /** How a slow answer is deferred. Discord fixes then whether it is public, so name the usual case. */
  readonly visibility: 'public' | 'private';
  run(call: SlashCall): Handled;
  /** It must take no lock. Only the first 25 choices are sent. */
  suggest?(typing: Typing): Promise<readonly Choice[]>;
}

export type Action = (call: ActionCall) => Handled;

/** What answers the interactions that carry one name. */
export interface Handlers {
  readonly name: string;
  /** By subcommand. A command that has none uses its own name. */
  readonly routes: Readonly<Record<string, SlashRoute>>;
  /** Buttons, menus and forms, by the action in their `controlId`. */
  readonly actions?: Readonly<Record<string, Action>>;
}

/** A slash command, and the controls that its messages carry. */
export interface Command extends Handlers {
  definition(t: Language): { toJSON(): RESTPostAPIChatInputApplicationCommandsJSONBody };
}

export const inPublic = (run: SlashRoute['run'], suggest?: SlashRoute['suggest']): SlashRoute => ({
  visibility: 'public',
  run,
  suggest,
});
export const inPrivate = (run: SlashRoute['run'], suggest?: SlashRoute['suggest']): SlashRoute => ({
  visibility: 'private',
  run,
  suggest,
});
