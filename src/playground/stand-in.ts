import { randomUUID } from 'node:crypto';
import { createServer, type Server } from 'node:http';
import type { Duplex } from 'node:stream';
import { WebSocketServer } from 'ws';
import { listen, sendJson } from '../http.js';
import { OperatorError } from '../operator-error.js';
import { Activities } from './discord/activities.js';
import { ChannelMessages } from './discord/channel-messages.js';
import { Channels } from './discord/channels.js';
import { Commands } from './discord/commands.js';
import { type Fault, Faults } from './discord/faults.js';
import { Gateway } from './discord/gateway.js';
import { GlobalLimit } from './discord/global-limit.js';
import { Interactions } from './discord/interactions.js';
import { isChannelPost, type Message, Messages } from './discord/messages.js';
import { OAuth } from './discord/oauth.js';
import type { Call } from './discord/outcome.js';
import { PlayerFiles } from './discord/player-files.js';
import { type PayloadCheck, Rest } from './discord/rest.js';
import { routes } from './discord/routes.js';
import { Actor } from './driver/actor.js';
import { type Handler, isLocal, type UpgradeHandler } from './handlers.js';
import { CHANNELS, type Channel, PLAYERS, type Player } from './world.js';

export interface StandInOptions {
  /** Any free port, by default. */
  port?: number;
  /** Dates messages and ages tokens. The 3-second limit and the global limit are always real time. */
  now?: () => number;
  /** Off keeps `calls` empty, for long runs. */
  recordCalls?: boolean;
  /** The number of shards that Discord recommends. */
  shards?: number;
  checkPayload?: PayloadCheck;
  onBreach?(breach: string): void;
  onCall?(call: Call): void;
  /** Serves every path outside the API. */
  serveOther?: Handler;
  /** Takes every WebSocket but the gateway's. */
  upgradeOther?: UpgradeHandler;
}

/** A local Discord for one bot. It outlives the bot's restarts. */
export interface StandIn {
  /** For `DISCORD_API_URL`. */
  apiUrl: string;
  /** For `DISCORD_TOKEN`. */
  token: string;
  /** Each rule of Discord's that the bot broke. */
  breaches: string[];
  calls: Call[];
  /** Counts on when `calls` is off. */
  readonly callCount: number;
  /** How many requests were refused for being over the global limit of 50 a second. */
  readonly overGlobalLimit: number;
  activities: Activities;
  oauth: OAuth;
  channels: Channels;
  commands: Commands;
  messages: Messages;
  gateway: Gateway;
  actor(player?: Player, channel?: Channel): Actor;
  /** What the bot posted with no interaction, in one channel or in all, oldest first. */
  channelPosts(channel?: Channel): Message[];
  /** The message as it is now, unless it was deleted. */
  latest(message: Pick<Message, 'id'>): Message | undefined;
  deleteMessage(message: Pick<Message, 'id'>): void;
  inject(fault: Fault): void;
  clearFaults(): void;
  close(): Promise<void>;
}

export async function startStandIn(options: StandInOptions = {}): Promise<StandIn> {
  const { now = Date.now, recordCalls = true, shards = 1, checkPayload } = options;
  const server = createServer({ keepAliveTimeout: 60_000 });
  const host = await listenLocally(server, options.port ?? 0);
  const gatewayUrl = `ws://${host}/gateway`;
  const token = `stand-in.${randomUUID()}`;
  const breaches: string[] = [];
  const calls: Call[] = [];
  let callCount = 0;

  function onBreach(breach: string): void {
    breaches.push(breach);
    options.onBreach?.(breach);
  }

  function onCall(call: Call): void {
    callCount++;
    if (recordCalls) calls.push(call);
    options.onCall?.(call);
  }

  const commands = new Commands();
  const activities = new Activities(commands);
  const oauth = new OAuth(now);
  const messages = new Messages(now);
  const channels = new Channels(messages);
  const channelMessages = new ChannelMessages(channels, messages, now);
  const files = new PlayerFiles(`http://${host}`);
  const faults = new Faults();
  const globalLimit = new GlobalLimit();
  const gateway = new Gateway({ token, url: gatewayUrl, onBreach, onDisconnect: (it) => interactions.excuse(it) });
  const interactions: Interactions = new Interactions({ gateway, messages, activities, now, onBreach });
  const api = routes({ activities, oauth, commands, channels, channelMessages, gatewayUrl, shards });
  const rest = new Rest({ token, routes: api, interactions, faults, globalLimit, checkPayload, onCall, onBreach });
  const stopServing = serve(server, { rest, gateway, files }, options);

  return {
    apiUrl: `http://${host}/api`,
    token,
    breaches,
    calls,
    get callCount() {
      return callCount;
    },
    get overGlobalLimit() {
      return globalLimit.refused;
    },
    activities,
    oauth,
    channels,
    commands,
    messages,
    gateway,
    actor: (player = PLAYERS.alice, channel = CHANNELS.general) =>
      new Actor({ activities, channels, commands, messages, interactions, files }, player, channel),
    channelPosts: (channel) =>
      messages.all().filter((message) => isChannelPost(message) && (!channel || message.channel.id === channel.id)),
    latest: ({ id }) => messages.find(id),
    deleteMessage: ({ id }) => messages.delete(id),
    inject: (fault) => faults.add(fault),
    clearFaults: () => faults.clear(),
    close() {
      interactions.close();
      return stopServing();
    },
  };
}

/** Resolves to the host and port. */
async function listenLocally(server: Server, port: number): Promise<string> {
  const actualPort = await listen(server, port, '127.0.0.1').catch((cause: NodeJS.ErrnoException) => {
    const why = cause.code === 'EADDRINUSE' ? 'is in use' : 'cannot be opened';
    throw new OperatorError(`Port ${port} ${why}. Set PORT to another.`, { cause });
  });
  return `127.0.0.1:${actualPort}`;
}

/** Returns the function that stops it. */
function serve(
  server: Server,
  { rest, gateway, files }: { rest: Rest; gateway: Gateway; files: PlayerFiles },
  { serveOther, upgradeOther }: StandInOptions,
): () => Promise<void> {
  const sockets = new WebSocketServer({ noServer: true, maxPayload: 4096 });
  const upgraded = new Set<Duplex>();
  server.on('upgrade', (request, socket, head) => {
    upgraded.add(socket.once('close', () => upgraded.delete(socket)));
    if (!isLocal(request)) socket.destroy();
    else if (upgradeOther && !request.url?.startsWith('/gateway')) upgradeOther(request, socket, head);
    else sockets.handleUpgrade(request, socket, head, (accepted) => gateway.accept(accepted));
  });
  server.on('request', async (request, response) => {
    const file = files.find(request.url ?? '');
    try {
      if (!isLocal(request)) sendJson(response, 403, { message: 'Open the playground at 127.0.0.1 or localhost.' });
      else if (request.url?.startsWith('/api/'))
        await rest.serve(request, response, new URL(request.url, 'http://host'));
      else if (file) response.writeHead(200, { 'content-type': 'application/octet-stream' }).end(file);
      else if (serveOther) await serveOther(request, response);
      else sendJson(response, 404, { message: 'Not found.' });
    } catch (error) {
      if (response.headersSent) response.destroy();
      else sendJson(response, 500, { message: String(error) });
    }
  });
  return async () => {
    for (const socket of upgraded) socket.destroy();
    const closed = new Promise((resolve) => server.close(resolve));
    server.closeAllConnections();
    await closed;
  };
}
