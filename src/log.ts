import { type DestinationStream, destination, type Logger, pino, stdTimeFunctions } from 'pino';

export const LOG_LEVELS = ['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'] as const;
export type LogLevel = (typeof LOG_LEVELS)[number];
export type Log = Logger;

const HIDDEN = '[hidden]';
const MAX_DEPTH = 5;
/** Fields that carry credentials or what players typed. */
const PRIVATE_FIELD = /^(token|(access|refresh)_?token|password|(client_?)?secret|authorization|requestBody)$/i;
export const BOT_TOKEN_SHAPE = /[\w-]{23,28}\.[\w-]{6,7}\.[\w-]{27,}/;

/** Group 1 is kept, and the rest of the match is hidden. */
const CREDENTIALS = [
  /(\/(?:webhooks|interactions)\/\d+\/)[\w.%:-]+/g,
  /(:\/\/[^\s:/@"]*:)[^\s"]+(?=@)/g,
  /((?:password|client_secret)=)[^\s&"\\]+/gi,
  new RegExp(`(\\b)${BOT_TOKEN_SHAPE.source}`, 'g'),
];

/** Hides Discord's tokens and the passwords in URLs. */
export function hideCredentials(text: string): string {
  return CREDENTIALS.reduce((hidden, pattern) => hidden.replace(pattern, `$1${HIDDEN}`), text);
}

/** JSON lines, on standard output unless told otherwise. Log an error as a field: `log.error({ err }, 'What failed')`. */
export function createLog(level: LogLevel, output: DestinationStream = standardOutput()): Log {
  return pino(
    {
      level,
      base: { pid: process.pid },
      timestamp: stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { err: (described: unknown) => described },
      hooks: {
        logMethod(values, write) {
          const safe = values.map((value, index) =>
            sanitize(index === 0 && value instanceof Error ? { err: value } : value, 0),
          );
          Reflect.apply(write, this, safe);
        },
        streamWrite: hideCredentials,
      },
    },
    output,
  );
}

/** Drops the lines that a full disk refuses. Pino's own stream would throw at the caller, and hang on a fatal line. */
function standardOutput(): DestinationStream {
  const open = (): DestinationStream =>
    destination({ sync: true }).on('error', () => {
      stream = open();
    });
  let stream = open();
  return { write: (line) => stream.write(line) };
}

function sanitize(value: unknown, depth: number): unknown {
  if (typeof value !== 'object' || value === null || value instanceof Date) return value;
  if (depth > MAX_DEPTH) return HIDDEN;
  if (Array.isArray(value)) return value.map((item) => sanitize(item, depth + 1));
  const fields = Object.entries(value instanceof Error ? describeError(value) : value);
  return Object.fromEntries(
    fields.map(([name, field]) => [name, PRIVATE_FIELD.test(name) ? HIDDEN : sanitize(field, depth + 1)]),
  );
}

/** Only chosen fields: libraries hang whole requests, rows and rejected values on their errors. */
function describeError(error: Error & { code?: unknown; status?: unknown; fault?: unknown }): object {
  const { name, code, status, fault, cause } = error;
  const quotesInput = error instanceof SyntaxError || name.endsWith('ZodError');
  const frames = error.stack?.split('\n').filter((line) => line.startsWith('    at '));
  return {
    type: name,
    message: quotesInput ? HIDDEN : error.message,
    code,
    status,
    fault,
    stack: frames?.map((frame) => frame.trim()).join('\n'),
    cause: cause instanceof Error ? cause : undefined,
  };
}
