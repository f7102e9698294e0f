import { inviteLinks } from '../bot/invite.js';
import { OperatorError } from '../operator-error.js';
import type { Settings } from '../settings.js';
import { runBot } from './run.js';

export async function start(settings: Settings): Promise<void> {
  const { token } = settings;
  if (!token) throw new OperatorError('DISCORD_TOKEN is not set. Put it in .env, or try "parlor playground".');
  const { client } = await runBot({ ...settings, token });
  const links = inviteLinks(client.application.id);
  // Standard output is for the log's JSON lines.
  console.error(`Parlor is running as ${client.user.tag}.`);
  console.error(`Invite it to a server:  ${links.server}`);
  console.error(`Add it to your account: ${links.user}`);
  if (settings.publicUrl)
    console.error(`The live cat page is on port ${settings.port}, for ${settings.publicUrl}/cat/.`);
}
