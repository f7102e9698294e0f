import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadSettings, parseSettings } from '../src/settings.js';
import { scratchFolder } from './support/scratch.js';

const CLEAN = 'DISCORD_TOKEN=abc.def\nSTORE_KEY=clé\nPORT=8080\n';

function fromFile(content: string | Buffer, environment = {}) {
  const path = join(scratchFolder(), '.env');
  writeFileSync(path, content);
  return loadSettings(environment, path);
}

test('.env.example names every setting, and shows the true defaults', () => {
  const example = readFileSync('.env.example', 'utf8').replace(/^#(?=[A-Z_]+=)/gm, '');
  const asked: string[] = [];
  const defaults = parseSettings(new Proxy({}, { get: (_environment, name) => void asked.push(name) }));
  expect(example.match(/^[A-Z_]+(?==)/gm).sort()).toEqual(asked.sort());
  expect(fromFile(example)).toEqual(defaults);
  const page = readFileSync('docs/operators/settings.md', 'utf8');
  expect(asked.filter((name) => !page.includes(`\`${name}\``))).toEqual([]);
});

test.each([
  ['a byte-order mark', `\uFEFF${CLEAN}`],
  ['CRLF', CLEAN.replaceAll('\n', '\r\n')],
  ['CR', CLEAN.replaceAll('\n', '\r')],
  ['UTF-16', Buffer.from(`\uFEFF${CLEAN}`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\uFEFF${CLEAN}`, 'utf16le').swap16()],
  ['UTF-16 with no mark', Buffer.from(CLEAN, 'utf16le')],
  ['big-endian UTF-16 with no mark', Buffer.from(CLEAN, 'utf16le').swap16()],
  [
    'a line appended in UTF-16',
    Buffer.concat([Buffer.from('STORE_KEY=clé\n'), Buffer.from('DISCORD_TOKEN=abc.def\r\nPORT=8080\r\n', 'utf16le')]),
  ],
  ['a legacy byte in a comment', Buffer.concat([Buffer.from('# café\n', 'latin1'), Buffer.from(CLEAN)])],
  ['quotes', CLEAN.replace(/=(.*)/g, '="$1"')],
  ['curled quotes', CLEAN.replace(/=(.*)/g, '=“$1”')],
  ['export, spaces and comments', CLEAN.replace(/(.*)=(.*)/g, 'export $1 = $2  # note')],
  ['a "Bot " before the token', CLEAN.replace('abc', 'Bot abc')],
])('a .env with %s reads like a clean one', (_what, content) => {
  expect(fromFile(content)).toMatchObject({ token: 'abc.def', storeKey: 'clé', port: 8080 });
});

test.each([
  ['store_key=hunter2', 'does not set STORE_KEY'],
  ['set STORE_KEY=hunter2', 'does not set STORE_KEY'],
  ['$env:STORE_KEY="hunter2"', 'does not set STORE_KEY'],
  ['STORE_KEY hunter2', 'does not set STORE_KEY'],
  ['"STORE_KEY": "hunter2"', 'does not set STORE_KEY'],
  ['STORE_KEY=a#hunter2', 'has a # in STORE_KEY'],
  ['STORE_KEY=#hunter2', 'has a # in STORE_KEY'],
  ['STORE_URL=redis://me:12#hunter2@db', 'has a # in STORE_URL'],
])('the line %s is refused, not passed over or cut short', (line, slip) => {
  expect(() => fromFile(`PORT=1\r\n${line}`)).toThrow(new RegExp(`^Line 2 of \\S+ ${slip}(?!.*hunter2)`));
});

test("comments, a quoted # and other programs' lines are no slips", () => {
  const lines = ['[bot]', ' # set PORT here', 'COLOR=#fff', 'MY_PORT 1', 'NOTE=see PORT', "STORE_KEY='a#b' # c#"];
  expect(fromFile([...lines, 'PORT= # 1#'].join('\n'))).toMatchObject({ storeKey: 'a#b', port: undefined });
});

test('the environment wins, even when blank, and may keep its quotes', () => {
  expect(fromFile(CLEAN, { PORT: '"9"', DISCORD_TOKEN: '' })).toMatchObject({ port: 9, token: undefined });
});

test('a missing .env is no fault, but an unreadable one is', () => {
  const path = join(scratchFolder(), '.env');
  expect(loadSettings({}, path).token).toBeUndefined();
  mkdirSync(path);
  expect(() => loadSettings({}, path)).toThrow('.env cannot be read');
});

test('a key in a legacy encoding is refused, not misread', () => {
  expect(() => fromFile(Buffer.from(CLEAN, 'latin1'))).toThrow('STORE_KEY must be saved as UTF-8');
  // As Node hands over such a key from the environment.
  const STORE_KEY = String(Buffer.from('clé', 'latin1'));
  expect(() => parseSettings({ STORE_KEY })).toThrow('STORE_KEY must be saved as UTF-8');
});

test.each([
  [{ PUBLIC_URL: 'HTTPS://Games.Example.com/cat/' }, { publicUrl: 'https://games.example.com/cat' }],
  [{ DISCORD_API_URL: 'http://127.0.0.1:9/api/' }, { apiUrl: 'http://127.0.0.1:9/api' }],
  [{ STORE_URL: 'postgres://me@/db?host=/run/postgresql' }, { storeUrl: 'postgres://me@/db?host=/run/postgresql' }],
  [
    { PARLOR_SHARDS: 'Auto', LOG_LEVEL: 'WARN' },
    { shards: 'auto', logLevel: 'warn' },
  ],
  [{ PARLOR_SHARDS: '8', PARLOR_SHARD_RANGE: '2 - 3', STORE_URL: 'redis://db' }, { shardRange: { first: 2, last: 3 } }],
  [{ PARLOR_SHARDS: '8', PARLOR_SHARD_RANGE: '7', STORE_URL: 'rediss://db' }, { shardRange: { first: 7, last: 7 } }],
])('%j is understood', (environment, settings) => {
  expect(parseSettings(environment)).toMatchObject(settings);
});

test.each([
  ['DISCORD_TOKEN', 'hunter2 hunter2'],
  ['DISCORD_CLIENT_SECRET', 'hunter2 hunter2'],
  ['DISCORD_GUILD_ID', '1.2345E+17'],
  ['DISCORD_API_URL', 'https://discord.com/api/v10'],
  ['STORE_URL', 'mysql://me:hunter2@db'],
  ['STORE_URL', 'redis://me:hunter2/x@db'],
  ['STORE_URL', 'sqlite://'],
  ['PARLOR_SHARDS', '0'],
  ['PARLOR_SHARDS', '2.5'],
  ['PARLOR_SHARD_RANGE', '3-1'],
  ['PORT', '65536'],
  ['PORT', 'hunter2'],
  ['PUBLIC_URL', 'games.example.com'],
  ['PUBLIC_URL', 'https://me:hunter2@example.com'],
  ['METRICS_PORT', '-1'],
  ['METRICS_HOST', 'http://hunter2'],
  ['LOG_LEVEL', 'hunter2'],
])('%s=%s is refused in one line that does not repeat it', (name, value) => {
  const message = expect.stringMatching(new RegExp(`^${name} must be (?!.*hunter2).*\\.$`));
  expect(() => parseSettings({ [name]: value })).toThrow(expect.objectContaining({ name: 'OperatorError', message }));
});

test.each([
  [{ PARLOR_SHARDS: 'auto', PARLOR_SHARD_RANGE: '0' }, 'needs a number'],
  [{ PARLOR_SHARDS: '4', PARLOR_SHARD_RANGE: '1-4' }, 'within 0-3'],
  [{ PARLOR_SHARDS: '4', PARLOR_SHARD_RANGE: '0-1' }, 'a store that hosts can share'],
])('%j do not go together', (environment, message) => {
  expect(() => parseSettings(environment)).toThrow(message);
});
