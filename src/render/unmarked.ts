// Discord's markup as plain text, for a page.
import { words } from '../games/common-words.js';
import { DAY, HOUR, MINUTE, SECOND } from '../games/time.js';
import type { Language } from '../games/words.js';
import type { Names } from './text.js';

/** What it takes to spell out a mention or a time. */
export interface Reader {
  readonly t: Language;
  readonly now: number;
  readonly names: Names;
}

const MARKUP = new RegExp(
  [
    /\\(?<escaped>[^\p{L}\p{N}\s])/u,
    /```(?:\w*\n)?(?<block>[\s\S]*?)\n?```/u,
    /`(?<code>[^`]+)`/u,
    /<t:(?<time>\d{1,12})(?::\w)?>/u,
    /<@!?(?<user>\d+)>/u,
    /<a?(?<emoji>:\w+:)\d+>/u,
    /\[(?<label>[^\]\n]*)\]\(<?https?:[^)\s]*\)/u,
    /(?<mark>\*{1,3}|__|~~|\|\||(?<!\w)_)(?<inner>(?:\\.|[^\\\s])(?:\\.|[^\\\n])*?)\k<mark>/u,
    /^(?:-#|#{1,3}|>) /u,
  ]
    .map(({ source }) => source)
    .join('|'),
  'gmu',
);

const UNITS = [
  ['day', DAY],
  ['hour', HOUR],
  ['minute', MINUTE],
] as const;

function fromNow(time: number, { t, now }: Reader): string {
  const [unit, length] = UNITS.find(([, each]) => Math.abs(time - now) >= each) ?? (['second', SECOND] as const);
  return new Intl.RelativeTimeFormat(t.tag).format(Math.round((time - now) / length), unit);
}

export function unmarked(markdown: string, reader: Reader): string {
  return markdown.replace(MARKUP, (...match) => {
    const { escaped, block, code, time, user, emoji, label, inner }: Partial<Record<string, string>> = match.at(-1);
    if (time) return fromNow(Number(time) * SECOND, reader);
    if (user) return reader.names[user] ?? reader.t(words.play.somebody);
    return escaped ?? block ?? code ?? emoji ?? unmarked(label ?? inner ?? '', reader);
  });
}
