import { words } from '../../games/common-words.js';
import { isRefusal } from '../../games/refusal.js';
import { unmarked } from '../../render/unmarked.js';
import type { Caller } from '../call.js';
import { type AnyDuelMode, duelNamed } from '../duel/game.js';
import type { Page, PageChoice } from '../page.js';
import type { Services } from '../services.js';
import { type BoardLink, boardLinkMode, PLAY, UNKNOWN_LINK } from './board-links.js';
import { BoardSession } from './board-session.js';
import { builtFiles } from './built-files.js';
import { ChannelUpdates } from './channel-updates.js';
import { type Candidate, candidatesFor } from './choosing.js';
import { type FoundLink, findLink } from './links.js';
import { grantBoard } from './play-command.js';
import type { Relay } from './relay.js';
import { Snapshots } from './snapshots.js';

function choiceOf({ services, t }: Caller, { mode, table }: Candidate): PageChoice {
  const reader = { t, now: services.clock.now(), names: table.names };
  const summary = mode.isOver(table) ? t(words.play.finished) : mode.describe(mode.view(table, reader.now), t);
  const label = unmarked(t(words.play.choice, { game: mode.title, summary: summary ?? '' }), reader);
  return { mode: mode.name, id: table.id, label };
}

/** The page that every duel shares. */
function boardPage(services: Services, relay: Relay): Page<FoundLink<BoardLink> & { readonly mode: AnyDuelMode }> {
  const channelUpdates = new ChannelUpdates(relay, services.clock.now());
  const shared = { services, channelUpdates, snapshots: new Snapshots(services) };
  return {
    files: builtFiles('board'),
    calls: [],
    answer: async () => UNKNOWN_LINK,
    async admit(_, token, shard) {
      const found = await findLink(services, boardLinkMode, { token, shard }, (links, via) =>
        links.find(({ hash }) => hash === via),
      );
      const mode = duelNamed(services.games, found?.link.target.mode);
      return found && mode ? { ...found, mode } : UNKNOWN_LINK;
    },
    connect: (_, visit, peer) => (relay.isOpen ? new BoardSession(shared, visit.mode, visit, peer) : undefined),
    choices: async (caller) => (await candidatesFor(caller)).map((each) => choiceOf(caller, each)),
    async grant(caller, choice) {
      const granted = await grantBoard(caller, choice);
      return isRefusal(granted) ? granted : { path: granted.path, address: granted.address };
    },
  };
}

/** Every page, by the name that its paths start with. */
export function pagesOf(services: Services): Map<string, Page> {
  const { games, relay } = services;
  const pages = new Map<string, Page>(relay && [[PLAY, boardPage(services, relay)]]);
  for (const { name, page } of games) if (page) pages.set(name, page);
  return pages;
}
