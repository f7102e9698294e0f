import { button, buttonRows, controlId, linkButton } from '../controls.js';
import { ACCENT, type Board, embedMessage, type Message } from '../message.js';
import { type Names, nameOf, relativeTime } from '../text.js';
import { describeBest, TITLE } from './board.js';
import { points } from './words.js';

const LIVE_TITLE = `${TITLE}, live`;

export interface LinkView {
  readonly id: string;
  readonly revision: number;
  readonly names: Names;
  readonly player: string;
  readonly expiresAt: number;
  readonly best: number | null;
  readonly bestBefore: number;
}

/** For its player's eyes only. */
export function linkMessage({ id, expiresAt }: LinkView, address: string): Message {
  const description = [
    '**Space** jumps, **R** resets and **Escape** quits. On a phone, tap.',
    `The link is yours alone, and expires ${relativeTime(expiresAt)}. Whoever has it plays in your name.`,
    'Your best score appears in this channel by itself for 15 minutes. After that, press **Post my score**.',
  ].join('\n');
  const buttons = [linkButton(address, 'Play in the browser'), button(controlId('cat', 'score', id), 'Post my score')];
  return embedMessage({ title: LIVE_TITLE, color: ACCENT.playing, description }, undefined, buttonRows(buttons));
}

export function describeLiveScore({ names, player, best }: LinkView): string {
  return `${nameOf(names, player)} ran to **${points(best ?? 0)}** live.`;
}

/** The one message that tells the channel a link's best score. */
export function liveBoard(link: LinkView): Board {
  const { id, revision, best, bestBefore } = link;
  const embed = {
    title: LIVE_TITLE,
    color: (best ?? 0) > bestBefore ? ACCENT.won : ACCENT.playing,
    description: `${describeLiveScore(link)}\n${describeBest(best ?? 0, bestBefore)}`,
  };
  const buttons = [
    button(controlId('cat', 'live'), 'Play live', 'primary'),
    button(controlId('cat', 'score', id), 'Refresh'),
  ];
  return { id, revision, title: LIVE_TITLE, message: () => embedMessage(embed, undefined, buttonRows(buttons)) };
}
