import type { ComponentChild, ComponentChildren, JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { type Node, parseMarkdown } from '../markdown-parser.js';
import { Time } from './time.js';
import { useView, type View } from './view.js';

const MESSAGE_LINK = /^https:\/\/discord\.com\/channels\/(?:\d+|@me)\/(\d+)(?:\/(\d+))?$/;
const TAGS = {
  bold: 'strong',
  italic: 'em',
  underline: 'u',
  strike: 's',
  quote: 'blockquote',
  subtext: 'small',
  h1: 'h3',
  h2: 'h4',
  h3: 'h5',
} as const;

/** A link to one of Discord's messages or channels jumps to it here. Any other opens in a new tab. */
export function Link(props: { url: string; class?: string; children: ComponentChildren }): JSX.Element {
  const { jumpTo, open } = useView();
  const [, channelId, messageId] = MESSAGE_LINK.exec(props.url) ?? [];
  if (channelId) {
    return (
      <button
        type="button"
        class={props.class ?? 'link'}
        onClick={() => (messageId ? jumpTo(messageId) : open(channelId))}
      >
        {props.children}
      </button>
    );
  }
  return (
    <a class={props.class ?? 'link'} href={props.url} target="_blank" rel="noreferrer">
      {props.children}
    </a>
  );
}

function Spoiler({ children }: { children: ComponentChildren }): JSX.Element {
  const [open, setOpen] = useState(false);
  if (open) return <span class="spoiler">{children}</span>;
  return (
    <button type="button" class="spoiler" aria-label="Spoiler" onClick={() => setOpen(true)}>
      <span>{children}</span>
    </button>
  );
}

function show(node: Node, view: View): ComponentChild {
  if (typeof node === 'string') return node;
  const children = 'children' in node ? node.children.map((child) => show(child, view)) : [];
  switch (node.kind) {
    case 'code':
      return <code>{node.text}</code>;
    case 'codeBlock':
      return <pre>{node.text}</pre>;
    case 'spoiler':
      return <Spoiler>{children}</Spoiler>;
    case 'link':
      if (children[0] !== node.url || !MESSAGE_LINK.test(node.url)) return <Link url={node.url}>{children}</Link>;
      return (
        <Link url={node.url} class="mention">
          Go to message ›
        </Link>
      );
    case 'item':
      return (
        <div class={node.nested ? 'item nested' : 'item'}>
          <span>{node.marker}</span>
          <span>{children}</span>
        </div>
      );
    case 'user':
      return <span class="mention">@{view.users.find(({ id }) => id === node.id)?.name ?? 'unknown-user'}</span>;
    case 'channel':
      return (
        <button type="button" class="mention" onClick={() => view.open(node.id)}>
          #{view.channels.find(({ id }) => id === node.id)?.name ?? 'unknown'}
        </button>
      );
    case 'role':
      return <span class="mention">@unknown-role</span>;
    case 'everyone':
      return <span class="mention">{node.text}</span>;
    case 'command':
      return (
        <button type="button" class="mention" onClick={() => view.type(`${node.text} `)}>
          {node.text}
        </button>
      );
    case 'time':
      return <Time at={node.seconds * 1000} format={node.format} />;
    default: {
      const Tag = TAGS[node.kind];
      return <Tag>{children}</Tag>;
    }
  }
}

export function Markdown({ text, inline }: { text: string; inline?: boolean }): JSX.Element {
  const view = useView();
  const nodes = useMemo(() => parseMarkdown(text, inline), [text, inline]);
  return <div class="markdown">{nodes.map((node) => show(node, view))}</div>;
}
