import { execFileSync } from 'node:child_process';
import { closeSync, existsSync, openSync } from 'node:fs';
import { DiscordAPIError } from 'discord.js';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { recordLog } from './support/log.js';

const BOT_TOKEN = ['M'.repeat(26), 'walrus', 'x'.repeat(38)].join('.');
const apiError = new DiscordAPIError(
  { code: 10062, message: 'Unknown interaction' },
  10062,
  404,
  'POST',
  'https://discord.com/api/v10/interactions/1/walrus/callback',
  { body: { content: 'walrus' } },
);

function thrownBy(work: () => unknown) {
  try {
    return work();
  } catch (error) {
    return error;
  }
}

test('a line is JSON with a level, a time, the fields, and what an error says', () => {
  const { log, entries } = recordLog();
  log.child({ shard: 1 }).error({ err: new Error('No reply', { cause: apiError }), route: 'hangman' }, 'It failed');
  expect(entries()).toMatchObject([
    {
      level: 'error',
      time: expect.stringMatching(/^\d{4}-.*Z$/),
      msg: 'It failed',
      shard: 1,
      route: 'hangman',
      err: { message: 'No reply', stack: expect.stringContaining('log.test.ts'), cause: { code: 10062, status: 404 } },
    },
  ]);
});

test.each([
  ['an error of the Discord API', apiError],
  ['such an error deep in a list', { failures: [{ reason: apiError }] }],
  ['an error of JSON.parse', thrownBy(() => JSON.parse('walrus'))],
  ['an error of zod', thrownBy(() => z.strictObject({}).parse({ walrus: 1 }))],
  ['an error of URL', thrownBy(() => new URL('redis://:walrus@'))],
  ['a webhook path', new Error('PATCH /webhooks/1/walrus/messages/@original failed')],
  ['a bot token', `Provided token: ${BOT_TOKEN}`],
  ['a field named token', { interaction: { token: 'walrus' } }],
  ['a Redis password', 'redis://:walrus@db:6379'],
  ['a PostgreSQL password with an @', 'postgres://me:a@walrus@db/parlor'],
  ['a password in a query', 'postgres://db/parlor?password=walrus&ssl=true'],
])('%s gives no secret away', (_what, value) => {
  const { log, text, entries } = recordLog();
  log.error(value);
  log.error({ err: value });
  log.error({ error: value }, 'Failed: %s %j', value, value);
  expect(entries()).toHaveLength(3);
  expect(text()).not.toContain('walrus');
});

test('an error that is its own cause is logged', () => {
  const { log, entries } = recordLog();
  const err = new Error('Round');
  err.cause = err;
  log.error({ err });
  expect(entries()[0].err.cause.message).toBe('Round');
});

test('a full disk under the log stops nothing', (context) => {
  context.skip(!existsSync('/dev/full'), 'there is no /dev/full');
  const full = openSync('/dev/full', 'w');
  context.onTestFinished(() => closeSync(full));
  const script = `
    const log = (await import('./dist/log.js')).createLog('info');
    for (const level of ['info', 'error', 'fatal']) log[level]('Lost');`;
  const options = { stdio: ['ignore', full, 'pipe'], timeout: 60_000 };
  expect(() => execFileSync(process.execPath, ['--input-type=module', '-e', script], options)).not.toThrow();
});
