import type { LinkView } from '../../games/cat/view.js';
import { words } from '../../games/cat/words.js';
import { relativeTime } from '../../games/time.js';
import { type Language, type Phrase, phrase } from '../../games/words.js';
import { type Button, button, buttonRows, controlId, linkButton } from '../controls.js';
import { ACCENT, type Board, embedMessage, type Message } from '../message.js';
import { nameOf } from '../text.js';
import { describeBest } from './sentences.js';

/** For its player's eyes only. */
export function linkMessage(
  { id, expiresAt }: LinkView,
  address: string,
  inDiscord: readonly Button[],
  t: Language,
): Message {
  const description = t(words.live.link, { when: relativeTime(expiresAt) });
  const buttons = [
    linkButton(address, t(words.live.button.open)),
    ...inDiscord,
    button(controlId('cat', 'score', id), t(words.live.button.post)),
  ];
  const embed = { title: t(words.live.title), color: ACCENT.playing, description };
  return embedMessage(embed, undefined, buttonRows(buttons));
}

export function liveScore({ names, player, best }: LinkView): Phrase {
  return phrase(words.live.score, { name: nameOf(names, player), score: best ?? 0 });
}

/** The one message that tells the channel a link's best score. */
export function liveBoard(view: LinkView, t: Language): Board {
  const { id, best, bestBefore } = view;
  const embed = {
    title: t(words.live.title),
    color: (best ?? 0) > bestBefore ? ACCENT.won : ACCENT.playing,
    description: `${t(liveScore(view))}\n${describeBest(best ?? 0, bestBefore, t)}`,
  };
  const buttons = [
    button(controlId('cat', 'live'), t(words.live.button.play), 'primary'),
    button(controlId('cat', 'score', id), t(words.live.button.refresh)),
  ];
  return { title: embed.title, message: () => embedMessage(embed, undefined, buttonRows(buttons)) };
}
