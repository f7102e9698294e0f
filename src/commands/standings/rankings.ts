import type { Ranking } from '../../render/standings/rankings.js';
import { titlesRanking } from '../../render/tournament/ranking.js';
import type { Game } from '../game.js';
import { duelsOf } from '../tournament/duels.js';

/** Every ranking of a bot that runs these games. */
export function rankingsOf(games: readonly Game[]): Ranking[] {
  return [...games.flatMap(({ rankings }) => rankings), ...(duelsOf(games).length > 0 ? [titlesRanking] : [])];
}
