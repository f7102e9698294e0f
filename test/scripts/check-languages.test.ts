import { spawnSync } from 'node:child_process';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { catalogueFaults } from '../../scripts/check-languages/messages.js';
import { packagePath } from '../../src/paths.js';
import { scratchFolder } from '../support/scratch.js';

const faultsOf = (english: string, own: string, tag = 'de'): string =>
  catalogueFaults(tag, new Map([['toy.text', own]]), new Map([['toy.text', english]])).join('\n');

const POINTS = '{n, plural, one {# point} other {# points}}';

test.for([
  ['Hello, {name}', 'Hallo', 'lacks {name}'],
  ['Hello, {name}', "Salut l'{name}", 'lacks {name}'],
  ['Hello', 'Hallo, {name}', 'has {name}'],
  ['Hello, {name}', 'Hallo, {name', 'does not parse'],
  ['{side, select, red {Red} other {Blue}}', '{side, select, other {Blau}}', 'lacks the case "red"'],
  [POINTS, '{n, plural, one {# очко} other {# очков}}', 'lacks the form "few"', 'ru'],
  [POINTS, '{n, plural, one {очко} few {# очка} many {# очков} other {# очка}}', 'also for 21', 'ru'],
  ['Use `/help`', 'Nutze `/hilfe`', 'lacks `/help`'],
  ['**Won**', '**Gewonnen', 'not closed'],
  ['Word {number}: miss', '{number}. kelime: ıska', 'shows as a list', 'tr'],
  ['Long', 'a'.repeat(2001), 'may have 2000'],
])('%s is not translated as %s', ([english, own, fault, tag]) => {
  expect(faultsOf(english, own, tag)).toContain(fault);
  expect(faultsOf(english, english, 'en')).toBe('');
});

test('the script fails for a missing key, a spare one and a misspelt word', () => {
  const folder = join(scratchFolder(), 'tr');
  cpSync(packagePath('locales/tr'), folder, { recursive: true });
  const change = (file: string, from: string, to: string) =>
    writeFileSync(join(folder, file), readFileSync(join(folder, file), 'utf8').replace(from, to));
  change('languages.json', '"title"', '"heading"');
  // By English rules its capital would be that of the right word.
  change('data/hangman-words.json', 'ıspanak', 'ispanak');

  const script = packagePath('scripts/check-languages.ts');
  const { status, stdout } = spawnSync(process.execPath, ['--import', 'tsx', script, folder], { encoding: 'utf8' });
  expect(stdout).toContain('languages.title is missing');
  expect(stdout).toContain('languages.heading is not a key of the English');
  // Only CI is sure to have the dictionaries.
  expect(stdout).toMatch(/"ispanak" is not in the dictionary|cannot be spell-checked/);
  expect(status).toBe(1);
});
