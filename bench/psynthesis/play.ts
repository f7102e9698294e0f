import {
  type Action,
  actAll,
  type Color,
  endTurn,
  type Game,
  newGame,
  type Settings,
} from '../../src/games/psynthesis/index.js';
import { type Random, seededRandom } from '../../src/games/random.js';
import { isRefusal } from '../../src/games/refusal.js';

export type Strategy = (game: Game, random: Random) => Action[];

/** A finished game, in which the engine has checked every action. */
export function playOut(settings: Settings, strategies: Record<Color, Strategy>, seed: number): Game {
  const random = seededRandom(seed);
  let game = newGame(settings.size, settings.revolutions);
  while (game.result === null) {
    const acted = actAll(game, strategies[game.turn](game, random));
    const next = isRefusal(acted) || game.phase === 'prepare' ? acted : endTurn(acted);
    if (isRefusal(next)) throw new Error(`Game ${seed}: ${next.message}`);
    game = next;
  }
  return game;
}

export function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}
