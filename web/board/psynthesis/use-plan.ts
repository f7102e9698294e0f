import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Match } from '../../../src/games/psynthesis/match.js';
import { begunPlan, chosenIn, type Plan, planOf } from './plan.js';
import { recall, remember } from './storage.js';

/** A stored plan holds for one position only. */
const positionOf = ({ start, steps }: Match): string => JSON.stringify([start, steps]);

function storedPlan(name: string, match: Match): Plan | undefined {
  try {
    const { position, actions } = JSON.parse(recall(name) ?? '{}');
    return position === positionOf(match) ? planOf(match, actions) : undefined;
  } catch {
    return undefined;
  }
}

/** The viewer's plan, which outlives a reload. For anybody but the player on turn, it is the turn so far. */
export function usePlan(table: string, match: Match, isPlanning: boolean): [Plan, (plan: Plan) => void] {
  const [name, position] = [`plan:${table}`, positionOf(match)];
  const first = useMemo(
    () => (isPlanning && storedPlan(name, match)) || begunPlan(match),
    [name, position, isPlanning],
  );
  const [changed, setChanged] = useState<{ readonly first: Plan; readonly plan: Plan }>();
  useEffect(() => {
    if (!storedPlan(name, match)) remember(name, undefined);
  }, [name, position]);
  const setPlan = (plan: Plan): void => {
    remember(name, JSON.stringify({ position, actions: chosenIn(plan) }));
    setChanged({ first, plan });
  };
  return [changed?.first === first ? changed.plan : first, setPlan];
}
