import { DefaultUserAgent, Routes } from 'discord.js';
import { z } from 'zod';
import { MINUTE, SECOND } from '../clock.js';
import type { Services } from '../commands/services.js';
import { words } from '../games/activity-words.js';
import { isRefusal, type Refusal, refuse } from '../games/refusal.js';
import type { Person } from '../games/table.js';
import { type Place, placeOf } from '../tables/place.js';
import { BUSY } from './limits.js';

const TIMEOUT = 5 * SECOND;

const BAD_CODE = refuse('bad-code', words.refusal.badCode);
const BAD_SECRET = refuse('unavailable', words.refusal.badSecret);
const DISCORD_DOWN = refuse('unavailable', words.refusal.discordDown);
export const NOT_PRESENT = refuse('not-present', words.refusal.notPresent);

const grantSchema = z.object({ access_token: z.string(), scope: z.string() });
const userSchema = z.object({
  id: z.string(),
  username: z.string(),
  global_name: z.string().nullish(),
  locale: z.string().default('en-US'),
});
const instanceSchema = z.object({
  users: z.array(z.string()),
  location: z.object({ channel_id: z.string(), guild_id: z.string().nullish() }),
});

export interface Application {
  /** Known once the bot has logged in. */
  readonly id: Promise<string>;
  readonly apiUrl: string;
  readonly token: string;
  readonly clientSecret: string;
}

interface Question<Answer> {
  readonly name: 'code' | 'user' | 'instance';
  readonly path: string;
  readonly authorization?: string;
  readonly form?: Record<string, string>;
  readonly schema: z.ZodType<Answer>;
  /** What it means if Discord knows no such thing. */
  readonly unknown: Refusal;
}

/**
 * Asks Discord who is playing, and where. It is not the bot's REST client, which would repeat a request, queue behind a
 * rate limit, and drop the bot's token at a 401.
 */
export class DiscordIdentity {
  readonly #application: Application;
  readonly #services: Pick<Services, 'clock' | 'log'>;
  /** Discord bans an address that keeps getting 401, 403 or 429, so after one that question is not asked for a while. */
  readonly #pauses = new Map<Question<unknown>['name'], { readonly until: number; readonly why: Refusal }>();

  constructor(application: Application, services: Pick<Services, 'clock' | 'log'>) {
    this.#application = application;
    this.#services = services;
  }

  /** The access token is used once, and is neither kept nor given to the page. */
  async userOf(code: string): Promise<(Person & { readonly locale: string }) | Refusal> {
    const { id, clientSecret } = this.#application;
    const form = { client_id: await id, client_secret: clientSecret, grant_type: 'authorization_code', code };
    const path = Routes.oauth2TokenExchange();
    const grant = await this.#ask({ name: 'code', path, form, schema: grantSchema, unknown: BAD_CODE });
    if (isRefusal(grant)) return grant;
    if (!grant.scope.split(' ').includes('identify')) return BAD_CODE;
    const authorization = `Bearer ${grant.access_token}`;
    const user = await this.#ask({
      name: 'user',
      path: '/users/@me',
      authorization,
      schema: userSchema,
      unknown: BAD_CODE,
    });
    return isRefusal(user) ? user : { id: user.id, name: user.global_name ?? user.username, locale: user.locale };
  }

  /** Where an instance of the Activity is, if this user is in it. */
  async placeOf(instanceId: string, userId: string): Promise<Place | Refusal> {
    const { id, token } = this.#application;
    const instance = await this.#ask({
      name: 'instance',
      path: `/applications/${await id}/activity-instances/${instanceId}`,
      authorization: `Bot ${token}`,
      schema: instanceSchema,
      unknown: NOT_PRESENT,
    });
    if (isRefusal(instance)) return instance;
    const { guild_id = null, channel_id } = instance.location;
    return instance.users.includes(userId) ? placeOf(guild_id, channel_id) : NOT_PRESENT;
  }

  async #ask<Answer>(question: Question<Answer>): Promise<Answer | Refusal> {
    const { name, path, authorization, form, schema } = question;
    const { clock, log } = this.#services;
    const pause = this.#pauses.get(name);
    if (pause && clock.now() < pause.until) return pause.why;
    try {
      const response = await fetch(`${this.#application.apiUrl}/v10${path}`, {
        method: form ? 'POST' : 'GET',
        headers: { 'user-agent': DefaultUserAgent, ...(authorization && { authorization }) },
        body: form && new URLSearchParams(form),
        redirect: 'error',
        signal: AbortSignal.timeout(TIMEOUT),
      });
      const text = await response.text();
      return response.ok ? schema.parse(JSON.parse(text)) : this.#refusalOf(response, question);
    } catch (err) {
      log.warn({ err, question: name }, 'Discord did not answer for a sign-in');
      return DISCORD_DOWN;
    }
  }

  #refusalOf({ status, headers }: Response, { name, unknown }: Question<unknown>): Refusal {
    const { clock, log } = this.#services;
    // A user can revoke their own token, which must hold up nobody else.
    if (status === 400 || status === 404 || (name === 'user' && status < 500)) return unknown;
    const isBadSecret = name === 'code' && status === 401;
    if (isBadSecret) log.error('Discord refused DISCORD_CLIENT_SECRET. Copy it from OAuth2 in the developer portal.');
    else log.warn({ status, question: name }, 'Discord refused a request for a sign-in');
    if (status >= 500) return DISCORD_DOWN;
    const why = isBadSecret ? BAD_SECRET : status === 429 ? BUSY : DISCORD_DOWN;
    this.#pauses.set(name, { until: clock.now() + (Number(headers.get('retry-after')) * SECOND || MINUTE), why });
    return why;
  }
}
