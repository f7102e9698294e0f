// The stand-in's players, messages and interactions, as the JSON that Discord sends.
import { BOT, type Channel, isUserInstall, type Player, permissionBits } from '../world.js';
import { contextOf } from './commands.js';
import { FILE_SIZE_LIMIT, FLAGS } from './message-rules.js';
import { isChannelPost, type Message } from './messages.js';

const CHANNEL_TYPES = { text: 0, dm: 1, group: 3, thread: 11 };
const JOINED_AT = '2020-01-01T00:00:00.000Z';

export function userJson({ id, name, bot }: Player): object {
  const username = bot ? name : `player${id.slice(-6)}`;
  return { id, username, global_name: bot ? null : name, discriminator: '0', avatar: null, bot };
}

export function memberJson(player: Player): object {
  const permissions = String(permissionBits(player.permissions));
  return { nick: player.nickname ?? null, roles: [], joined_at: JOINED_AT, flags: 0, permissions };
}

export function messageJson(message: Message): object {
  const { id, channel, content, embeds, components, editedAt } = message;
  return {
    id,
    channel_id: channel.id,
    author: userJson(BOT),
    ...(isChannelPost(message)
      ? { type: 0 }
      : { type: message.command ? 20 : 19, application_id: BOT.id, webhook_id: BOT.id }),
    content,
    embeds,
    components,
    attachments: message.attachments.map((file) => ({
      id: file.id,
      filename: file.name,
      description: file.alt,
      size: file.bytes.length,
      url: `https://cdn.invalid/attachments/${channel.id}/${file.id}/${file.name}`,
    })),
    flags: message.flags | (message.thinking ? FLAGS.loading : 0),
    timestamp: new Date(message.postedAt).toISOString(),
    edited_timestamp: editedAt === undefined ? null : new Date(editedAt).toISOString(),
  };
}

export function channelJson({ id, name, kind, server, parentId }: Channel): object {
  return { id, name, type: CHANNEL_TYPES[kind], guild_id: server?.id, parent_id: parentId };
}

/** The fields of an interaction that say who acted, and where. */
export function placeJson(player: Player, channel: Channel): object {
  const { id, server } = channel;
  const user = userJson(player);
  return {
    application_id: BOT.id,
    version: 1,
    channel_id: id,
    channel: { ...channelJson(channel), recipients: server ? undefined : [user] },
    ...(server ? { guild_id: server.id, guild_locale: 'en-US', member: { ...memberJson(player), user } } : { user }),
    context: contextOf(channel),
    authorizing_integration_owners: isUserInstall(channel) ? { 1: player.id } : { 0: server?.id ?? '0' },
    app_permissions: String(permissionBits(channel.appPermissions)),
    attachment_size_limit: FILE_SIZE_LIMIT,
    entitlements: [],
    locale: player.locale,
  };
}
