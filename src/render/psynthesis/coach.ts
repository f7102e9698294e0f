// What the player on turn can do next, and why, so that the game can be learnt by playing it.

import { type GameView, legalActions, pointsOf } from '../../games/psynthesis/index.js';
import { words } from '../../games/psynthesis/words.js';
import type { Language } from '../../games/words.js';
import { isLate, type Plan, planFor, type Step, turnsLeft } from './plan.js';

/** One for each of the first rounds, in the order in which a newcomer runs into them. */
const TIPS = [
  words.coach.tip.order,
  words.coach.tip.supply,
  words.coach.tip.sun,
  words.coach.tip.reach,
  words.coach.tip.score,
];

function doing(view: GameView, { goals }: Plan, action: Step, t: Language): string {
  switch (action.kind) {
    case 'activate': {
      const goal = goals.findLast(({ needs }) => needs === action.size)?.action;
      return goal?.kind === 'grow'
        ? t(words.coach.activateToGrow, { cell: goal.cell, size: action.size })
        : t(words.coach.activateToPlant);
    }
    case 'plant':
      return t(words.coach.plant, { from: action.from, to: action.to });
    case 'grow': {
      const { cell } = action;
      if (pointsOf(view, action) === undefined) return t(words.coach.grow, { cell, size: view.size });
      return isLate(view) ? t(words.coach.harvestLate, { cell }) : t(words.coach.harvest, { cell });
    }
  }
}

function savingFor(view: GameView, { action, needs, price }: NonNullable<Plan['unaffordable']>, t: Language): string {
  const { active } = view.players[view.turn];
  if (action.kind === 'plant') {
    return active[0] ? t(words.coach.plantPrice, { price }) : t(words.coach.plantPriceWithSeed, { price });
  }
  const { cell } = action;
  if (needs === undefined) return t(words.coach.harvestPrice, { cell, price });
  return active[needs]
    ? t(words.coach.growPrice, { cell, price })
    : t(words.coach.growPriceWithTree, { cell, price, size: needs });
}

function stopping(view: GameView, { unaffordable }: Plan, t: Language): string[] {
  const legal = legalActions(view);
  if (legal.length === 0) return [t(words.coach.nothingLegal)];
  if (turnsLeft(view) === 1) return [t(words.coach.nothingScores)];
  const save = t(words.coach.save);
  if (unaffordable) return [savingFor(view, unaffordable, t), save];
  const canHarvest = legal.some((action) => pointsOf(view, action) !== undefined);
  return canHarvest ? [t(words.coach.couldHarvest), save] : [save];
}

/** The action that the coach suggests next. With none, it suggests ending the turn. */
export function suggestedAction(view: GameView): Step | undefined {
  return view.phase === 'prepare' ? undefined : planFor(view).actions[0];
}

/** What to do next, for a game that is running. */
export function coachLine(view: GameView, t: Language): string {
  if (view.phase === 'prepare') return t(words.coach.prepare, { size: view.size });
  const plan = planFor(view);
  const [action] = plan.actions;
  const line = [
    ...(turnsLeft(view) === 1 ? [t(words.coach.lastRound)] : []),
    t(words.coach.energy, { energy: view.players[view.turn].energy }),
    ...(action ? [doing(view, plan, action, t)] : stopping(view, plan, t)),
  ].join(' ');
  const tip = TIPS[view.round];
  return tip ? `${line}\n-# ${t(tip)}` : line;
}
