import { statSync } from 'node:fs';
import { z } from 'zod';
import { readEnvFile } from './env-file.js';
import { LOG_LEVELS, type LogLevel } from './log.js';
import { OperatorError } from './operator-error.js';

export interface Settings {
  readonly token: string | undefined;
  /** With `publicUrl`, it turns the Activity on. */
  readonly clientSecret: string | undefined;
  readonly guildId: string | undefined;
  /** Ends in `/api`. */
  readonly apiUrl: string;
  readonly storeUrl: string;
  readonly storeKey: string | undefined;
  /** The key of the backup that `parlor restore` reads, if that is not `storeKey`. */
  readonly oldStoreKey: string | undefined;
  readonly shards: number | 'auto';
  /** Both ends count. With none, this host runs every shard. */
  readonly shardRange: { readonly first: number; readonly last: number } | undefined;
  /** With none, the playground and the games' pages take `DEFAULT_PORT`, and a bot without pages opens no port. */
  readonly port: number | undefined;
  /** Where `port` listens. */
  readonly host: string | undefined;
  /** Has no slash at its end. */
  readonly publicUrl: string | undefined;
  readonly metricsPort: number | undefined;
  readonly metricsHost: string;
  readonly logLevel: LogLevel;
  /** Built-in names, packages or paths. With none, the built-in games. */
  readonly games: readonly string[] | undefined;
}

export type Environment = Readonly<Record<string, string | undefined>>;

export const DEFAULT_STORE_URL = 'sqlite://data/parlor.sqlite';
export const DEFAULT_PORT = 3000;

const NAMES = [
  'DISCORD_TOKEN',
  'DISCORD_CLIENT_SECRET',
  'DISCORD_GUILD_ID',
  'DISCORD_API_URL',
  'STORE_URL',
  'STORE_KEY',
  'OLD_STORE_KEY',
  'PARLOR_GAMES',
  'PARLOR_SHARDS',
  'PARLOR_SHARD_RANGE',
  'PORT',
  'LIVE_HOST',
  'PUBLIC_URL',
  'METRICS_PORT',
  'METRICS_HOST',
  'LOG_LEVEL',
] as const;
type Name = (typeof NAMES)[number];

const text = z.string();
const lowerCase = text.toLowerCase();
const wholeNumber = (min: number, max: number): z.ZodType<number, string> =>
  text.regex(/^\d+$/).transform(Number).pipe(z.number().min(min).max(max));
