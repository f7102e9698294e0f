import type { IncomingMessage, ServerResponse } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { readBody, sendJson } from '../../http.js';
import { DiscordError, demand, type ErrorCode, OAuthError } from './errors.js';
import { DROPPED, errorReply, type Faults, faultReply, type Reply, rateLimitReply } from './faults.js';
import type { GlobalLimit } from './global-limit.js';
import type { Interaction } from './interaction.js';
import type { Interactions } from './interactions.js';
import { FILE_SIZE_LIMIT } from './message-rules.js';
import type { Call, CallKind } from './outcome.js';
import type { Request, Route } from './routes.js';

/** A further check of what the bot sends. It returns what is wrong, if anything is. */
export type PayloadCheck = (kind: CallKind, body: unknown) => string | undefined;

const REQUEST_SIZE_LIMIT = 11 * FILE_SIZE_LIMIT;
/** What a bot that behaves well can still run into after an injected fault. */
const AFTERMATH: ErrorCode[] = [10008, 10015, 10062, 40060];

interface Parts {
  token: string;
  routes: Route[];
  interactions: Interactions;
  faults: Faults;
  globalLimit: GlobalLimit;
  checkPayload: PayloadCheck | undefined;
  onCall(call: Call): void;
  onBreach(breach: string): void;
}

/** Discord's REST API: finds the route, applies any injected fault, and records the call and any breach. */
export class Rest {
  readonly #parts: Parts;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  async serve(incoming: IncomingMessage, response: ServerResponse, url: URL): Promise<void> {
    const { routes, interactions, globalLimit, onCall } = this.#parts;
    const { method = 'GET' } = incoming;
    const path = url.pathname.replace(/^\/api\/v10/, '').replaceAll('%40', '@');
    const route = routes.find((candidate) => candidate.method === method && candidate.path.test(path));
    const params: Request['params'] = route?.path.exec(path)?.groups ?? {};
    const interaction = interactions.find(params.token ?? '');
    const shownPath = path.replace(/interaction-[\w-]+/, ':token');
    const call: Call = { kind: route?.kind ?? 'read', method, path: shownPath, body: undefined, files: [], status: 0 };
    let reply: Reply = { status: 401, json: { code: 0, message: '401: Unauthorized' } };
    try {
      const { authorization } = incoming.headers;
      const hasOwnCredential = params.token || route?.admits?.(authorization);
      if (hasOwnCredential || authorization === `Bot ${this.#parts.token}`) {
        demand(route, 'the stand-in does not serve this route', 0);
        const payload = await readPayload(incoming);
        Object.assign(call, { body: payload.body, files: payload.uploads.map((file) => file.name) });
        const wait = hasOwnCredential ? 0 : globalLimit.take();
        if (wait > 0) reply = rateLimitReply(wait, 'global');
        else
          reply = await this.#answer(route, {
            ...payload,
            params,
            query: url.searchParams,
            authorization,
            interaction,
          });
      }
    } catch (error) {
      if (error instanceof OAuthError) reply = { status: error.status, json: { error: error.message } };
      else if (error instanceof DiscordError) reply = this.#refuse(error, call, interaction);
      else throw error;
    }
    call.status = reply.status;
    if (reply.code) call.code = reply.code;
    onCall(call);
    interaction?.outcome.calls.push(call);
    if (reply.status === DROPPED) response.destroy();
    else if (reply.json) sendJson(response, reply.status, reply.json, reply.headers);
    else response.writeHead(reply.status).end();
    if (interaction) interactions.review(interaction);
  }

  async #answer(route: Route, request: Request): Promise<Reply> {
    const { interaction, body } = request;
    const fault = this.#parts.faults.take(route.kind);
    if (fault && interaction) interaction.excused = true;
    if (fault?.delay) await sleep(fault.delay);
    const failure = fault && faultReply(fault);
    if (fault?.error === 10062 && interaction?.state === 'new') interaction.state = 'expired';
    if (failure && !fault.afterEffect) return failure;
    const mismatch = body === undefined ? undefined : this.#parts.checkPayload?.(route.kind, body);
    demand(!mismatch, `the payload does not match Discord's schema: ${mismatch}`);
    const json = route.answer(request);
    return failure ?? { status: json ? 200 : 204, json };
  }

  #refuse(error: DiscordError, call: Call, interaction: Interaction | undefined): Reply {
    const excused = interaction?.excused && AFTERMATH.includes(error.code);
    if (error.breach && !excused) this.#parts.onBreach(`${error.code} on ${call.method} ${call.path}: ${error.breach}`);
    return errorReply(error);
  }
}

async function readPayload(incoming: IncomingMessage): Promise<Pick<Request, 'body' | 'uploads' | 'form'>> {
  const bytes = await readBody(incoming, REQUEST_SIZE_LIMIT);
  demand(bytes, 'the request is too large', 40005);
  const type = incoming.headers['content-type'] ?? '';
  if (type.startsWith('application/x-www-form-urlencoded'))
    return { body: undefined, uploads: [], form: new URLSearchParams(String(bytes)) };
  try {
    if (!type.startsWith('multipart/'))
      return { body: bytes.length ? JSON.parse(String(bytes)) : undefined, uploads: [] };
    const form = await new Response(bytes, { headers: { 'content-type': type } }).formData();
    const uploads = [];
    for (const [field, file] of form) {
      if (typeof file === 'string') continue;
      uploads.push({ slot: field.replace(/\D/g, ''), name: file.name, bytes: Buffer.from(await file.arrayBuffer()) });
    }
    return { body: JSON.parse(String(form.get('payload_json') ?? '{}')), uploads };
  } catch {
    throw new DiscordError(50109, 'the body cannot be read');
  }
}
