import { words } from '../../src/games/cat/words.js';
import { isRefusal, type Refusal, refuse } from '../../src/games/refusal.js';

/** The right to play one course and have it counted. */
export interface Issued {
  readonly ticket: string;
  readonly seed: number;
  readonly best: number;
}

export interface Counted {
  readonly score: number;
  readonly best: number;
}

const RETRY_DELAYS_MS = [1000, 3000, 8000];
/** Nobody waits on a score, and a good one is worth sitting out a restart or a tunnel: five minutes more. */
const SCORE_RETRY_DELAYS_MS = [...RETRY_DELAYS_MS, ...Array.from({ length: 20 }, () => 15_000)];
const TIMEOUT_MS = 10_000;
const UNREACHABLE = refuse('unreachable', words.page.unreachable);

export function requestRun(): Promise<Issued | Refusal> {
  return post('runs', {}, RETRY_DELAYS_MS);
}

/** Asks only once, since the run is not needed yet. */
export function requestSpareRun(): Promise<Issued | Refusal> {
  return post('runs', {}, []);
}

/** The server works out the score itself, and counts a ticket once however often it is sent. */
export function submitRun(ticket: string, jumps: readonly number[], ticks: number): Promise<Counted | Refusal> {
  return post('scores', { ticket, jumps, ticks }, SCORE_RETRY_DELAYS_MS);
}

/** Tries again while the bot is away or busy, as it is for a moment when it restarts. */
async function post<Answer>(path: string, body: object, delays: readonly number[]): Promise<Answer | Refusal> {
  for (let attempt = 0; ; attempt++) {
    const { answer, final } = await postOnce<Answer>(path, body);
    const delay = delays[attempt];
    if (final || delay === undefined) return answer;
    await new Promise((resolve) => setTimeout(resolve, delay));
  }
}

async function postOnce<Answer>(path: string, body: object): Promise<{ answer: Answer | Refusal; final: boolean }> {
  try {
    const response = await fetch(path, {
      method: 'POST',
      // The link's secret is its fragment, which a browser sends nowhere by itself, so no proxy logs it.
      headers: { authorization: `Bearer ${location.hash.slice(1)}`, 'content-type': 'application/json' },
      body: JSON.stringify(body),
      keepalive: true,
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    const answer: Answer = await response.json();
    return {
      answer: response.ok || isRefusal(answer) ? answer : UNREACHABLE,
      final: response.status < 500 && response.status !== 429,
    };
  } catch {
    return { answer: UNREACHABLE, final: false };
  }
}
