// A tournament's games are ordinary duels, in the room of their thread or of its channel.
import { newDuel } from '../../games/duel/seats.js';
import { type AnyDuelTable, haveBothMoved, outcomeOf, recordOf } from '../../games/duel/table.js';
import { isRefusal } from '../../games/refusal.js';
import { SECOND } from '../../games/time.js';
import { tournamentRules } from '../../games/tournament/mode.js';
import type { Finding } from '../../games/tournament/moves.js';
import { forfeitOf } from '../../games/tournament/rounds.js';
import { entrantsOf, type Game, isIn, type Tournament, tableIdOf, usersOf } from '../../games/tournament/table.js';
import { gameLabel } from '../../render/tournament/names.js';
import { linkTo, type Place } from '../../tables/place.js';
import type { RoomHandle } from '../../tables/room-handle.js';
import type { AnyDuelMode } from '../duel/game.js';
import type { Services } from '../services.js';

type IndexedGame = Game & { readonly index: number };

/** A board may show a deadline that is this much too early. */
const WORTH_AN_EDIT = 30 * SECOND;

/** The tournament's own channel. */
interface Home {
  readonly services: Services;
  readonly place: Place;
}

export function roomAt(
  { services, place }: Home,
  duel: AnyDuelMode,
  channel: string | null,
): RoomHandle<AnyDuelTable, unknown, null> {
  return services.tables.of(duel).at({ scope: place.scope, channel: channel ?? place.channel });
}

const withFreshClock = (table: AnyDuelTable, now: number): AnyDuelTable => ({
  ...table,
  turnBegan: { at: now, revision: table.revision + 1 },
});

/** Opens a game's table unless it is there, and shows its board. One that leaves a thread keeps its position. */
export async function openTable(
  home: Home,
  duel: AnyDuelMode,
  tournament: Tournament,
  game: IndexedGame,
): Promise<void> {
  const { services, place } = home;
  const { rules } = duel.game;
  const { clock, style, language } = tournament;
  const [id, here] = [tableIdOf(tournament, game.index), roomAt(home, duel, game.channel)];
  const thread = game.leaves ? roomAt(home, duel, game.leaves) : undefined;
  const [known, before] = [await here.find(id), await thread?.find(id)];
  // A large round takes a while to open, in which it may be cancelled, or a player forgotten.
  const stored = await services.tables.of(tournamentRules).at(place).peek();
  const latest = stored.find(tournament.id);
  const [host, guest] = latest ? usersOf(latest, entrantsOf(game)) : [];
  if (!host || !guest) return;
  const { access } = stored.room;
  const state = rules.start(tournament.settings);
  const setup = {
    host,
    state,
    style,
    language,
    rematchOf: null,
    hostSide: rules.turn(state),
    seating: { mode: 'challenge', guest, clock } as const,
    names: Object.fromEntries(Object.entries(tournament.names).filter(([user]) => user === host || user === guest)),
    event: {
      owner: { mode: tournamentRules.name, channel: place.channel, id: tournament.id },
      label: gameLabel(tournament, game, services.language(language)),
      link: linkTo(place),
      isHeld: game.index >= tournament.called,
    },
  };
  const table = await here.change((room) => {
    const fresh = { ...newDuel(room, setup, true), id };
    const opened = known ?? room.put(before ? withFreshClock(before, room.now) : fresh);
    if (access) room.noteMessage(id, undefined, access);
    return opened;
  });
  await thread?.change((room) => room.drop(id, 'withdrawn'));
  await here.announce(table);
}

/** Gives a game's players their whole time from when they were called, however long an outage put that off. */
export async function startClock(
  home: Home,
  duel: AnyDuelMode,
  tournament: Tournament,
  game: IndexedGame,
): Promise<void> {
  const here = roomAt(home, duel, game.channel);
  const outdated = await here.change((room) => {
    const table = room.find(tableIdOf(tournament, game.index));
    if (!table?.event?.isHeld) return undefined;
    const started = room.put({ ...withFreshClock(table, room.now), event: { ...table.event, isHeld: false } });
    return room.now > table.turnBegan.at + WORTH_AN_EDIT ? started : undefined;
  });
  if (outdated) await here.announce(outdated);
}

function findingOf(
  { game: { rules } }: AnyDuelMode,
  table: AnyDuelTable,
  { index, first, second }: IndexedGame,
): Finding | undefined {
  const outcome = outcomeOf(rules, table);
  if (!outcome) return undefined;
  const hasFirstWon = outcome.winner === table.hostSide;
  const wasPlayed = haveBothMoved(rules, table.state);
  const loser = hasFirstWon ? second : first;
  return {
    game: index,
    verdict: outcome.winner ? (hasFirstWon ? 'first' : 'second') : 'draw',
    record: { ...recordOf(rules, table) },
    wasPlayed,
    ...(table.ending?.kind === 'timeout' && !wasPlayed && loser !== null && { absent: loser }),
  };
}

/** What has become of a game, if anything. Whoever has left the tournament resigns here. */
export async function inspect(
  home: Home,
  duel: AnyDuelMode,
  tournament: Tournament,
  game: IndexedGame,
): Promise<Finding | undefined> {
  const [id, here] = [tableIdOf(tournament, game.index), roomAt(home, duel, game.channel)];
  const out = entrantsOf(game).filter((entrant) => !isIn(tournament, entrant));
  const [leaver] = usersOf(tournament, out);
  const resigned = leaver && (await here.act({ id: leaver, name: '', isModerator: false }, { kind: 'resign' }, { id }));
  if (resigned && !isRefusal(resigned)) await here.announce(resigned);
  const table = await here.find(id);
  // A moderator has closed it, or one of its players has been forgotten.
  if (!table) return { game: game.index, verdict: forfeitOf(tournament, game) ?? 'draw' };
  const finding = findingOf(duel, table, game);
  if (finding || !game.thread) return finding;
  const { room, now } = await here.peek();
  return now < room.barredUntil ? { game: game.index, movesTo: home.place.channel } : undefined;
}
