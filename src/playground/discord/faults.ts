import { DiscordError, type ErrorCode, isErrorCode } from './errors.js';
import type { CallKind } from './outcome.js';

/** Something that goes wrong with the bot's next call. */
export interface Fault {
  /** An HTTP status or one of Discord's codes. `drop` closes the socket unanswered. Without it, the call succeeds. */
  error?: 'drop' | 429 | 500 | 502 | 503 | 504 | ErrorCode;
  /** The call takes effect before it fails. That is the default for 40060 only, which says just that. */
  afterEffect?: boolean;
  /** Milliseconds before the call arrives. */
  delay?: number;
  /** The seconds that a 429 or a 30046 asks the bot to wait. */
  retryAfter?: number;
  /** Only this kind of call. */
  on?: CallKind;
  times?: number;
}

export interface Reply {
  status: number;
  json?: object;
  /** Discord's number for the error. */
  code?: number;
  headers?: Record<string, string>;
}

/** The status of a call that got no reply. */
export const DROPPED = 0;

export class Faults {
  #queue: Fault[] = [];

  add(fault: Fault): void {
    this.#queue.push({ afterEffect: fault.error === 40060, ...fault });
  }

  clear(): void {
    this.#queue = [];
  }

  take(kind: CallKind): Fault | undefined {
    const fault = this.#queue.find(({ on = kind }) => on === kind);
    if (!fault) return undefined;
    fault.times = (fault.times ?? 1) - 1;
    if (fault.times <= 0) this.#queue.splice(this.#queue.indexOf(fault), 1);
    return fault;
  }
}

export function errorReply({ status, code, message }: DiscordError): Reply {
  return { status, code, json: { code, message } };
}

export function rateLimitReply(seconds: number, scope: 'user' | 'global'): Reply {
  const global = scope === 'global';
  return {
    status: 429,
    json: { message: 'You are being rate limited.', retry_after: seconds, global },
    headers: {
      'retry-after': String(seconds),
      'x-ratelimit-scope': scope,
      ...(global && { 'x-ratelimit-global': 'true' }),
    },
  };
}

export function faultReply({ error, retryAfter = 0.05 }: Fault): Reply | undefined {
  if (error === undefined) return undefined;
  if (error === 'drop') return { status: DROPPED };
  if (error === 429) return rateLimitReply(retryAfter, 'user');
  if (!isErrorCode(error)) return { status: error, json: { code: 0, message: `${error}: Server Error` } };
  const reply = errorReply(new DiscordError(error));
  return reply.status === 429 ? { ...rateLimitReply(retryAfter, 'user'), ...reply } : reply;
}
