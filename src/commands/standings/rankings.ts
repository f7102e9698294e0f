import type { Ranking } from '../../render/standings/rankings.js';
import { titlesRanking } from '../../render/tournament/ranking.js';
import { duelsOf } from '../duel/game.js';
import type { Game } from '../game.js';

/** Every ranking of a bot that runs these games. */
export function rankingsOf(games: readonly Game[]): Ranking[] {
  return [...games.flatMap(({ rankings }) => rankings), ...(duelsOf(games).length > 0 ? [titlesRanking] : [])];
}
