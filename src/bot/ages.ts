/** Tells how long ago Discord made an interaction, although this host's clock may be wrong. */
export class InteractionAges {
  /** How far this host's clock seems to be ahead of Discord's. */
  #offset = 0;

  of(createdAt: number): number {
    this.hasPassed(createdAt);
    return Date.now() - createdAt - this.#offset;
  }

  /** Discord's clock has reached this time, as nothing arrives before it is made. */
  hasPassed(time: number): void {
    if (Number.isFinite(time)) this.#offset = Math.min(this.#offset, Date.now() - time);
  }

  /** Discord took an answer to an interaction that seemed old. Should this overshoot, its next word mends it. */
  wasInTime(createdAt: number): void {
    this.#offset = Date.now() - createdAt;
  }
}
