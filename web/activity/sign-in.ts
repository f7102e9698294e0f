import { DiscordSDK } from '@discord/embedded-app-sdk';
import type { Refused, SignedIn, SignIn } from '../../src/activity/protocol.js';
import { words } from '../../src/games/activity-words.js';

const READY_TIMEOUT_MS = 10_000;
const ANSWER_TIMEOUT_MS = 25_000;

/** The SDK greets Discord only once, so it takes a reload to try again. */
export const NO_ANSWER: Refused = { refused: 'no-answer', phrase: words.page.noAnswer };
const DECLINED: Refused = { refused: 'declined', phrase: words.page.declined };
const UNREACHABLE: Refused = { refused: 'unreachable', phrase: words.page.unreachable };
/** Discord's code for a consent that was not given. */
const OAUTH_ERROR = 5000;

const clientId = document.body.dataset.clientId ?? '';

async function greet(): Promise<DiscordSDK> {
  // By default it would copy this page's console to Discord.
  const sdk = new DiscordSDK(clientId, { disableConsoleLogOverride: true });
  await Promise.race([sdk.ready(), new Promise((_, reject) => setTimeout(reject, READY_TIMEOUT_MS))]);
  return sdk;
}

const greeting = greet().catch(() => undefined);

/** Beside this script, which is under the path of the channel's shard. */
async function post<Answer>(name: string, body: object): Promise<Answer | Refused> {
  try {
    const response = await fetch(new URL(name, import.meta.url), {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(ANSWER_TIMEOUT_MS),
    });
    const answer = await response.json();
    // What a proxy says in the bot's place has no phrase.
    return response.ok || answer.phrase ? answer : UNREACHABLE;
  } catch {
    return UNREACHABLE;
  }
}

/** Each opening is a sign-in of its own, so that there is no session. Discord asks the player only the first time. */
export async function signIn(wanted: SignIn['wanted']): Promise<SignedIn | Refused> {
  const sdk = await greeting;
  if (!sdk) return NO_ANSWER;
  const { commands, instanceId: instance, guildId: guild, channelId: channel } = sdk;
  return commands.authorize({ client_id: clientId, response_type: 'code', prompt: 'none', scope: ['identify'] }).then(
    ({ code }) => post<SignedIn>('sign-in', { code, instance, guild, channel, wanted } satisfies SignIn),
    (error: { code?: unknown }) => (error.code === OAUTH_ERROR ? DECLINED : NO_ANSWER),
  );
}

/** Whether the player has asked for something else since. Discord does not reload an Activity that is open. */
export async function hasLaunchedAgain(player: string): Promise<boolean> {
  const answer = await post<{ isWaiting: boolean }>('launch', { instance: (await greeting)?.instanceId, player });
  return 'isWaiting' in answer && answer.isWaiting;
}
