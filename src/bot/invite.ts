import { PermissionFlagsBits } from 'discord.js';

const { ViewChannel, SendMessages, SendMessagesInThreads, EmbedLinks, AttachFiles, CreatePublicThreads } =
  PermissionFlagsBits;
/** Play works with none of them. They allow pictures, hosting, and reminders and edits after an interaction's 15 minutes. */
const PERMISSIONS = ViewChannel | SendMessages | SendMessagesInThreads | EmbedLinks | AttachFiles | CreatePublicThreads;

/** The links that add the bot to a server, and to a person's own account. */
export function inviteLinks(applicationId: string): { server: string; user: string } {
  const base = `https://discord.com/oauth2/authorize?client_id=${applicationId}`;
  return {
    server: `${base}&integration_type=0&scope=bot+applications.commands&permissions=${PERMISSIONS}`,
    user: `${base}&integration_type=1&scope=applications.commands`,
  };
}
