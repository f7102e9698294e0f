import { createHash } from 'node:crypto';

/** The bits of Discord's permissions that matter here. */
const PERMISSIONS = {
  manageServer: 1n << 5n,
  viewChannel: 1n << 10n,
  sendMessages: 1n << 11n,
  manageMessages: 1n << 13n,
  embedLinks: 1n << 14n,
  attachFiles: 1n << 15n,
  mentionEveryone: 1n << 17n,
  manageThreads: 1n << 34n,
  createPublicThreads: 1n << 35n,
  sendMessagesInThreads: 1n << 38n,
} as const;
export type Permission = keyof typeof PERMISSIONS;

export interface Player {
  id: string;
  name: string;
  /** In every server. */
  nickname?: string;
  bot: boolean;
  /** The language of their Discord client, such as `pt-BR`. */
  locale: string;
  /** What this player may do in any server. */
  permissions: Permission[];
}

export interface Server {
  id: string;
  name: string;
  /** Without the bot, its commands are there only because players installed it for themselves. */
  hasBot: boolean;
}

export interface Channel {
  id: string;
  name: string;
  kind: 'text' | 'thread' | 'dm' | 'group';
  server?: Server;
  parentId?: string;
  appPermissions: Permission[];
  /** The players lack Use External Apps, so Discord makes every reply private. */
  forcesPrivate?: boolean;
  /** Of a thread. */
  archived?: boolean;
  locked?: boolean;
  /** The bot opened it. */
  isBots?: boolean;
}

const MEMBER: Permission[] = ['viewChannel', 'sendMessages', 'sendMessagesInThreads', 'embedLinks', 'attachFiles'];
const GUEST_APP: Permission[] = ['embedLinks', 'attachFiles', 'mentionEveryone'];

/** Ids follow from names, so a store that outlives the stand-in still knows its players and channels. */
function idFor(name: string): string {
  return String(10n ** 18n + (createHash('sha256').update(name).digest().readBigUInt64BE() % 10n ** 17n));
}

export function player(name: string, traits: Partial<Player> = {}): Player {
  return { id: idFor(`player ${name}`), name, bot: false, locale: 'en-US', permissions: MEMBER, ...traits };
}

export function server(name: string, traits: Partial<Server> = {}): Server {
  return { id: idFor(`server ${name}`), name, hasBot: true, ...traits };
}

export const SERVERS = {
  home: server('Test Server'),
  second: server('Second Server'),
  withoutBot: server('Server without the bot', { hasBot: false }),
};

/** A text channel of the home server, unless the traits say otherwise. */
export function channel(name: string, traits: Partial<Channel> = {}): Channel {
  const { kind = 'text' } = traits;
  const place = kind === 'dm' || kind === 'group' ? undefined : (traits.server ?? SERVERS.home);
  const appPermissions = place?.hasBot ? [...MEMBER, ...GUEST_APP, 'createPublicThreads' as const] : GUEST_APP;
  return { id: idFor(`channel ${place?.id} ${kind} ${name}`), name, kind, server: place, appPermissions, ...traits };
}

function threadOf(parent: Channel, name: string): Channel {
  return channel(name, { kind: 'thread', server: parent.server, parentId: parent.id });
}

/** A player's DM with the bot. */
export function dmOf(owner: Player): Channel {
  return channel(BOT.name, { kind: 'dm', id: idFor(`dm ${owner.id}`) });
}

export function shardOf(place: Server | undefined, shardCount: number): number {
  return place ? Number((BigInt(place.id) >> 22n) % BigInt(shardCount)) : 0;
}

export function serverOnShard(shard: number, shardCount: number): Server {
  for (let attempt = 1; ; attempt++) {
    const candidate = server(`Sharded Server ${attempt}`);
    if (shardOf(candidate, shardCount) === shard % shardCount) return candidate;
  }
}

export function isUserInstall(place: Channel): boolean {
  return place.kind === 'group' || place.server?.hasBot === false;
}

export function permissionBits(permissions: Permission[]): bigint {
  return permissions.reduce((bits, name) => bits | PERMISSIONS[name], 0n);
}

/** The bot under test. Its user and its application share this id. */
export const BOT = player('Parlor', { bot: true });

export const PLAYERS = {
  alice: player('Alice'),
  bob: player('Bob'),
  carol: player('Carol'),
  moderator: player('Moderator', { permissions: [...MEMBER, 'manageMessages'] }),
  admin: player('Admin', { permissions: [...MEMBER, 'manageMessages', 'manageServer'] }),
  otherBot: player('Other Bot', { bot: true }),
};

const general = channel('general');

export const CHANNELS = {
  general,
  games: channel('games'),
  thread: threadOf(general, 'a thread'),
  secondServer: channel('lobby', { server: SERVERS.second }),
  userInstall: channel('elsewhere', { server: SERVERS.withoutBot }),
  dm: dmOf(PLAYERS.alice),
  groupDm: channel('Group DM', { kind: 'group' }),
};
