// `/play` and the Open board button.
import { words } from '../../games/common-words.js';
import { isPublic, playersOf } from '../../games/duel/table.js';
import { isRefusal, type Refusal, refuse } from '../../games/refusal.js';
import { NOT_RUNNING } from '../../games/table.js';
import { relativeTime } from '../../games/time.js';
import { buttonRows, linkButton } from '../../render/controls.js';
import { ACCENT, embedMessage } from '../../render/message.js';
import { launchAction, launchButtons } from '../activity/launch.js';
import { ANSWERED, type Call, type Caller, type Handled } from '../call.js';
import { type Command, inPrivate } from '../command.js';
import { duelNamed, duelsOf } from '../duel/game.js';
import { slashCommand } from '../options.js';
import type { PageChoice } from '../page.js';
import { boardOf, roomOf } from '../play-move.js';
import { type BoardGrant, openBoardLink, PLAY } from './board-links.js';
import { type Candidate, candidatesFor } from './choosing.js';

const { play } = words;

/** The table that is named, here or among those that the caller is offered. With none named, the best. */
async function tableFor(caller: Caller, named?: Omit<PageChoice, 'label'>): Promise<Candidate | Refusal> {
  const { games } = caller.services;
  if (named?.id === undefined) {
    const commands = { or: duelsOf(games).map(({ name }) => `\`/${name}\``) };
    return (await candidatesFor(caller))[0] ?? refuse('no-game', play.noTable, { commands });
  }
  const mode = duelNamed(games, named.mode);
  const table = mode && (await roomOf(caller, mode).find(named.id));
  if (mode && table && isPublic(table)) return { mode, table, place: caller.place };
  return (await candidatesFor(caller)).find((each) => each.table.id === named.id) ?? NOT_RUNNING;
}

export async function grantBoard(
  caller: Caller,
  named?: Omit<PageChoice, 'label'>,
): Promise<(Candidate & BoardGrant) | Refusal> {
  const { site } = caller.services;
  if (!site) return NOT_RUNNING;
  const chosen = await tableFor(caller, named);
  if (isRefusal(chosen)) return chosen;
  const target = { mode: chosen.mode.name, channel: chosen.place.channel, id: chosen.table.id };
  return { ...chosen, ...(await openBoardLink(caller, site, target)) };
}

async function giveLink(call: Call, named?: Omit<PageChoice, 'label'>): Handled {
  const granted = await grantBoard(call, named);
  if (isRefusal(granted)) return granted;
  const { mode, place, table, address, expiresAt } = granted;
  const { t, user } = call;
  const isSeated = playersOf(table).includes(user.id);
  const description = t(isSeated ? play.toPlay : play.toWatch, { when: relativeTime(expiresAt) });
  const embed = { title: t(mode.title), color: ACCENT.playing, description };
  const inDiscord = launchButtons(call, { page: PLAY, mode: mode.name, id: table.id });
  await call.tell(embedMessage(embed, undefined, buttonRows([linkButton(address, t(play.open)), ...inDiscord])));
  // Where the bot is no member, only a fresh interaction lets it show the page's moves.
  return isSeated && place.channel === call.place.channel ? call.speakFor(boardOf(call, mode, table)) : ANSWERED;
}

export const playCommand: Command = {
  name: PLAY,
  definition: (t) => slashCommand(PLAY, t(play.description)),
  routes: { play: inPrivate((call) => giveLink(call)) },
  actions: {
    open: (call) => giveLink(call, { mode: call.args[0] ?? '', id: call.args[1] ?? '' }),
    launch: launchAction(PLAY),
  },
};
