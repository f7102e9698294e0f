import { createServer } from 'node:http';
import { isIPv6 } from 'node:net';
import { reasonOf } from '../../bot/discord-errors.js';
import { SECOND } from '../../clock.js';
import type { Game } from '../../commands/game.js';
import { listen, sendText } from '../../http.js';
import { PROBE_ANSWER, PROBE_PARAMETER } from '../../service/status.js';
import { DEFAULT_PORT, type Settings } from '../../settings.js';
import { about, type Finding } from './finding.js';

const PROBE_TIMEOUT = 5 * SECOND;
const LOOPBACK_FOR: Readonly<Record<string, string>> = { '0.0.0.0': '127.0.0.1', '::': '::1' };

/** The `PROBE_ANSWER` of the Parlor that answered, or what happened instead. */
type Answer = { readonly mark: string } | { readonly mark?: undefined; readonly instead: string };

/** Checks PORT, and that PUBLIC_URL leads there: to the bot if that is running, or else to a server opened for the purpose. */
export async function* checkAddress(settings: Settings, games: readonly Game[]): AsyncGenerator<Finding> {
  const { port = DEFAULT_PORT, host, publicUrl } = settings;
  if (settings.port === undefined && !publicUrl)
    return yield about('Address').ok('PUBLIC_URL is not set, so no page is served.');
  const { ok, warn, fail } = about('Port');
  const server = createServer((_request, response) => sendText(response, 200, PROBE_ANSWER));
  try {
    const obstacle = await listen(server, port, host).then(
      () => undefined,
      ({ code }: NodeJS.ErrnoException) => String(code),
    );
    const mark = obstacle ? (await probe(`${localAddress(host, port)}/`)).mark : PROBE_ANSWER;
    if (!mark) {
      return yield (publicUrl ? fail : warn)(
        `Parlor cannot listen on port ${port} (${obstacle}). Check PORT and LIVE_HOST.`,
      );
    }
    yield ok(obstacle ? `A running Parlor answers on port ${port}.` : `Port ${port} is free.`);
    if (publicUrl) yield await checkPublicUrl(publicUrl, pathsOf(settings, games), mark, port);
  } finally {
    server.close().closeAllConnections();
  }
}

function localAddress(host: string | undefined, port: number): string {
  const local = LOOPBACK_FOR[host ?? '0.0.0.0'] ?? host ?? '';
  return `http://${isIPv6(local) ? `[${local}]` : local}:${port}`;
}

/** A proxy may pass on only some paths, and may choose the host by the shard in them. */
function pathsOf({ shardRange, clientSecret }: Settings, games: readonly Game[]): string[] {
  const shard = shardRange?.first ?? 0;
  const pages = games.flatMap(({ name, page }) => (page ? `/${name}/${shard}/` : []));
  return [...pages, `/play/${shard}/`, ...(clientSecret && shard === 0 ? ['/'] : [])];
}

async function checkPublicUrl(
  publicUrl: string,
  paths: readonly string[],
  mark: string,
  port: number,
): Promise<Finding> {
  const { ok, warn, fail } = about('Address');
  for (const path of paths) {
    const url = publicUrl + path;
    const answer = await probe(url);
    if (answer.mark === undefined) {
      return fail(
        `${url} does not reach port ${port} (${answer.instead}). Check PUBLIC_URL, its DNS and certificate, and the proxy or firewall.`,
      );
    }
    if (answer.mark !== mark) {
      return warn(
        `${url} reaches a Parlor, but not the port here. That is right only if the bot runs elsewhere, as in another container.`,
      );
    }
  }
  return ok(`${publicUrl} reaches this host.`);
}

async function probe(url: string): Promise<Answer> {
  try {
    const response = await fetch(`${url}?${PROBE_PARAMETER}`, {
      redirect: 'manual',
      signal: AbortSignal.timeout(PROBE_TIMEOUT),
    });
    const text = (await response.text()).trim();
    return /^parlor [\w-]+$/.test(text)
      ? { mark: text }
      : { instead: `something else answers with ${response.status}` };
  } catch (error) {
    return { instead: reasonOf(error) };
  }
}
