// Runs a tournament. Each call does the next step that the stored tournament lacks, so a crash only repeats one.
import type { Move } from '../../games/tournament/moves.js';
import { podiumOf } from '../../games/tournament/rounds.js';
import { type Game, playersCalledTo, type Tournament, usersOf } from '../../games/tournament/table.js';
import { threadName } from '../../render/tournament/names.js';
import { linkTo } from '../../tables/place.js';
import { duelNamed } from '../duel/game.js';
import type { Hosting } from '../hosting.js';
import { inspect, openTable, startClock } from './tables.js';

/** None is tried once Discord has refused one in this round. */
async function threadFor(
  { services, openThread }: Hosting,
  table: Tournament,
  game: Game,
): Promise<string | undefined> {
  const wasRefused = table.games.some(({ round, channel, thread }) => round === game.round && channel && !thread);
  if (!table.mayOpenThreads || wasRefused) return undefined;
  return openThread(threadName(table, game, services.language(table.language)), table.clock);
}

export async function host(hosting: Hosting, table: Tournament): Promise<Move> {
  const { services } = hosting;
  const { id, games, called, nextAt } = table;
  if (table.phase === 'podium') {
    await hosting.postBoard(table, usersOf(table, podiumOf(table).flat()), `${id}/podium`);
    return { kind: 'finished' };
  }
  const duel = duelNamed(services.games, table.game);
  if (!duel) return { kind: 'cancelled' };
  const running = games.map((game, index) => ({ ...game, index })).filter(({ verdict }) => !verdict);
  const unplaced = running.find(({ channel }) => !channel);
  if (unplaced) {
    const thread = await threadFor(hosting, table, unplaced);
    return {
      kind: 'placed',
      game: unplaced.index,
      channel: thread ?? hosting.place.channel,
      thread: thread && linkTo({ ...hosting.place, channel: thread }),
    };
  }
  const unopened = running.filter(({ isOpen }) => !isOpen);
  if (unopened.length > 0) {
    for (const game of unopened) await openTable(hosting, duel, table, game);
    return { kind: 'opened', games: unopened.map(({ index }) => index) };
  }
  if (called < games.length) {
    const players = playersCalledTo(table, games.slice(called));
    if (players.length > 0) await hosting.postBoard(table, players, `${id}/${games.length}`);
    for (const game of running.filter(({ index }) => index >= called)) await startClock(hosting, duel, table, game);
    return { kind: 'called', count: games.length };
  }
  if (nextAt !== null) return { kind: 'next', after: table.round };
  const findings = await Promise.all(running.map((game) => inspect(hosting, duel, table, game)));
  return { kind: 'checked', findings: findings.filter((finding) => finding !== undefined) };
}
