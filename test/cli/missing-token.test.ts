import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { missingTokenHints } from '../../src/cli/missing-token.js';
import { scratchFolder } from '../support/scratch.js';

const TOKEN = ['A'.repeat(26), 'hunter2', 'b'.repeat(38)].join('.');

function hintsFor(environment, files = {}) {
  const folder = scratchFolder();
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  mkdirSync(join(folder, 'env'));
  const hints = missingTokenHints(environment, folder);
  expect(hints.join()).not.toContain('hunter2');
  return hints;
}

test.each(['TOKEN', 'BOT_TOKEN', 'DISCORD_BOT_TOKEN', 'discord_token'])('%s is pointed out', (name) => {
  expect(hintsFor({ [name]: 'hunter2' })).toEqual([expect.stringContaining(`The environment has ${name},`)]);
  expect(hintsFor({}, { '.env': `${name}=hunter2` })).toEqual([expect.stringContaining(`.env has ${name},`)]);
});

test.each([
  ['.env.txt', Buffer.from('\uFEFFDISCORD_TOKEN=hunter2', 'utf16le'), '.env.txt has DISCORD_TOKEN'],
  ['.env.example', 'DISCORD_TOKEN=hunter2', '.env.example has DISCORD_TOKEN'],
  ['bot.env', TOKEN, 'bot.env has a token'],
  ['.env', `KEY=${TOKEN}`, '.env has KEY'],
  ['.env', `#DISCORD_TOKEN=${TOKEN}`, 'in a comment'],
  ['.env', `${TOKEN}=${TOKEN}`, 'a line that sets nothing'],
  ['.env', 'DISCORD_TOKEN=hunter2', 'the environment sets it blank'],
])('a token in %s is pointed out (%#)', (file, content, hint) => {
  expect(hintsFor({}, { [file]: content })).toEqual([expect.stringContaining(hint)]);
});

test("blank values, the example as it ships and other programs' tokens are not", () => {
  expect(hintsFor({ TOKEN: ' ', DISCORD_TOKEN: '""', GITHUB_TOKEN: 'hunter2' }, { '.env': 'DISCORD_TOKEN=' })).toEqual(
    [],
  );
  expect(hintsFor({}, { '.env.example': readFileSync('.env.example') })).toEqual([]);
});
