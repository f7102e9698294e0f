import { type APIMessage, type Interaction, type REST, Routes } from 'discord.js';
import { type Clock, MINUTE } from '../clock.js';
import type { Payload } from './payload.js';

/** Discord's 15 minutes, less a margin. */
const TOKEN_LIFE = 14.5 * MINUTE;

/** What an interaction's token can do. It does not hold on to the interaction, as it may be kept for a day. */
export class InteractionToken {
  readonly #rest: REST;
  readonly #path: readonly [applicationId: string, token: string];
  readonly #clock: Clock;
  readonly #expiresAt: number;

  constructor({ client, applicationId, token }: Interaction, clock: Clock) {
    this.#rest = client.rest;
    this.#path = [applicationId, token];
    this.#clock = clock;
    this.#expiresAt = clock.now() + TOKEN_LIFE;
  }

  get isAlive(): boolean {
    return this.#clock.now() < this.#expiresAt;
  }

  async followUp(payload: Payload, rest = this.#rest): Promise<APIMessage> {
    return (await rest.post(Routes.webhook(...this.#path), { ...payload, auth: false })) as APIMessage;
  }

  async edit(target: string, payload: Payload): Promise<APIMessage> {
    return (await this.#rest.patch(Routes.webhookMessage(...this.#path, target), {
      ...payload,
      auth: false,
    })) as APIMessage;
  }

  async delete(target: string): Promise<void> {
    await this.#rest.delete(Routes.webhookMessage(...this.#path, target), { auth: false });
  }
}
