import { randomUUID } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import { MINUTE } from '../../clock.js';
import { BOT, type Player } from '../world.js';
import { demand, OAuthError } from './errors.js';
import { userJson } from './wire.js';

/** The most that OAuth 2 recommends. Discord gives no figure. */
const CODE_LIFE = 10 * MINUTE;
const TOKEN_SECONDS = 604_800;

const exchangeSchema = z.object({
  client_id: z.string(),
  client_secret: z.string(),
  grant_type: z.string(),
  code: z.string(),
});

interface Grant {
  readonly player: Player;
  readonly scopes: readonly string[];
  readonly grantedAt: number;
}

/** The authorization code grant, by which an Activity's server learns who is playing. */
export class OAuth {
  readonly clientSecret = `secret-${randomUUID()}`;
  readonly #now: () => number;
  readonly #codes = new LRUCache<string, Grant>({ max: 5000 });
  readonly #tokens = new LRUCache<string, Grant>({ max: 5000 });

  constructor(now: () => number) {
    this.#now = now;
  }

  /** The code that Discord's client gives the page once the player has agreed. It can be used once. */
  authorize(player: Player, scopes: readonly string[] = ['identify']): string {
    const code = `code-${randomUUID()}`;
    this.#codes.set(code, { player, scopes, grantedAt: this.#now() });
    return code;
  }

  /** The client's id and secret are in the form, or else in a Basic `authorization`. */
  exchange(form: URLSearchParams | undefined, authorization = ''): object {
    demand(form, 'the token route takes only application/x-www-form-urlencoded');
    const [client_id, client_secret] = String(Buffer.from(authorization.replace(/^Basic /, ''), 'base64')).split(':');
    const { data } = exchangeSchema.safeParse({ client_id, client_secret, ...Object.fromEntries(form) });
    if (!data) throw new OAuthError('invalid_request');
    if (data.client_id !== BOT.id || data.client_secret !== this.clientSecret) throw new OAuthError('invalid_client');
    if (data.grant_type !== 'authorization_code') throw new OAuthError('unsupported_grant_type');
    const grant = this.#codes.get(data.code);
    this.#codes.delete(data.code);
    if (!grant || this.#now() - grant.grantedAt >= CODE_LIFE) throw new OAuthError('invalid_grant');
    const access_token = `access-${randomUUID()}`;
    this.#tokens.set(access_token, grant);
    const rest = { expires_in: TOKEN_SECONDS, refresh_token: `refresh-${randomUUID()}`, scope: grant.scopes.join(' ') };
    return { token_type: 'Bearer', access_token, ...rest };
  }

  /** The user that a Bearer `authorization` may identify. */
  userOf(authorization = ''): object | undefined {
    const grant = this.#tokens.get(/^Bearer (.+)$/.exec(authorization)?.[1] ?? '');
    return grant?.scopes.includes('identify') ? { ...userJson(grant.player), locale: grant.player.locale } : undefined;
  }
}
