// Finding one's way in a tournament: its board, one's own game, the standings and the records.
import { COMPUTER, OWNED_TABLE_LEFT } from '../../games/mode.js';
import { refuse } from '../../games/refusal.js';
import { NO_TOURNAMENT } from '../../games/tournament/mode.js';
import { entrantOf, entrantsOf, type Tournament, tableIdOf } from '../../games/tournament/table.js';
import { words } from '../../games/tournament/words.js';
import { buttonRows, linkButton } from '../../render/controls.js';
import { ACCENT } from '../../render/message.js';
import { plain } from '../../render/text.js';
import { entrantName } from '../../render/tournament/names.js';
import { ownPlace, standingLines } from '../../render/tournament/text.js';
import { linkTo } from '../../tables/place.js';
import type { ActionCall, Handled, SlashCall } from '../call.js';
import type { Action } from '../command.js';
import { duelNamed } from '../duel/game.js';
import { sendRecords } from '../duel/records.js';
import { askedStyle } from '../options.js';
import { boardOf, mayPlay, roomOf, tellBoard } from '../play-move.js';
import { tournamentMode } from './mode.js';
import { roomAt } from './tables.js';

const { own } = words;

/** Once it has begun, a spectator gets a private copy, which leaves the players' board where it is. */
export async function postAgain(call: SlashCall): Handled {
  const [here, style] = [roomOf(call, tournamentMode), askedStyle(call.options)];
  const mayMove = (table: Tournament): boolean =>
    table.phase === 'entry' || call.user.isModerator || mayPlay(tournamentMode, table, call.user.id);
  const [running] = await here.running();
  const table = running ?? (await here.lastFinished());
  if (!table) return NO_TOURNAMENT;
  const styled = { ...table, style: style ?? table.style };
  return running && mayMove(running) && styled.style === table.style
    ? call.postBoard(boardOf(call, tournamentMode, styled))
    : tellBoard(call, tournamentMode, styled);
}

function withTournament(action: (call: ActionCall, table: Tournament) => Handled): Action {
  return async (call) => {
    const table = await roomOf(call, tournamentMode).find(call.args[0] ?? '');
    return table ? action(call, table) : refuse('gone', words.refusal.gone);
  };
}

/** A board that has been deleted is posted again, and one whose thread is of no use comes to the channel. */
async function findOwnBoard(call: ActionCall, tournament: Tournament): Handled {
  const { services, place, user, t } = call;
  const entrant = entrantOf(tournament, user.id);
  if (entrant < 0) return refuse('not-entered', own.spectator);
  const index = tournament.games.findIndex((game) => !game.verdict && entrantsOf(game).includes(entrant));
  const [game, duel] = [tournament.games[index], duelNamed(services.games, tournament.game)];
  if (!game || !duel) return call.tell(ownPlace(tournament, entrant, t));
  const [id, there] = [tableIdOf(tournament, index), roomAt(call, duel, game.channel)];
  const table = await there.find(id);
  if (!table || !game.channel) return call.tell(t(own.opening));
  await there.announce(table);
  const { room, now } = await there.peek();
  if (now < room.barredUntil) {
    if (!game.thread) return call.postBoard(boardOf(call, duel, table));
    await roomOf(call, tournamentMode).act(COMPUTER, OWNED_TABLE_LEFT, { id: tournament.id });
    return call.tell(t(own.moving));
  }
  const opponent = entrantName(tournament, entrantsOf(game).find((other) => other !== entrant) ?? entrant, t);
  const link = linkTo({ scope: place.scope, channel: game.channel }, room.messages[id]);
  const content = t(own.playing, { opponent, round: game.round, starts: game.first === entrant ? 'you' : 'other' });
  return call.tell({ content, rows: buttonRows([linkButton(link, t(own.go))]) });
}

async function exportRecords(call: ActionCall, table: Tournament): Handled {
  const records = table.games.flatMap((game) => {
    const players = entrantsOf(game).map((entrant) => table.entrants[entrant]?.id);
    return game.record ? { ...game.record, tournament: table.name, round: game.round, players } : [];
  });
  if (records.length === 0) return refuse('no-records', words.refusal.noRecords);
  const content = call.t(words.records, { name: plain(table.name), count: records.length });
  return sendRecords(call, content, `tournament-${table.id}`, records);
}

function tellStandings({ tell, t }: ActionCall, table: Tournament): Handled {
  const description = standingLines(table, t).join('\n');
  return tell({ embeds: [{ title: t(words.board.standingsAsText), color: ACCENT.quiet, description }] });
}

export const viewingActions = {
  mine: withTournament(findOwnBoard),
  export: withTournament(exportRecords),
  standings: withTournament(tellStandings),
};
