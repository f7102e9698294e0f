// Discord's markdown is its own dialect: __underline__, ||spoilers||, -# subtext, mentions, and no HTML.

type Style = 'bold' | 'italic' | 'underline' | 'strike' | 'spoiler' | 'quote' | 'subtext' | 'h1' | 'h2' | 'h3';

export type Node =
  | string
  | { kind: Style; children: Node[] }
  | { kind: 'item'; marker: string; nested: boolean; children: Node[] }
  | { kind: 'link'; url: string; children: Node[] }
  | { kind: 'code' | 'codeBlock' | 'command' | 'everyone'; text: string }
  | { kind: 'user' | 'role' | 'channel'; id: string }
  | { kind: 'time'; seconds: number; format: string };

type Rule = [pattern: RegExp, make: (...groups: string[]) => Node];

const styled =
  (kind: Style): Rule[1] =>
  (text = '') => ({ kind, children: parse(text, INLINE) });

const INLINE: Rule[] = [
  [/\\([^\p{L}\p{N}\s])/uy, (character = '') => character],
  [/```(?:[\w+-]*\n)?([\s\S]+?)\n?```\n?/y, (text = '') => ({ kind: 'codeBlock', text })],
  [/(``?)([\s\S]*?[^`])\1(?!`)/y, (_, text = '') => ({ kind: 'code', text })],
  [/\|\|([\s\S]+?)\|\|/y, styled('spoiler')],
  [/\*\*((?:\\[\s\S]|[^\\])+?)\*\*(?!\*)/y, styled('bold')],
  [/__((?:\\[\s\S]|[^\\])+?)__(?!_)/y, styled('underline')],
  [/~~((?:\\[\s\S]|[^\\])+?)~~/y, styled('strike')],
  [/\*(?!\s)((?:\*\*|\\[\s\S]|[^\\*])+?)(?<!\s)\*(?!\*)/y, styled('italic')],
  [/\b_((?:__|\\[\s\S]|[^\\_])+?)_\b/y, styled('italic')],
  [/<@!?(\d+)>/y, (id = '') => ({ kind: 'user', id })],
  [/<@&(\d+)>/y, (id = '') => ({ kind: 'role', id })],
  [/<#(\d+)>/y, (id = '') => ({ kind: 'channel', id })],
  [/(@everyone|@here)/y, (text = '') => ({ kind: 'everyone', text })],
  [/<(\/[-\w ]+):\d+>/y, (text = '') => ({ kind: 'command', text })],
  [
    /<t:(-?\d{1,12})(?::([tTdDfFR]))?>/y,
    (seconds, format = 'f') => ({ kind: 'time', seconds: Number(seconds), format }),
  ],
  [
    /\[((?:\\.|[^\\[\]])+)\]\(<?(https?:\/\/[^\s<>)]+)>?\)/y,
    (text = '', url = '') => ({ kind: 'link', url, children: parse(text, INLINE) }),
  ],
  [/<(https?:\/\/[^\s>]+)>/y, (url = '') => ({ kind: 'link', url, children: [url] })],
  [/(https?:\/\/[^\s<]*[^\s<.,:;"')\]])/y, (url = '') => ({ kind: 'link', url, children: [url] })],
];

const LINE: Rule[] = [
  [/^### +(.+)\n?/my, styled('h3')],
  [/^## +(.+)\n?/my, styled('h2')],
  [/^# +(.+)\n?/my, styled('h1')],
  [/^-# +(.+)\n?/my, styled('subtext')],
  [
    /^( *)([-*]|\d+\.) +(.+)\n?/my,
    (indent, marker = '', text = '') => ({
      kind: 'item',
      marker: marker.endsWith('.') ? marker : '•',
      nested: Boolean(indent),
      children: parse(text, INLINE),
    }),
  ],
  ...INLINE,
];

const BLOCK: Rule[] = [
  [/^>>> ([\s\S]+)/my, (text = '') => ({ kind: 'quote', children: parse(text, LINE) })],
  [
    /((?:^> .*\n?)+)/my,
    (text = '') => ({ kind: 'quote', children: parse(text.replace(/^> |\n$(?![\s\S])/gm, ''), LINE) }),
  ],
  ...LINE,
];

function nodeAt(text: string, at: number, rules: Rule[]): [node: Node, length: number] {
  for (const [pattern, make] of rules) {
    pattern.lastIndex = at;
    const match = pattern.exec(text);
    if (match) return [make(...match.slice(1)), match[0].length];
  }
  const character = String.fromCodePoint(text.codePointAt(at) ?? 0);
  return [character, character.length];
}

function parse(text: string, rules: Rule[]): Node[] {
  const nodes: Node[] = [];
  for (let at = 0; at < text.length; ) {
    const [node, length] = nodeAt(text, at, rules);
    const last = nodes.at(-1);
    if (typeof node === 'string' && typeof last === 'string') nodes[nodes.length - 1] = last + node;
    else nodes.push(node);
    at += length;
  }
  return nodes;
}

/** Titles and field names are `inline`: they have no headings, quotes or lists. */
export function parseMarkdown(text: string, inline = false): Node[] {
  return parse(text, inline ? INLINE : BLOCK);
}
