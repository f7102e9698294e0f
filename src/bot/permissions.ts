import { PermissionFlagsBits as Can, type Interaction } from 'discord.js';
import type { HostPermission } from '../commands/call.js';
import type { Channels } from './channels.js';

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
