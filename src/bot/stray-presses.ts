import { ComponentType, type Message } from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { ActionInteraction } from './calls.js';

/** Nobody sees a new control and chooses it sooner than this. */
const REACTION_MS = 350;
const MOST_MESSAGES = 500;

/** A message as its last press found it. Times are by Discord's clock. */
interface Sighting {
  readonly at: number;
  /** When each control came. */
  readonly controls: ReadonlyMap<string, number>;
}

const isJustBefore = (earlier: number | undefined, at: number): boolean =>
  earlier !== undefined && earlier <= at && at - earlier < REACTION_MS;

function sight(message: Message, at: number, last: Sighting | undefined): Sighting {
  // Discord does not date every edit. What the last press did not find is no older than that press, though.
  const editedAt = message.editedTimestamp ?? 0;
  const redrawnAt = last ? Math.max(last.at, editedAt <= at ? editedAt : 0) : 0;
  const controls = new Map<string, number>();
  for (const row of message.components) {
    for (const { customId: id } of row.type === ComponentType.ActionRow ? row.components : []) {
      if (id) controls.set(id, last?.controls.get(id) ?? redrawnAt);
    }
  }
  return { at, controls };
}

/** Spots a press that was aimed at whatever stood in its control's place a moment before, such as a double tap. */
export class StrayPresses {
  readonly #sightings = new LRUCache<string, Sighting>({ max: MOST_MESSAGES });
  /** When a player last strayed onto a control. One who taps on without a pause has still not looked. */
  readonly #strays = new LRUCache<string, number>({ max: MOST_MESSAGES });

  isStray({ message, customId, user, createdTimestamp: at }: ActionInteraction): boolean {
    if (!message) return false;
    const sighting = sight(message, at, this.#sightings.get(message.id));
    this.#sightings.set(message.id, sighting);
    const tap = `${message.id}/${user.id}/${customId}`;
    const isStray = [sighting.controls.get(customId), this.#strays.get(tap)].some((time) => isJustBefore(time, at));
    if (isStray) this.#strays.set(tap, at);
    return isStray;
  }
}
