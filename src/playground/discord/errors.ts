import type { z } from 'zod';

const ERRORS = {
  0: [404, '404: Not Found'],
  10003: [404, 'Unknown Channel'],
  10008: [404, 'Unknown Message'],
  10015: [404, 'Unknown Webhook'],
  10062: [404, 'Unknown interaction'],
  20009: [400, 'Explicit content cannot be sent to the desired recipient(s)'],
  30046: [429, 'Maximum number of edits to messages older than 1 hour reached.'],
  40005: [413, 'Request entity too large'],
  40060: [400, 'Interaction has already been acknowledged.'],
  40094: [400, 'This interaction has hit the maximum number of follow up messages'],
  50001: [403, 'Missing Access'],
  50006: [400, 'Cannot send an empty message'],
  50013: [403, 'Missing Permissions'],
  50024: [400, 'Cannot execute action on this channel type'],
  50027: [401, 'Invalid Webhook Token'],
  50035: [400, 'Invalid Form Body'],
  50045: [400, 'File uploaded exceeds the maximum size'],
  50083: [400, 'Thread is archived'],
  50109: [400, 'The request body contains invalid JSON.'],
  50234: [400, 'This application does not have Activities enabled'],
  50240: [400, "You cannot remove this app's Entry Point command in a bulk update operation."],
  160005: [403, 'Thread is locked'],
  160006: [400, 'Maximum number of active threads reached'],
  200000: [400, 'Message was blocked by automatic moderation'],
  400001: [403, 'Access to file uploads has been limited for this guild'],
} as const;
export type ErrorCode = keyof typeof ERRORS;

/** One of Discord's error responses. `breach` says what the bot did wrong, when it could have known better. */
export class DiscordError extends Error {
  readonly code: ErrorCode;
  readonly status: number;
  readonly breach: string | undefined;

  constructor(code: ErrorCode, breach?: string) {
    super(ERRORS[code][1]);
    this.code = code;
    this.status = ERRORS[code][0];
    this.breach = breach;
  }
}

/** The token route answers as OAuth 2 prescribes, and not with Discord's codes. */
export class OAuthError extends Error {
  readonly status: number;

  constructor(error: 'invalid_request' | 'invalid_client' | 'invalid_grant' | 'unsupported_grant_type') {
    super(error);
    this.status = error === 'invalid_client' ? 401 : 400;
  }
}

export function isErrorCode(code: number): code is ErrorCode {
  return code in ERRORS;
}

/** Refuses the bot's request, and records a breach, unless the condition holds. */
export function demand(condition: unknown, breach: string, code: ErrorCode = 50035): asserts condition {
  if (!condition) throw new DiscordError(code, breach);
}

export function parseBody<Schema extends z.ZodType>(schema: Schema, body: unknown): z.output<Schema> {
  const result = schema.safeParse(body);
  if (result.success) return result.data;
  const faults = result.error.issues.map((issue) => `${issue.path.join('.') || 'body'}: ${issue.message}`);
  throw new DiscordError(50035, faults.join('; '));
}

export function allDifferent(values: unknown[]): boolean {
  return new Set(values).size === values.length;
}
