import { readFile } from 'node:fs/promises';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { extname } from 'node:path';
import { ZodError } from 'zod';
import { readBody, sendJson } from '../../http.js';
import { packagePath } from '../../paths.js';
import { shownIn } from '../discord/localizations.js';
import type { Message } from '../discord/messages.js';
import { usagesOf } from '../driver/command-input.js';
import { allow, InputError } from '../driver/input-error.js';
import type { StandIn } from '../stand-in.js';
import { PageActions } from './actions.js';
import { type PageEvent, requestSchema, type ShownMessage } from './protocol.js';
import { WORLD } from './seats.js';

/** Room for a file that the bot will refuse as too large. */
const ACTION_SIZE_LIMIT = 4 * 1024 * 1024;

const ASSETS = new Map([
  ['/', { file: 'index.html', type: 'text/html; charset=utf-8' }],
  ['/main.js', { file: 'main.js', type: 'text/javascript; charset=utf-8' }],
  ['/main.css', { file: 'main.css', type: 'text/css; charset=utf-8' }],
]);

/** Any other attachment is served as a download, so that no file of the bot's runs as a page. */
const PICTURE_TYPES: Partial<Record<string, string>> = {
  '.png': 'image/png',
  '.jpg': 'image/jpeg',
  '.jpeg': 'image/jpeg',
  '.webp': 'image/webp',
  '.gif': 'image/gif',
};

const HEADERS = {
  'content-security-policy':
    "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  'x-content-type-options': 'nosniff',
  'cross-origin-resource-policy': 'same-origin',
  'cache-control': 'no-cache',
};

function shown({ attachments, ...message }: Message): ShownMessage {
  const files = attachments.map(({ id, name, alt, bytes }) => ({
    name,
    alt,
    size: bytes.length,
    url: `/files/${message.id}/${id}`,
    isPicture: extname(name) in PICTURE_TYPES,
  }));
  return { ...message, files };
}

function eventText(event: PageEvent): string {
  return `data: ${JSON.stringify(event)}\n\n`;
}

/** Serves the page, streams the channels to it, and takes its actions. */
export class PageServer {
  readonly #discord: StandIn;
  readonly #actions: PageActions;
  readonly #streams = new Set<ServerResponse>();

  constructor(discord: StandIn) {
    this.#discord = discord;
    this.#actions = new PageActions(discord);
    for (const channel of WORLD.seats.flatMap((seat) => seat.channels)) discord.channels.add(channel);
    discord.messages.watch((id, message) =>
      this.announce(message ? { type: 'message', message: shown(message) } : { type: 'deleted', id }),
    );
  }

  announce(event: PageEvent): void {
    for (const stream of this.#streams) stream.write(eventText(event));
  }

  async serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { pathname, searchParams } = new URL(`http://host${request.url}`);
    const asset = ASSETS.get(pathname);
    try {
      if (request.method === 'POST' && pathname === '/actions') await this.#act(request, response);
      else if (request.method !== 'GET') sendJson(response, 405, { refusal: 'That method is not allowed here.' });
      else if (pathname === '/events') this.#stream(response);
      else if (pathname === '/commands') {
        const actor = this.#actions.actor(
          searchParams.get('player'),
          searchParams.get('channel'),
          searchParams.get('locale'),
        );
        const offered = this.#discord.commands.offered(actor.player, actor.channel);
        sendJson(response, 200, usagesOf(offered.map((command) => shownIn(actor.player.locale, command))), HEADERS);
      } else if (asset) {
        const bytes = await readFile(packagePath(`dist/web/playground/${asset.file}`));
        response.writeHead(200, { ...HEADERS, 'content-type': asset.type }).end(bytes);
      } else this.#sendFile(pathname, response);
    } catch (error) {
      if (error instanceof InputError) sendJson(response, 400, { refusal: error.message });
      else if (error instanceof ZodError || error instanceof SyntaxError) {
        sendJson(response, 400, { refusal: 'That is not an action.' });
      } else throw error;
    }
  }

  async #act(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const body = await readBody(request, ACTION_SIZE_LIMIT);
    allow(body, 'That is too long to send.');
    const { player, channel, locale, action } = requestSchema.parse(JSON.parse(String(body)));
    sendJson(response, 200, await this.#actions.perform(this.#actions.actor(player, channel, locale), action));
  }

  #stream(response: ServerResponse): void {
    const { messages, breaches } = this.#discord;
    response.writeHead(200, { ...HEADERS, 'content-type': 'text/event-stream' });
    response.write(
      `retry: 1000\n${eventText({ type: 'hello', world: WORLD, messages: messages.all().map(shown), breaches })}`,
    );
    this.#streams.add(response);
    response.on('close', () => this.#streams.delete(response));
  }

  #sendFile(path: string, response: ServerResponse): void {
    const [, messageId = '', fileId] = /^\/files\/(\d+)\/(\d+)$/.exec(path) ?? [];
    const file = this.#discord.messages.find(messageId)?.attachments.find(({ id }) => id === fileId);
    if (file) {
      const type = PICTURE_TYPES[extname(file.name)] ?? 'application/octet-stream';
      response.writeHead(200, { ...HEADERS, 'content-type': type, 'cache-control': 'private, max-age=3600' });
      response.end(file.bytes);
    } else sendJson(response, 404, { refusal: 'There is nothing here.' });
  }
}