const port = wholeNumber(0, 65_535);
const host = z.union([z.ipv4(), z.ipv6(), z.hostname()]);
const secret = text.regex(/^[!-~]+$/);
const token = text.transform((value) => value.replace(/^Bot\s+/i, '')).pipe(secret);
const webAddress = z
  .url({ protocol: /^https?$/ })
  .regex(/^https?:\/\/[^?#@\s]+$/i)
  .transform((url) => new URL(url).href.replace(/\/+$/, ''));
const storeUrl = z.union([
  text.regex(/^sqlite:\/\/./),
  text.regex(/^(rediss?|postgres(ql)?):\/\//).refine((url) => URL.canParse(url.replace('@/', '@localhost/'))),
]);
/** U+FFFD shows that a key was not saved as UTF-8. It would become another key once its file was put right. */
const passphrase = text.refine((value) => !value.includes('\uFFFD'));
const gameList = text.transform((list) =>
  list
    .split(/[,;\n]/)
    .map(unquote)
    .filter(Boolean),
);
const shardRange = text
  .regex(/^\d+(\s*[-–]\s*\d+)?$/)
  .transform((range) => range.split(/[-–]/).map(Number))
  .transform(([first = 0, last = first]) => ({ first, last }))
  .refine(({ first, last }) => first <= last);

/** The environment wins over `.env` in the working folder, and a blank value is no value. */
export function loadSettings(environment: Environment = process.env, envFile = '.env'): Settings {
  return parseSettings({ ...readEnvFile(envFile, NAMES), ...environment });
}

/** For `parlor replay`, which a fault in any other setting must not stop. */
export function loadGameList(environment: Environment = process.env, envFile = '.env'): Settings['games'] {
  const file = statSync(envFile, { throwIfNoEntry: false })?.isFile() ? readEnvFile(envFile, ['PARLOR_GAMES']) : {};
  return parseSettings({ PARLOR_GAMES: environment.PARLOR_GAMES ?? file.PARLOR_GAMES }).games;
}

export function parseSettings(environment: Environment): Settings {
  // A message never repeats the value: a secret may have been pasted on the wrong line.
  function read<Value>(name: Name, schema: z.ZodType<Value>, expected: string): Value | undefined {
    const value = unquote(environment[name] ?? '');
    if (value === '') return undefined;
    const parsed = schema.safeParse(value);
    if (!parsed.success) throw new OperatorError(`${name} must be ${expected}.`);
    return parsed.data;
  }

  const settings: Settings = {
    token: read('DISCORD_TOKEN', token, 'the token from the Bot page of the developer portal, with no spaces'),
    clientSecret: read(
      'DISCORD_CLIENT_SECRET',
      secret,
      'the secret from the OAuth2 page of the developer portal, with no spaces',
    ),
    guildId: read('DISCORD_GUILD_ID', text.regex(/^\d{1,20}$/), "a server's id, which is all digits"),
    apiUrl:
      read('DISCORD_API_URL', webAddress.pipe(text.endsWith('/api')), 'an http(s) address that ends in /api') ??
      'https://discord.com/api',
    storeUrl:
      read(
        'STORE_URL',
        storeUrl,
        'sqlite://PATH, redis://… or postgres://…, with any special characters of a password percent-encoded',
      ) ?? DEFAULT_STORE_URL,
    storeKey: read('STORE_KEY', passphrase, 'saved as UTF-8'),
    oldStoreKey: read('OLD_STORE_KEY', passphrase, 'saved as UTF-8'),
    shards:
      read('PARLOR_SHARDS', lowerCase.pipe(z.literal('auto')).or(wholeNumber(1, 4096)), 'auto or from 1 to 4096') ?? 1,
    shardRange: read('PARLOR_SHARD_RANGE', shardRange, 'a shard or a rising range of shards, such as 2 or 0-3'),
    port: read('PORT', port, 'a port number, up to 65535'),
    host: read('LIVE_HOST', host, 'an address of this machine, such as 127.0.0.1'),
    publicUrl: read('PUBLIC_URL', webAddress, 'an address such as https://games.example.com, with no ?, # or @'),
    metricsPort: read('METRICS_PORT', port, 'a port number, up to 65535'),
    metricsHost: read('METRICS_HOST', host, 'an address of this machine, such as 0.0.0.0') ?? '127.0.0.1',
    logLevel: read('LOG_LEVEL', lowerCase.pipe(z.enum(LOG_LEVELS)), `one of ${LOG_LEVELS.join(', ')}`) ?? 'info',
    games: read('PARLOR_GAMES', gameList, 'built-in names, packages or paths, with commas between them'),
  };
  checkShardRange(settings);
  return settings;
}

/** `docker run --env-file` and Windows' `set` keep quotes, and word processors curl them. */
function unquote(value: string): string {
  const trimmed = value.trim();
  return (/^(?:".*"|'.*'|“.*”|‘.*’)$/.test(trimmed) ? trimmed.slice(1, -1) : trimmed).trim();
}

function checkShardRange({ shards, shardRange, storeUrl }: Settings): void {
  if (!shardRange) return;
  if (shards === 'auto') {
    throw new OperatorError('PARLOR_SHARD_RANGE needs a number in PARLOR_SHARDS, so that all hosts agree on it.');
  }
  if (shardRange.last >= shards) {
    throw new OperatorError(`PARLOR_SHARD_RANGE must lie within 0-${shards - 1}, as PARLOR_SHARDS is ${shards}.`);
  }
  if (storeUrl.startsWith('sqlite:') && shardRange.last - shardRange.first + 1 < shards) {
    throw new OperatorError(
      'PARLOR_SHARD_RANGE needs a store that hosts can share: set STORE_URL to redis://… or postgres://….',
    );
  }
}
