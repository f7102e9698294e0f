import { fetchGatewayInfo, waitForDiscord } from '../bot/gateway.js';
import { inviteLinks } from '../bot/permissions.js';
import type { Shards } from '../bot/shards.js';
import { OperatorError } from '../operator-error.js';
import { waitForHandover } from '../service/handover.js';
import { hostServers, openPublicPort } from '../service/http-servers.js';
import type { LifeCycle } from '../service/life-cycle.js';
import { platformOf, wipedDiskWarning } from '../service/platform.js';
import { superviseShards } from '../service/supervisor.js';
import { DEFAULT_PORT, type Settings } from '../settings.js';
import { locationOf, SQLITE } from '../store/trouble.js';
import { type BotSettings, runBot } from './run.js';

export async function start({ token, ...rest }: Settings, life: LifeCycle): Promise<void> {
  if (!token) throw new OperatorError('DISCORD_TOKEN is not set. Put it in .env, or try "parlor playground".');
  const settings = { ...rest, token };
  // Where a host allots one port, the monitor may have been given it.
  const isPortTakenByMonitor = !settings.publicUrl && settings.port !== 0 && settings.port === settings.metricsPort;
  const served = await openPublicPort(isPortTakenByMonitor ? { ...settings, port: undefined } : settings, life);
  const shards = await shardsOfHost(settings, life);
  const isSqlite = settings.storeUrl.startsWith(SQLITE);
  if (!isSqlite && platformOf(process.env)) await waitForHandover(settings, shards, life, served);
  // SQLite has one writer, so there all shards share a process.
  const isOneProcess = shards.first === shards.last || isSqlite;
  const run = isOneProcess ? runBot : superviseShards;
  const { tag, applicationId } = await run(settings, shards, life, hostServers(settings, shards, life, served));
  const links = inviteLinks(applicationId);
  const part = shards.count > 1 ? `, with shards ${shards.first}-${shards.last} of ${shards.count}` : '';
  const greeting = [
    `Parlor is running as ${tag}${part}.`,
    `Its store is ${locationOf(settings.storeUrl)} (${settings.storeKey ? 'encrypted' : 'not encrypted'}).`,
    `Invite it to a server:  ${links.server}`,
    `Add it to your account: ${links.user}`,
    ...(settings.publicUrl
      ? [`The games' pages are on port ${settings.port ?? DEFAULT_PORT}, for ${settings.publicUrl}/.`]
      : []),
    ...warningsAbout(settings).map((warning) => `Warning: ${warning}`),
  ];
  // Standard output is for the log's JSON lines.
  console.error(greeting.join('\n'));
}

function warningsAbout(settings: Settings): string[] {
  const isSecretIdle = settings.clientSecret && !settings.publicUrl;
  return [
    wipedDiskWarning(settings, process.env) ?? [],
    isSecretIdle ? 'DISCORD_CLIENT_SECRET has no effect without PUBLIC_URL, so the Activity is off.' : [],
  ].flat();
}

async function shardsOfHost(settings: BotSettings, { log }: LifeCycle): Promise<Shards> {
  const askDiscord = async (): Promise<number> => (await fetchGatewayInfo(settings)).shards;
  const count = settings.shards === 'auto' ? await waitForDiscord(log, askDiscord) : settings.shards;
  return { count, first: 0, last: count - 1, ...settings.shardRange };
}
