/** Where a game is played. Discord sends all of a scope's interactions to one shard, so each key has one writer. */
export interface Place {
  /** `g<id>` for a server, `c<id>` for a DM or group DM. Standings and settings belong to it. */
  readonly scope: string;
  /** A thread is a channel of its own. */
  readonly channel: string;
}

export function placeOf(guildId: string | null, channelId: string): Place {
  return { scope: guildId ? `g${guildId}` : `c${channelId}`, channel: channelId };
}

/** Where a player's private games are kept, whichever channel of the scope they are played from. */
export function privatePlace(scope: string, userId: string): Place {
  return { scope, channel: `u${userId}` };
}

/** The id of a player's own document in a scope. */
export function privateId(scope: string, userId: string): string {
  return placeId(privatePlace(scope, userId));
}

export function guildOf(scope: string): string | undefined {
  return scope.startsWith('g') ? scope.slice(1) : undefined;
}

/** The shard that Discord sends a scope's interactions to, and so the only one that may write its keys. */
export function shardOf(scope: string, shardCount: number): number {
  const guildId = /^g(\d+)$/.exec(scope)?.[1] ?? 0;
  return Number((BigInt(guildId) >> 22n) % BigInt(shardCount));
}

export function placeId({ scope, channel }: Place): string {
  return `${scope}/${channel}`;
}

/** Every document's id starts with its scope, and then with its channel if it has one. */
export function parsePlace(documentId: string): Place {
  const [scope = '', channel = ''] = documentId.split('/');
  return { scope, channel };
}

/** The address of a channel, or of a message in it. */
export function linkTo({ scope, channel }: Place, messageId?: string): string {
  return `https://discord.com/channels/${guildOf(scope) ?? '@me'}/${channel}${messageId ? `/${messageId}` : ''}`;
}
