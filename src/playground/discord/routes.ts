import { BOT } from '../world.js';
import type { Activities } from './activities.js';
import type { ChannelMessages } from './channel-messages.js';
import type { Channels } from './channels.js';
import type { Commands } from './commands.js';
import { demand } from './errors.js';
import { draftOf, INTERACTION, type Interaction } from './interaction.js';
import { withoutLocalizations } from './localizations.js';
import type { Upload } from './messages.js';
import type { OAuth } from './oauth.js';
import type { CallKind } from './outcome.js';
import { channelJson, messageJson, userJson } from './wire.js';

export interface Request {
  params: Partial<Record<string, string>>;
  query: URLSearchParams;
  body: unknown;
  uploads: Upload[];
  /** In place of `body`, if it came URL-encoded. It holds secrets, so it is not recorded. */
  form?: URLSearchParams;
  authorization: string | undefined;
  /** The one whose token is in the path. */
  interaction: Interaction | undefined;
}

export interface Route {
  method: string;
  path: RegExp;
  kind: CallKind;
  /** Whether it takes this `authorization` in place of the bot's token. Such a call is outside the bot's global limit. */
  admits?(authorization: string | undefined): boolean;
  /** Returns the response's JSON, or nothing for a 204. */
  answer(request: Request): object | undefined;
}

interface Parts {
  activities: Activities;
  oauth: OAuth;
  commands: Commands;
  channels: Channels;
  channelMessages: ChannelMessages;
  gatewayUrl: string;
  shards: number;
}

function route(pattern: string, kind: CallKind, answer: Route['answer']): Route {
  const [method = '', path = ''] = pattern.split(' ');
  return { method, path: new RegExp(`^${path.replace(/:(\w+)/g, '(?<$1>[^/]+)')}$`), kind, answer };
}

function webhook({ interaction }: Request): Interaction {
  demand(interaction, 'no interaction has this token', 10015);
  return interaction;
}

function callback({ interaction, params, query, body, uploads }: Request): object | undefined {
  demand(interaction && interaction.id === params.id, 'no interaction has this id and token', 10062);
  const message = interaction.callback(body, uploads);
  if (query.get('with_response') !== 'true') return undefined;
  const { instance } = interaction.outcome;
  const launched = instance && { type: 12, activity_instance: { id: instance } };
  return {
    interaction: {
      id: interaction.id,
      type: INTERACTION[interaction.action.kind],
      activity_instance_id: instance,
      response_message_id: message?.id,
      response_message_loading: message?.thinking,
      response_message_ephemeral: message?.private,
    },
    resource:
      message && !message.thinking
        ? { type: message === interaction.outcome.updated ? 7 : 4, message: messageJson(message) }
        : launched,
  };
}

function signInRoutes({ activities, oauth }: Parts): Route[] {
  return [
    { ...route('POST /oauth2/token', 'signIn', (it) => oauth.exchange(it.form, it.authorization)), admits: () => true },
    {
      ...route('GET /users/@me', 'read', (it) => oauth.userOf(it.authorization) ?? userJson(BOT)),
      admits: (authorization) => oauth.userOf(authorization) !== undefined,
    },
    route(`GET /applications/${BOT.id}/activity-instances/:id`, 'read', ({ params }) => activities.json(params.id)),
  ];
}

export function routes(parts: Parts): Route[] {
  const { commands, channels, channelMessages, gatewayUrl, shards } = parts;
  const application = { id: BOT.id, name: BOT.name, description: '', icon: null, flags: 0, bot: userJson(BOT) };
  const session_start_limit = { total: 1000, remaining: 1000, reset_after: 0, max_concurrency: 16 };
  const commandsPath = `/applications/${BOT.id}(/guilds/:server)?/commands`;
  const webhookPath = `/webhooks/${BOT.id}/:token`;
  return [
    route('POST /interactions/:id/:token/callback', 'callback', callback),
    route(`POST ${webhookPath}`, 'followUp', (it) => messageJson(webhook(it).followUp(it.body, it.uploads))),
    route(`PATCH ${webhookPath}/messages/:message`, 'edit', (it) =>
      messageJson(webhook(it).edit(it.params.message ?? '', it.body, it.uploads)),
    ),
    route(`GET ${webhookPath}/messages/:message`, 'read', (it) =>
      messageJson(webhook(it).read(it.params.message ?? '')),
    ),
    route(
      `DELETE ${webhookPath}/messages/:message`,
      'delete',
      (it) => void webhook(it).delete(it.params.message ?? ''),
    ),
    route('POST /channels/:channel/messages', 'channelPost', ({ params, body, uploads }) =>
      messageJson(channelMessages.post(params.channel, body, uploads)),
    ),
    route('PATCH /channels/:channel/messages/:message', 'channelEdit', ({ params, body, uploads }) =>
      messageJson(channelMessages.edit(params.channel, params.message, draftOf(body, uploads))),
    ),
    route('GET /channels/:channel', 'read', ({ params }) => channelJson(channels.read(params.channel))),
    route('POST /channels/:channel/threads', 'openThread', ({ params, body }) =>
      channelJson(channels.openThread(params.channel, body)),
    ),
    route(`GET ${commandsPath}`, 'read', ({ params, query }) => {
      const list = commands.list(params.server);
      return query.get('with_localizations') === 'true' ? list : withoutLocalizations(list);
    }),
    route(`POST ${commandsPath}`, 'register', ({ params, body }) => commands.create(body, params.server)),
    route(`PUT ${commandsPath}`, 'register', ({ params, body }) => commands.replace(body, params.server)),
    route('GET /gateway/bot', 'read', () => ({ url: gatewayUrl, shards, session_start_limit })),
    ...signInRoutes(parts),
    route('GET (/oauth2)?/applications/@me', 'read', () => application),
  ];
}
