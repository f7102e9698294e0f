import { DiscordAPIError, HTTPError, RateLimitError, RESTJSONErrorCodes } from 'discord.js';
import { SECOND } from '../clock.js';
import { OperatorError } from '../operator-error.js';

const UNAVAILABLE = 503;
/** No connection was made, so nothing was sent. */
const UNCONNECTED = [
  'ECONNREFUSED',
  'ENOTFOUND',
  'EAI_AGAIN',
  'ENETUNREACH',
  'EHOSTUNREACH',
  'UND_ERR_CONNECT_TIMEOUT',
];

/** The network is failing. A bad certificate is not among them, as waiting would not mend it. */
const UNREACHABLE = [
  ...UNCONNECTED,
  'ECONNRESET',
  'EPIPE',
  'ETIMEDOUT',
  'UND_ERR_SOCKET',
  'UND_ERR_HEADERS_TIMEOUT',
  'UND_ERR_BODY_TIMEOUT',
];

/** The code of a network's error, which `fetch` puts in its cause. */
function networkCodeOf(error: unknown): string | undefined {
  if (!(error instanceof Error) || error instanceof DiscordAPIError) return undefined;
  return 'code' in error && typeof error.code === 'string' ? error.code : networkCodeOf(error.cause);
}

/** Discord has answered with a refusal: nothing was done, and trying again would not help. */
export const isRefused = (error: unknown): boolean => error instanceof DiscordAPIError;

const isTimeout = (error: unknown): boolean => error instanceof Error && error.name === 'AbortError';

export const isUnreachable = (error: unknown): boolean =>
  isTimeout(error) || UNREACHABLE.includes(networkCodeOf(error) ?? '');

/** Nothing is at that address, as after a typing mistake. */
export const isWrongAddress = (error: unknown): boolean =>
  ['ECONNREFUSED', 'ENOTFOUND'].includes(networkCodeOf(error) ?? '');

/** The gateway is overloaded, or does not answer. The package `ws` gives these errors no code. */
export const isHandshakeFailure = (error: unknown): boolean =>
  error instanceof Error &&
  /^(Unexpected server response: (429|5\d\d)|Opening handshake has timed out)/.test(error.message);

/** Discord or the way to it has failed. The request may have counted all the same. */
export function isOutage(error: unknown): boolean {
  return error instanceof HTTPError || isTimeout(error) || networkCodeOf(error) !== undefined;
}

/** This try has certainly not counted, and a later one may. */
export function isUntaken(error: unknown): boolean {
  if (error instanceof HTTPError) return error.status === UNAVAILABLE;
  return error instanceof RateLimitError || UNCONNECTED.includes(networkCodeOf(error) ?? '');
}

export function hasCode(error: unknown, ...codes: readonly RESTJSONErrorCodes[]): boolean {
  return error instanceof DiscordAPIError && codes.some((code) => code === error.code);
}

/** The connection closed under a request, which may or may not have arrived. */
export function isConnectionLost(error: unknown): boolean {
  return error instanceof Error && 'code' in error && error.code === 'UND_ERR_SOCKET';
}

export function isFileRefused(error: unknown): boolean {
  return hasCode(
    error,
    RESTJSONErrorCodes.RequestEntityTooLarge,
    RESTJSONErrorCodes.FileUploadedExceedsMaximumSize,
    RESTJSONErrorCodes.ExplicitContentCannotBeSentToTheDesiredRecipient,
    RESTJSONErrorCodes.AccessToFileUploadsHasBeenLimitedForThisGuild,
  );
}

/** For a message of one line. */
export function reasonOf(error: unknown): string {
  if (error instanceof RateLimitError) {
    return `429, too many requests: it asks for a wait of ${Math.ceil(error.retryAfter / SECOND)} s`;
  }
  if (error instanceof HTTPError) return `${error.status} ${error.message}`.trim();
  // A host with several addresses fails once for each.
  if (error instanceof AggregateError) return reasonOf(error.errors[0]);
  if (!(error instanceof Error)) return String(error);
  // `fetch` says only that it failed.
  if (error instanceof TypeError && error.cause) return reasonOf(error.cause);
  return error.message.replace(/\s+/g, ' ') || error.name;
}

/** Discord's fault, not the operator's: the same request should succeed later. */
export class TemporaryError extends OperatorError {
  /** The milliseconds that Discord asked to wait, if it did. */
  readonly wait: number;

  constructor(message: string, error: unknown) {
    super(message);
    this.wait = error instanceof RateLimitError ? error.retryAfter : 0;
  }
}
