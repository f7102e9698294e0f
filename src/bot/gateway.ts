import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  type APIGatewayBotInfo,
  type Client,
  DefaultRestOptions,
  DiscordAPIError,
  DiscordjsErrorCodes,
  Events,
  GatewayCloseCodes,
  HTTPError,
  RateLimitError,
  REST,
  Routes,
  Status,
} from 'discord.js';
import { MINUTE, SECOND } from '../clock.js';
import type { Log } from '../log.js';
import { OperatorError } from '../operator-error.js';
import { isUnreachable, isWrongAddress, reasonOf, TemporaryError } from './discord-errors.js';

export interface Credentials {
  readonly token: string;
  readonly apiUrl: string;
}

/** Discord will not have this bot until the operator changes something. */
export class ShutOutError extends OperatorError {}

const LONGEST_PAUSE = 5 * MINUTE;
const BAD_TOKEN = 'Discord refused DISCORD_TOKEN. Reset it on the Bot page of the developer portal.';
const ADVICE_BY_CLOSE_CODE: Readonly<Record<number, string>> = {
  [GatewayCloseCodes.AuthenticationFailed]: BAD_TOKEN,
  [GatewayCloseCodes.InvalidShard]: 'Check PARLOR_SHARDS and PARLOR_SHARD_RANGE.',
  [GatewayCloseCodes.ShardingRequired]: 'The bot is in too many servers: raise PARLOR_SHARDS, or set it to auto.',
};

function closedForGood(code: number): OperatorError {
  return new ShutOutError(`The gateway closed for good (${code}). ${ADVICE_BY_CLOSE_CODE[code] ?? 'Upgrade Parlor.'}`);
}

export function connectionError(error: unknown, apiUrl: string): OperatorError {
  const isRefused = error instanceof DiscordAPIError && error.status === 401;
  const isInvalid = error instanceof Error && 'code' in error && error.code === DiscordjsErrorCodes.TokenInvalid;
  if (isRefused || isInvalid) return new ShutOutError(BAD_TOKEN);
  const failed = `Could not connect to Discord at ${apiUrl} (${reasonOf(error).replace(/\.$/, '')}).`;
  if (error instanceof RateLimitError) {
    return new TemporaryError(
      `${failed} That is usual where many bots share an address: ask the host for your own.`,
      error,
    );
  }
  if (error instanceof HTTPError) return new TemporaryError(`${failed} The fault is Discord's.`, error);
  if (isWrongAddress(error) && apiUrl !== DefaultRestOptions.api) {
    return new OperatorError(`${failed} Check DISCORD_API_URL.`);
  }
  if (isUnreachable(error)) return new TemporaryError(`${failed} If that lasts, check this host's network.`, error);
  return new OperatorError(failed);
}

/** The pause before a new try at connecting. It doubles with each earlier failure in a row. */
export const reconnectPause = (failures: number): number => Math.min(SECOND * 2 ** failures, LONGEST_PAUSE);

/** Waits out server errors, rate limits and a broken network. To exit and be restarted would only prolong a limit. */
export async function waitForDiscord<Result>(
  log: Log,
  connect: (isRepeat: boolean) => Promise<Result>,
): Promise<Result> {
  for (let failures = 0; ; failures++) {
    try {
      return await connect(failures > 0);
    } catch (error) {
      if (!(error instanceof TemporaryError)) throw error;
      const wait = Math.max(error.wait, reconnectPause(failures));
      log.warn(`${error.message} Parlor tries again in ${Math.ceil(wait / SECOND)} s.`);
      await sleep(wait);
    }
  }
}

/** For requests that need no session. It throws at a long rate limit, which discord.js would wait out in silence. */
export function createRest({ token, apiUrl }: Credentials): REST {
  return new REST({
    api: apiUrl,
    hashSweepInterval: 0,
    handlerSweepInterval: 0,
    rejectOnRateLimit: ({ retryAfter }) => retryAfter > 10 * SECOND,
  }).setToken(token);
}

/** discord.js would ask for the number of shards itself, but not at DISCORD_API_URL. */
export async function fetchGatewayInfo(credentials: Credentials): Promise<APIGatewayBotInfo> {
  try {
    return (await createRest(credentials).get(Routes.gatewayBot())) as APIGatewayBotInfo;
  } catch (error) {
    throw connectionError(error, credentials.apiUrl);
  }
}

export async function logIn(client: Client, { token, apiUrl }: Credentials): Promise<Client<true>> {
  let finalClose: OperatorError | undefined;
  client.once(Events.ShardDisconnect, ({ code }) => {
    finalClose = closedForGood(code);
  });
  try {
    const [[ready]] = await Promise.all([once(client, Events.ClientReady), client.login(token)]);
    return ready;
  } catch (error) {
    throw finalClose ?? connectionError(error, apiUrl);
  }
}

/** discord.js reconnects by itself, except after a few closes, when it would just stay offline. */
export function watchGateway(client: Client, log: Log, onClosedForGood: (error: OperatorError) => void): void {
  client.on(Events.Error, (err) => log.error({ err }, 'The Discord client failed'));
  client.on(Events.ShardError, (err, shard) => log.warn({ err, shard }, 'The gateway failed'));
  client.on(Events.ShardReconnecting, (shard) => {
    if (client.isReady()) log.info({ shard }, 'The gateway dropped');
  });
  client.on(Events.ShardResume, (shard) => log.info({ shard }, 'The gateway resumed'));
  client.on(Events.ShardDisconnect, ({ code }) => onClosedForGood(closedForGood(code)));
}

export function isConnected(client: Client): boolean {
  return client.isReady() && client.ws.shards.every(({ status }) => status === Status.Ready);
}
