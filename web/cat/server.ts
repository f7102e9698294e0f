import { words } from '../../src/games/cat/words.js';
import { isRefusal, type Refusal, refuse } from '../../src/games/refusal.js';
import { setLanguage } from './panels.js';

/** The right to play one course and have it counted. */
export interface Issued {
  readonly ticket: string;
  readonly seed: number;
  readonly best: number;
}

/** A run as it is sent in, with the link that it was played through. */
export interface SentRun {
  readonly link: string;
  readonly ticket: string;
  readonly jumps: readonly number[];
  readonly ticks: number;
}

export interface Counted {
  readonly score: number;
  /** The player's best before this run, and now. */
  readonly bestBefore: number;
  readonly best: number;
}

export interface Reply<Answer> {
  readonly answer: Answer | Refusal;
  /** Asking again would change nothing. */
  readonly isFinal: boolean;
}

/** As it was on loading: a new link that is opened in this tab changes the address before the last run is sent. */
export const LINK = location.href;
export const RETRY_DELAYS_MS = [1000, 3000, 8000];
const TIMEOUT_MS = 10_000;
/** Misdirected Request and Too Many Requests. */
const RETRIED_STATUSES = [421, 429];
const NO_REPLY = { answer: refuse('unreachable', words.page.unreachable), isFinal: false };

/** Tries again while the bot is away or busy, as it is for a moment when it restarts. */
export async function requestRun(delays: readonly number[] = RETRY_DELAYS_MS): Promise<Issued | Refusal> {
  const { answer, isFinal } = await post<Issued>(LINK, 'runs', {});
  if (isFinal || delays.length === 0) return answer;
  await new Promise((resolve) => setTimeout(resolve, delays[0]));
  return requestRun(delays.slice(1));
}

/** Asks only once, since the run is not needed yet. */
export function requestSpareRun(): Promise<Issued | Refusal> {
  return requestRun([]);
}

/** The server works out the score itself. However often a run is sent, it counts once and gets the same answer. */
export function submitRun({ link, ticket, jumps, ticks }: SentRun): Promise<Reply<Counted>> {
  return post(link, 'scores', { ticket, jumps, ticks });
}

async function post<Answer extends object>(link: string, path: string, body: object): Promise<Reply<Answer>> {
  try {
    const response = await fetch(new URL(path, link), {
      method: 'POST',
      // The link's secret is its fragment, which a browser sends nowhere by itself, so no proxy logs it.
      headers: { authorization: `Bearer ${new URL(link).hash.slice(1)}`, 'content-type': 'application/json' },
      body: JSON.stringify(body),
      keepalive: true,
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    const { status } = response;
    const answer: Answer | Refusal = await response.json();
    const language = response.headers.get('content-language');
    // A kept run may be from another player's link.
    if (language && link === LINK) await setLanguage(language);
    if (isRefusal(answer)) return { answer, isFinal: status < 500 && !RETRIED_STATUSES.includes(status) };
    // What a proxy says in the bot's place is neither a yes nor a no.
    return response.ok && 'best' in answer ? { answer, isFinal: true } : NO_REPLY;
  } catch {
    return NO_REPLY;
  }
}
