// A line for the situation at hand. It tells what can be done, and never what is best.
import { roundsOf } from '../../../src/games/psynthesis/game.js';
import { preparedTrees } from '../../../src/games/psynthesis/prices.js';
import type { Language } from '../../../src/games/words.js';
import { ownCells, plantableCells, readyCells } from './choices.js';
import type { Plan } from './plan.js';
import { touchWords, words } from './words.js';

const { coach } = touchWords;
const { tip } = words.coach;
/** One rule for each of the first rounds. */
const TIPS = [tip.sun, tip.reach, tip.supply, tip.score];

export function canActOnBoard(plan: Plan): boolean {
  return readyCells(plan).length > 0 || ownCells(plan.game).some((cell) => plantableCells(plan, cell).length > 0);
}

export function coachLine(plan: Plan, t: Language): string {
  const { game, offers } = plan;
  if (game.phase === 'prepare') return t(coach.prepare, { left: preparedTrees(game.size) - ownCells(game).length });
  const { energy } = game.players[game.turn];
  if (offers.length > 0) return canActOnBoard(plan) ? t(coach.more, { energy }) : t(coach.done);
  const ready = readyCells(plan);
  if (ready.some((cell) => game.pieces[cell]?.size === game.size)) return t(coach.harvest, { energy });
  if (ready.length > 0) return t(coach.grow, { energy });
  return t(canActOnBoard(plan) ? coach.plant : coach.activate, { energy });
}

export function tipLine({ game }: Plan, t: Language): string | undefined {
  if (game.phase === 'prepare') return undefined;
  const line = game.round + 1 === roundsOf(game) ? coach.lastRound : TIPS[game.round];
  return line && t(line);
}
