/** Something that Discord's client would not let a player do, so it never reaches the bot. */
export class InputError extends Error {
  override readonly name = 'InputError';
}

/** Refuses the player's input unless the condition holds. */
export function allow(condition: unknown, otherwise: string): asserts condition {
  if (!condition) throw new InputError(otherwise);
}
