// The Discord side of the live game: handing out links, and showing their scores.
import { liveLedger } from '../../games/cat/ledger.js';
import { type Link, type LiveMove, type LiveTable, linksIn, liveRules, openLink } from '../../games/cat/live-table.js';
import type { LinkView } from '../../games/cat/view.js';
import { words } from '../../games/cat/words.js';
import { boardOf, type Call, type Caller, type Handled, isRefusal, type Mode, refuse, roomOf } from '../../kit.js';
import { linkMessage, liveBoard } from '../../render/cat/live-board.js';
import { bestBeside } from './best.js';
import { addressOf, hashOf, newToken } from './tokens.js';

export const liveMode: Mode<LiveTable, LiveMove, LinkView, null> = {
  ...liveRules,
  title: words.live.title,
  keepsMessage: true,
  draw: liveBoard,
  describe: () => undefined,
};

/** The link's address is never known again. */
export async function giveLink(call: Call): Handled {
  const { services, user, t } = call;
  if (!services.site) return refuse('not-served', words.live.refusal.notServed);
  const token = newToken(call.place);
  const link = await roomOf(call, liveMode).change((room) =>
    openLink(room, user, { hash: hashOf(token), language: t.tag }),
  );
  if (isRefusal(link)) return link;
  await call.tell(
    linkMessage(liveMode.view(link, services.clock.now()), addressOf(services.site, call.place, token), t),
  );
  return call.speakFor(boardOf(call, liveMode, link));
}

export async function linksHere(caller: Caller): Promise<Link[]> {
  return linksIn(await roomOf(caller, liveMode).running());
}

/** Posts a link's score, or brings the pressed one up to date. Later scores follow by themselves. */
export async function showScore(call: Call, link: Link | undefined): Handled {
  if (!link) return refuse('link-gone', words.live.refusal.linkGone);
  const bestBefore = await bestBeside(call, liveLedger, link, link.best ?? 0);
  const board = boardOf(call, liveMode, { ...link, bestBefore });
  await (link.best === null ? call.tell(call.t(words.live.noScore)) : call.showBoard(board));
  return call.speakFor(board);
}
