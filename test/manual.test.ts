import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { brokenLinks, linksOf, pagesOf, proseOf } from '../scripts/check-package/manual.js';
import { scratchFolder } from './support/scratch.js';

const filesIn = (folder: string) =>
  readdirSync(folder, { recursive: true })
    .map((file) => join(folder, file))
    .filter((file) => statSync(file).isFile());

const inManual = (pattern: RegExp) => pagesOf('.').flatMap((page) => proseOf('.', page).match(pattern) ?? []);

test('a missing page, heading or picture is found', () => {
  const root = scratchFolder();
  for (const folder of ['docs', 'examples']) mkdirSync(join(root, folder));
  writeFileSync(join(root, 'docs/day.md'), "# The server's day\n\n[Up](../README.md) [Top](#the-servers-day)");
  writeFileSync(
    join(root, 'README.md'),
    '[a](docs/night.md) [b](docs/day.md#noon) <img src="sun.png"> [c](https://example.com)\n```\n[d](code)\n```',
  );
  expect(brokenLinks(root).map(({ file }) => file)).toEqual([join('docs/night.md'), join('docs/day.md'), 'sun.png']);
});

test('every link, anchor and picture of the manual resolves', () => {
  expect(brokenLinks('.')).toEqual([]);
});

test('every page and picture is linked to', () => {
  const linked = new Set(linksOf('.').map(({ file }) => file));
  expect([...pagesOf('.'), ...filesIn('docs/pictures')].filter((file) => !linked.has(file))).toEqual([]);
});

test('every file and folder that the manual names exists', () => {
  const paths = inManual(
    /(?<=`)(?:(?:src|web|test|scripts|bench|locales|assets)\/[\w./-]+|[\w./-]+\/[\w-]+\.tsx?)(?=`)/g,
  );
  expect(paths).toContain('src/kit.ts');
  expect(paths.filter((path) => !existsSync(path) && !existsSync(join('src', path)))).toEqual([]);
});

test('every npm script that the manual names exists', () => {
  const { scripts } = JSON.parse(readFileSync('package.json', 'utf8'));
  expect(Object.keys(scripts)).toEqual(expect.arrayContaining(inManual(/(?<=npm run )[\w:-]+/g)));
});

test('every page that the code names exists', () => {
  const files = [
    '.env.example',
    ...['src', 'web', 'locales', 'deploy', 'scripts', 'bench', 'examples'].flatMap(filesIn),
  ];
  const pages = files.flatMap((file) => readFileSync(file, 'utf8').match(/\bdocs\/[\w/-]+\.md/g) ?? []);
  expect(pages).toContain('docs/operators/storage.md');
  expect(pages.filter((page) => !existsSync(page))).toEqual([]);
});
