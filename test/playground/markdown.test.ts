import { escapeMarkdown } from 'discord.js';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseMarkdown } from '../../web/markdown-parser.js';

function outline(nodes) {
  const show = ({ kind, children, ...rest }) =>
    `${kind}(${[...Object.values(rest), ...(children ? [outline(children)] : [])].join('|')})`;
  return nodes.map((node) => (typeof node === 'string' ? node : show(node))).join('');
}

test.each([
  ['**a** *b* _c_ __d__ ~~e~~ ||f||', 'bold(a) italic(b) italic(c) underline(d) strike(e) spoiler(f)'],
  ['***a***', 'bold(italic(a))'],
  ['snake_case_name, 2 * 3 * 4, **open', 'snake_case_name, 2 * 3 * 4, **open'],
  ['**\\*\\*x\\*\\*** \\_a\\_ \\<@1> C:\\dir', 'bold(**x**) _a_ <@1> C:\\dir'],
  ['`**a**` ``b`c``', 'code(**a**) code(b`c)'],
  ['```ansi\n# a\n  b\n```\nafter', 'codeBlock(# a\n  b)after'],
  ['```\n +--+\n```', 'codeBlock( +--+)'],
  ['# A\n## B\n### C\n-# d\n#e # f', 'h1(A)h2(B)h3(C)subtext(d)#e # f'],
  ['> a\n> **b**\nc', 'quote(a\nbold(b))c'],
  ['>>> a\nb', 'quote(a\nb)'],
  ['- a\n  - b\n2. c\nx - y', 'item(•|false|a)item(•|true|b)item(2.|false|c)x - y'],
  [
    '<@1> <@!2> <@&3> <#4> @here </cat start:5>',
    'user(1) user(2) role(3) channel(4) everyone(@here) command(/cat start)',
  ],
  ['<t:5:R> <t:6> <t:99999999999999>', 'time(5|R) time(6|f) <t:99999999999999>'],
  [
    '[a](https://a.test/b) https://a.test/c_d_.',
    'link(https://a.test/b|a) link(https://a.test/c_d_|https://a.test/c_d_).',
  ],
  ['[a](javascript:b) <b>c</b>', '[a](javascript:b) <b>c</b>'],
])('%j', (text, expected) => {
  expect(outline(parseMarkdown(text))).toBe(expected);
});

test('a title has no headings or lists', () => {
  expect(outline(parseMarkdown('1. **a**', true))).toBe('1. bold(a)');
});

test('text with each sign escaped reads as it was typed', () => {
  const signs = fc.string({ unit: fc.constantFrom(...'*_~|`\\<>@#-[]():. \na1猫😀'), minLength: 1 });
  fc.assert(
    fc.property(signs, (text) => {
      expect(parseMarkdown(text.replace(/[^\p{L}\p{N}\s]/gu, '\\$&'))).toEqual([text]);
    }),
  );
  expect(parseMarkdown(escapeMarkdown('_a_b_ **x**'))).toEqual(['_a_b_ **x**']);
});
