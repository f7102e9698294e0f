// What the player on turn can do next, and why, so that the game can be learnt by playing it.
import { type GameView, type Match, pointsOf } from '../../games/psynthesis/index.js';
import { offersOf } from '../../games/psynthesis/offers.js';
import { words } from '../../games/psynthesis/words.js';
import type { Language } from '../../games/words.js';
import { type Goal, type Plan, type PricedGoal, planFor, turnsLeft } from './plan.js';

/** One for each of the first rounds, in the order in which a newcomer runs into them. */
const TIPS = [
  words.coach.tip.order,
  words.coach.tip.supply,
  words.coach.tip.sun,
  words.coach.tip.reach,
  words.coach.tip.score,
];

function goalLine(view: GameView, goal: Goal, t: Language): string {
  if (goal.kind === 'plant') return t(words.coach.plant, { from: goal.from, to: goal.to });
  const [{ cell }, points] = [goal, pointsOf(view, goal)];
  return points === undefined ? t(words.coach.grow, { cell }) : t(words.coach.harvest, { cell, points });
}

function savingLine({ action, price }: PricedGoal, t: Language): string {
  return action.kind === 'plant'
    ? t(words.coach.saveForSeed, { price })
    : t(words.coach.saveForCell, { cell: action.cell, price });
}

function endOfTurnLine(match: Match, view: GameView, { unaffordable }: Plan, t: Language): string {
  const offers = offersOf(match);
  if (offers.length === 0) return t(words.coach.nothingLegal);
  if (turnsLeft(view) === 1) return t(words.coach.nothingScores);
  if (unaffordable) return savingLine(unaffordable, t);
  const canHarvest = offers.some(({ action }) => pointsOf(view, action) !== undefined);
  return t(canHarvest ? words.coach.couldHarvest : words.coach.save);
}

/** What to do next, for a game that is running. */
export function coachLine(match: Match, view: GameView, t: Language): string {
  if (view.phase === 'prepare') return t(words.coach.prepare, { size: view.size });
  const plan = planFor(match, view);
  const [step] = plan.steps;
  const line = [
    ...(turnsLeft(view) === 1 ? [t(words.coach.lastRound)] : []),
    t(words.coach.energy, { energy: view.players[view.turn].energy }),
    step ? goalLine(view, step.action, t) : endOfTurnLine(match, view, plan, t),
  ].join(' ');
  const tip = TIPS[view.round];
  return tip ? `${line}\n-# ${t(tip)}` : line;
}
