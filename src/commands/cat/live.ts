// The Discord side of the live game: handing out links, and showing their scores.
import { liveLedger } from '../../games/cat/ledger.js';
import {
  addSecondToken,
  type Link,
  type LiveMove,
  type LiveTable,
  linksIn,
  liveRules,
  openLink,
} from '../../games/cat/live-table.js';
import type { LinkView } from '../../games/cat/view.js';
import { words } from '../../games/cat/words.js';
import {
  boardOf,
  type Call,
  type Caller,
  type Grant,
  type Handled,
  isRefusal,
  launchButtons,
  type Mode,
  newLink,
  type Refusal,
  refuse,
  roomOf,
  sharedLanguage,
} from '../../kit.js';
import { linkMessage, liveBoard } from '../../render/cat/live-board.js';
import { bestToCompare } from './best.js';

export const liveMode: Mode<LiveTable, LiveMove, LinkView, null> = {
  ...liveRules,
  title: words.live.title,
  keepsMessage: true,
  draw: liveBoard,
  describe: () => undefined,
};

/** Only the token's hash is stored, so the address cannot be given again later. */
async function grantLink(caller: Caller, open: typeof openLink): Promise<{ link: LiveTable; grant: Grant } | Refusal> {
  const { services, user, t } = caller;
  if (!services.site) return refuse('not-served', words.live.refusal.notServed);
  const { hash, ...grant } = newLink(services.site, 'cat', caller.place);
  const fields = { hash, language: (await sharedLanguage(caller)).tag, playerLanguage: t.tag };
  const link = await roomOf(caller, liveMode).change((room) => open(room, user, fields));
  return isRefusal(link) ? link : { link, grant };
}

/** A link that the player has open in a browser goes on working. */
export async function grantInActivity(caller: Caller): Promise<Grant | Refusal> {
  const granted = await grantLink(caller, addSecondToken);
  return isRefusal(granted) ? granted : granted.grant;
}

export async function giveLink(call: Call): Handled {
  const granted = await grantLink(call, openLink);
  if (isRefusal(granted)) return granted;
  const { link, grant } = granted;
  const inDiscord = launchButtons(call, { page: 'cat', mode: liveMode.name });
  await call.tell(linkMessage(liveMode.view(link, call.services.clock.now()), grant.address, inDiscord, call.t));
  return call.speakFor(boardOf(call, liveMode, link));
}

export async function linksHere(caller: Caller): Promise<Link[]> {
  return linksIn(await roomOf(caller, liveMode).running());
}

/** Posts a link's score, or brings the pressed one up to date. Later scores follow by themselves. */
export async function showScore(call: Call, link: Link | undefined): Handled {
  if (!link) return refuse('link-gone', words.live.refusal.linkGone);
  const bestBefore = await bestToCompare(call, liveLedger, link, link.best ?? 0);
  const board = boardOf(call, liveMode, { ...link, bestBefore });
  await (link.best === null ? call.tell(call.t(words.live.noScore)) : call.showBoard(board));
  return call.speakFor(board);
}
