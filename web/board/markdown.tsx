// The catalogues are written in Discord's Markdown. The page shows its emphasis and its times, and nothing live.
import type { ComponentChild, JSX } from 'preact';
import { type Node, parseMarkdown } from '../markdown-parser.js';

const TAGS: Partial<Record<string, 'strong' | 'em' | 'small'>> = { bold: 'strong', italic: 'em', subtext: 'small' };

function timeText(seconds: number): string {
  return new Date(seconds * 1000).toLocaleString(document.documentElement.lang, {
    dateStyle: 'medium',
    timeStyle: 'short',
  });
}

function textOf(node: Node): string {
  if (typeof node === 'string') return node;
  if ('children' in node) return node.children.map(textOf).join('');
  if ('text' in node) return node.text;
  return node.kind === 'time' ? timeText(node.seconds) : '';
}

function shown(node: Node): ComponentChild {
  if (typeof node === 'string') return node;
  if (node.kind === 'code') return <code>{node.text}</code>;
  if (node.kind === 'codeBlock') return <pre>{node.text}</pre>;
  if (!('children' in node)) return textOf(node);
  if (node.kind === 'item') return <div>{[`${node.marker} `, ...node.children.map(shown)]}</div>;
  const Tag = TAGS[node.kind] ?? 'span';
  return <Tag>{node.children.map(shown)}</Tag>;
}

export function Markdown({ text }: { readonly text: string }): JSX.Element {
  return <div class="markdown">{parseMarkdown(text).map(shown)}</div>;
}

/** The same words with no markup, for a label or a screen reader. */
export function plainText(markdown: string): string {
  return parseMarkdown(markdown).map(textOf).join('');
}
