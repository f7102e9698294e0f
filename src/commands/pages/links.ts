// Private links to pages. A link is a table that keeps the hash of its token, so it expires and is erased as tables are.
import { createHash, randomBytes } from 'node:crypto';
import type { Table } from '../../games/table.js';
import { type Place, shardOf } from '../../tables/place.js';
import type { Mode } from '../game.js';
import type { Grant, Site } from '../page.js';
import type { Services } from '../services.js';

const SECRET_BYTES = 24;
const TOKEN = /^([gc]\d{1,20})\.(u?\d{1,20})\.[\w-]{32}$/;

/** A link that has been presented and found. */
export interface FoundLink<Link> {
  /** Of the link's room. */
  readonly place: Place;
  readonly link: Link;
  /** The hash of the token. */
  readonly via: string;
}

/** 192 random bits. */
export function newSecret(): string {
  return randomBytes(SECRET_BYTES).toString('base64url');
}

/** What is stored in a secret's place. */
export function hashOf(secret: string): string {
  return createHash('sha256').update(secret).digest('base64url');
}

/**
 * A link to a page, and the hash to keep in the room at `place`. The token names that room, so it needs no index. It
 * is the address's fragment, which a browser sends neither in a request nor as a referrer.
 */
export function newLink(site: Site, page: string, { scope, channel }: Place): Grant & { readonly hash: string } {
  const token = `${scope}.${channel}.${newSecret()}`;
  const path = `${page}/${shardOf(scope, site.shards)}/#${token}`;
  return { path, address: `${site.publicUrl}/${path}`, hash: hashOf(token) };
}

/** The link that `pick` finds in a token's room. It takes no lock, and a token is good only under its own shard's path. */
export async function findLink<Seated extends Table, Link>(
  { tables, site }: Services,
  mode: Mode<Seated>,
  { token, shard }: { readonly token: string; readonly shard: number },
  pick: (tables: readonly Seated[], hash: string) => Link | undefined,
): Promise<FoundLink<Link> | undefined> {
  const [, scope, channel] = TOKEN.exec(token) ?? [];
  if (!scope || !channel || shardOf(scope, site?.shards ?? 1) !== shard) return undefined;
  const place = { scope, channel };
  const via = hashOf(token);
  const link = pick((await tables.of(mode).at(place).peek()).tables, via);
  return link && { place, link, via };
}
