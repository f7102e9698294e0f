import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';

function run(input, args = ['-']) {
  const { stdout, stderr, status } = spawnSync(process.execPath, ['dist/main.js', 'words', ...args], { input });
  return { entries: status === 0 ? JSON.parse(stdout) : String(stdout), stderr: String(stderr), status };
}

test("a spreadsheet's Unicode text is printed as JSON, with what was skipped beside it", () => {
  const { entries, stderr } = run(Buffer.from('\ufeffслово\tподсказка\r\nвыдра\tплавает\r\nёж\t\r\nЁж\t', 'utf16le'));
  expect(entries).toEqual([{ word: 'выдра', clue: 'плавает' }, { word: 'ёж' }]);
  expect(stderr).toContain('Skipped line 4 (`Ёж`): a repeat.');
});

test('the way that was taken is named, with the flag for the others', () => {
  expect(run('otter;heron\nvole;stoat').stderr).toMatch(/Read as: A word, then its clue.*--as.*words/);
  expect(run('otter;heron\nvole;stoat', ['-', '--as', 'words']).entries).toHaveLength(4);
  expect(run('word\nletter', ['-', '--no-header']).entries).toHaveLength(2);
});

test.for([
  ['Windows-1252', Buffer.from('Wort;Hinweis\nKäse;gelb', 'latin1'), 'CSV UTF-8'],
  ['a workbook', Buffer.from('PK\x03\x04\x14\x00[Content_Types].xml'), 'CSV UTF-8'],
  ['UTF-16 with no mark', Buffer.from('otter\nheron', 'utf16le'), 'CSV UTF-8'],
  ['a large file', 'a\n'.repeat(500_001), 'over 1 MB'],
  ['an empty file', '\n', 'no word'],
])('%s is refused', ([, input, reason]) => {
  expect(run(input)).toEqual({ entries: '', stderr: expect.stringContaining(reason), status: 1 });
});

test('a missing file is named', () => expect(run('', ['nowhere.csv']).stderr).toContain('Cannot read nowhere.csv'));
