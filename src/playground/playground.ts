import type { IncomingMessage } from 'node:http';
import { proxyRequest, proxyUpgrade } from './activity-proxy.js';
import type { Handler, UpgradeHandler } from './handlers.js';
import { keepHistory } from './history.js';
import { PROXY_PATH } from './page/proxy-path.js';
import { PageServer } from './page/server.js';
import { type StandIn, type StandInOptions, startStandIn } from './stand-in.js';

type Mounted = Handler & { readonly upgrade?: UpgradeHandler | undefined };

export interface Playground extends Pick<StandIn, 'apiUrl' | 'token' | 'close'> {
  /** The page's address, with no slash at the end. */
  url: string;
  discord: StandIn;
  /** Hands every request whose path starts with the prefix to the handler, path unchanged, and WebSockets to its `upgrade`. */
  mount(prefix: string, handler: Mounted): void;
  /** Turns Activities on, with the URL mapping from `/` to this address. */
  mapActivity(target: string): void;
}

export interface PlaygroundOptions extends Pick<StandInOptions, 'port' | 'now' | 'checkPayload' | 'onBreach'> {
  /** The file in which messages outlast a restart. */
  history?: string;
}

/** The stand-in for Discord and its page, on one port. */
export async function startPlayground({ history, ...options }: PlaygroundOptions = {}): Promise<Playground> {
  const mounts = new Map<string, Mounted>();
  const mountOf = ({ url }: IncomingMessage) => [...mounts].find(([prefix]) => url?.startsWith(prefix))?.[1];
  const discord = await startStandIn({
    ...options,
    recordCalls: false,
    onBreach(breach) {
      page.announce({ type: 'breach', breach });
      options.onBreach?.(breach);
    },
    onCall({ kind }) {
      if (kind === 'register') page.announce({ type: 'registered' });
    },
    serveOther(request, response) {
      const mounted = mountOf(request);
      return mounted ? mounted(request, response) : page.serve(request, response);
    },
    upgradeOther(request, socket, head) {
      const upgrade = mountOf(request)?.upgrade;
      return upgrade ? upgrade(request, socket, head) : socket.destroy();
    },
  });
  const page: PageServer = new PageServer(discord);
  const saveHistory = history ? keepHistory(discord.messages, history) : undefined;
  for (const { channel } of discord.messages.all()) if (channel.isBots) discord.channels.add(channel);
  const { apiUrl, token } = discord;
  return {
    url: new URL(apiUrl).origin,
    apiUrl,
    token,
    close: () => discord.close().finally(saveHistory),
    discord,
    mount: (prefix, handler) => void mounts.set(prefix, handler),
    mapActivity(target) {
      discord.activities.enable();
      mounts.set(
        PROXY_PATH,
        Object.assign(proxyRequest.bind(null, target), { upgrade: proxyUpgrade.bind(null, target) }),
      );
    },
  };
}
