import { keepHistory } from './history.js';
import type { Handler } from './http.js';
import { PageServer } from './page/server.js';
import { type StandIn, type StandInOptions, startStandIn } from './stand-in.js';

export interface Playground extends Pick<StandIn, 'apiUrl' | 'token' | 'close'> {
  /** The page's address, with no slash at the end. */
  url: string;
  discord: StandIn;
  /** Hands every request whose path starts with the prefix to the handler, path unchanged. */
  mount(prefix: string, handler: Handler): void;
}

export interface PlaygroundOptions extends Pick<StandInOptions, 'port' | 'now' | 'checkPayload' | 'onBreach'> {
  /** The file in which messages outlast a restart. */
  history?: string;
}

/** The stand-in for Discord and its page, on one port. */
export async function startPlayground({ history, ...options }: PlaygroundOptions = {}): Promise<Playground> {
  const mounts = new Map<string, Handler>();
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
      const [, mounted] = [...mounts].find(([prefix]) => request.url?.startsWith(prefix)) ?? [];
      return mounted ? mounted(request, response) : page.serve(request, response);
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
    mount: (prefix, it) => void mounts.set(prefix, it),
  };
}
