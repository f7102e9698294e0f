import { PermissionFlagsBits as Can, type Interaction } from 'discord.js';
import type { HostPermission } from '../commands/call.js';
import type { Channels } from './channels.js';

/** Play works with none of them. They allow pictures, hosting, and reminders and edits after an interaction's 15 minutes. */
const PERMISSIONS =
  Can.ViewChannel |
  Can.SendMessages |
  Can.SendMessagesInThreads |
  Can.EmbedLinks |
  Can.AttachFiles |
  Can.CreatePublicThreads;

/** The links that add the bot to a server, and to a person's own account. */
export function inviteLinks(applicationId: string): { server: string; user: string } {
  const base = `https://discord.com/oauth2/authorize?client_id=${applicationId}`;
  return {
    server: `${base}&integration_type=0&scope=bot+applications.commands&permissions=${PERMISSIONS}`,
    user: `${base}&integration_type=1&scope=applications.commands`,
  };
}

/** What the bot would need in order to host in an interaction's channel. Nothing, outside a server that it is in. */
export async function lackedPermissions(
  { authorizingIntegrationOwners, appPermissions, guildId, channelId }: Interaction,
  channels: Channels,
): Promise<HostPermission[] | undefined> {
  if (!guildId || !channelId || !authorizingIntegrationOwners.guildId) return undefined;
  const has = (permission: bigint): boolean => appPermissions.has(permission);
  // discord.js does not pass on whether it is a thread, so Discord is asked where that matters.
  const mayMatter = has(Can.ViewChannel) && !has(Can.SendMessages | Can.SendMessagesInThreads);
  const isThread = mayMatter && (await channels.isThread(channelId));
  const needed: [HostPermission, bigint][] = [
    ['viewChannel', Can.ViewChannel],
    isThread ? ['sendMessagesInThreads', Can.SendMessagesInThreads] : ['sendMessages', Can.SendMessages],
    ['embedLinks', Can.EmbedLinks],
    // A thread is of no use to a bot that may not post in it.
    ['createPublicThreads', Can.CreatePublicThreads | Can.SendMessagesInThreads],
  ];
  return needed.filter(([, permission]) => !has(permission)).map(([name]) => name);
}
