import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { packagePath } from '../../src/paths.js';
import { scratchFolder } from '../support/scratch.js';

const ENGLISH = {
  title: 'Toy',
  hello: ['Hello,', '{name}'],
  score: '{n, plural, one {# point} other {# points for {name}}}',
  side: { red: 'Red', blue: 'Blue {shade}' },
};
const OPTIONS = { strict: true, module: 'Preserve', lib: ['ES2023'], types: [], skipLibCheck: true };
const WORDS = `import english from '../locales/en/toy.json';
import { catalogue, type Language, type Phrase, phrase } from '${packagePath('src/games/words.js')}';
export const words = catalogue('toy', english), misnamed = catalogue('other', english);
export declare const t: Language, won: boolean, side: 'red' | 'blue', maybe: { name?: string };
export declare function label(text: Phrase, options: { bold: boolean }): void;
export interface Notice { says: Phrase; title?: Phrase; footer?: Phrase }
export const announce = ({ says, ...rest }: Notice) => [t(says, { name: 'Ann', link: '' }), t(rest.title!)];
export const foot = ({ footer }: Notice) => footer && [t(footer, { name: 'Ann' }), t(footer)];
export { type Phrase, phrase };`;

/** Runs the script on a project in which `lines` start at line 2 of their files. */
function check(english: object, lines: string[], webLines: string[] = []) {
  const root = scratchFolder();
  const imports =
    "import { label, maybe, misnamed, type Notice, type Phrase, phrase, side, t, won, words } from '../src/words.js';";
  const files = {
    'tsconfig.json': JSON.stringify({ compilerOptions: OPTIONS, include: ['src'] }),
    'web/tsconfig.json': JSON.stringify({ extends: '../tsconfig.json', include: ['.'] }),
    'locales/en/toy.json': JSON.stringify(english, null, 2),
    'src/words.ts': WORDS,
    'src/toy.ts': [imports, ...lines].join('\n'),
    'web/page.ts': [imports, ...webLines].join('\n'),
  };
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
  const command = ['--import', 'tsx', packagePath('scripts/check-words.ts'), root];
  const { status, stdout, stderr } = spawnSync(process.execPath, command, { encoding: 'utf8' });
  return { status, printed: (stdout + stderr).trim().split('\n') };
}

test('passes a project that gives every message what it needs', () => {
  const lines = [
    "t(won ? words.hello : words.score, { name: 'Ann', n: 2 });",
    "const kept = { greeting: words.hello }; t(kept.greeting, { ...{ name: phrase(words.hello, { name: 'Bo' }) } });",
    'const titles: Record<string, Phrase> = { toy: words.title }; label(words.title, { bold: true });',
    'const notice: Notice | { at: number } = { says: words.hello };',
  ];
  expect(check(ENGLISH, lines, ["t(words.side[side], { shade: 'dark' });"])).toEqual({
    status: 0,
    printed: ['All 5 messages are used, with the right arguments.'],
  });
});

test('gives the file and line of each fault', () => {
  const noName = 'toy.hello is not given {name}';
  const noShade = 'toy.side.blue is not given {shade}';
  const cases = [
    ['t(words.hello, {});', noName],
    ['t(words.hello, maybe);', noName],
    ['t(words.score, { n: 1 });', 'toy.score is not given {name}'],
    ["t(words.score, { n: '1', name: 'Ann' });", 'toy.score needs a number for {n}'],
    ['t(words.title, { n: 1 });', '{n} is not in toy.title'],
    ['t(won ? words.title : words.hello, {});', noName],
    ['t(words.side[side], {});', noShade],
    ['t(words.hello);', noName],
    ['label(words.hello, { bold: true });', noName],
    ['t(words.hello, { name: words.side.blue });', noShade],
    ['t(words.hello, { name: { or: Object.values(words.side) } });', noShade],
    ['const plain: Phrase = words.hello;', noName],
    ['const group: Record<string, Phrase> = words.side;', noShade],
    ['const { hello } = words, holder: { hello: Phrase } = { hello };', noName],
    ['const either = won ? words.hello : phrase(words.title, {});', noName],
    ['const both = [words.hello, phrase(words.title, {})];', noName],
    ['function choose() { if (won) return words.hello; return phrase(words.title, {}); }', noName],
    ['const needy: Notice = { says: words.side.blue };', noShade],
    ['const titled: Notice = { says: words.hello, title: words.hello };', noName],
    ['const footed: Notice = { says: words.hello, footer: words.hello };', noName],
    ['t(misnamed.title);', 'other.title is in no catalogue of that name'],
  ];
  const lines = cases.map(([line]) => line);
  expect(
    check({ broken: 'Hello {name', spare: 'Spare', ...ENGLISH }, lines, ['t(words.broken, {}); t(words.hello);']),
  ).toEqual({
    status: 1,
    printed: [
      ...cases.map(([, fault], index) => `src/toy.ts:${index + 2}: ${fault}`),
      `web/page.ts:2: ${noName}`,
      'locales/en/toy.json:2: toy.broken does not parse: SyntaxError: EXPECT_ARGUMENT_CLOSING_BRACE',
      'locales/en/toy.json:3: toy.spare is never used',
    ],
  });
});
