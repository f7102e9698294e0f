/** Tells how long ago Discord made an interaction, although this host's clock may be wrong. */
export class Ages {
  /** How far this host's clock seems to be ahead of Discord's. */
  #offset = 0;

  of(createdAt: number): number {
    const lag = Date.now() - createdAt;
    // Nothing arrives before it is made.
    this.#offset = Math.min(this.#offset, lag);
    return lag - this.#offset;
  }

  /** Discord took an answer to an interaction that seemed old. Should this overshoot, the next prompt one mends it. */
  wasInTime(createdAt: number): void {
    this.#offset = Date.now() - createdAt;
  }
}
