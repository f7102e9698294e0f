import { ComponentType, InteractionType } from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { ActionInteraction } from './calls.js';

/** Nobody sees a new control and chooses it sooner than this after the press that brought it. */
const REACTION_MS = 350;
const MOST_MESSAGES = 2000;
const MOST_PRESSES = 8;

/** When a press was made, by Discord's clock, and the controls that its message had. */
type Press = { readonly at: number; readonly controls: readonly (string | null)[] };

/** Spots a press that was aimed at whatever stood in its control's place a moment before, such as a double tap. */
export class StrayPresses {
  readonly #recent = new LRUCache<string, readonly Press[]>({ max: MOST_MESSAGES });

  /** A press that is not stray is remembered, as it may change its message. */
  isStray({ message, customId, createdTimestamp: at, type }: ActionInteraction): boolean {
    if (!message) return false;
    const recent = (this.#recent.get(message.id) ?? []).filter((press) => at - press.at < REACTION_MS);
    const isNew = recent.some((press) => press.at <= at && !press.controls.includes(customId));
    if (isNew && type === InteractionType.MessageComponent) return true;
    const controls = message.components.flatMap((row) =>
      row.type === ComponentType.ActionRow ? row.components.map((control) => control.customId) : [],
    );
    this.#recent.set(message.id, [...recent, { at, controls }].slice(-MOST_PRESSES));
    return false;
  }
}
