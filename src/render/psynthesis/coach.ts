// What the player on turn can do next, and why, so that the game can be learnt by playing it.
import { type GameView, legalActions, pieceName, pointsOf } from '../../games/psynthesis/index.js';
import { isLate, type Plan, planFor, type Step, turnsLeft } from './plan.js';

/** One for each of the first rounds, in the order in which a newcomer runs into them. */
const LESSONS = [
  'A turn goes activate, plant, grow. You may skip ahead, but not go back.',
  'Planting and growing each use up an active piece. Activating buys one from your passive supply.',
  'Each round the sun moves on, and every tree out of shadow earns its size in ⚡. What you save, you keep.',
  'A tree shades as many cells as its size, and plants exactly that far away.',
  'Only harvests score, and most near the centre. Most points after the last round win.',
];

function doing(view: GameView, { goals }: Plan, action: Step): string {
  switch (action.kind) {
    case 'activate': {
      const goal = goals.findLast(({ needs }) => needs === action.size)?.action;
      const aim = goal?.kind === 'grow' ? `To grow ${goal.cell}` : 'To plant a new tree';
      return `${aim}, first **activate** a ${pieceName(action.size)}.`;
    }
    case 'plant':
      return `**Plant** a seed on ${action.to} from ${action.from}, for a new tree.`;
    case 'grow':
      if (pointsOf(view, action) === undefined)
        return `**Grow** ${action.cell}. At size ${view.size} you can harvest it for points.`;
      return isLate(view)
        ? `Time is running out: **harvest** ${action.cell}.`
        : `**Harvest** ${action.cell} for points. Your other trees go on earning.`;
  }
}

function stopping(view: GameView, { unaffordable }: Plan): string {
  const legal = legalActions(view);
  if (legal.length === 0) return 'Nothing more to do: press **End turn**.';
  if (turnsLeft(view) === 1) return 'Nothing more can score, and energy breaks a tie: press **End turn**.';
  const save = '**End turn** saves your energy.';
  if (unaffordable) {
    const { action, needs, price } = unaffordable;
    const deed =
      action.kind === 'plant' ? 'Planting' : `${needs === undefined ? 'Harvesting' : 'Growing'} ${action.cell}`;
    const lacks = needs !== undefined && !view.players[view.turn].active[needs];
    return `${deed} takes ${price}⚡${lacks ? `, with a ${pieceName(needs)} to activate` : ''}. ${save}`;
  }
  const canHarvest = legal.some((action) => pointsOf(view, action) !== undefined);
  return canHarvest ? `You could harvest, but a standing tree goes on earning. ${save}` : save;
}

/** The action that the coach suggests next. With none, it suggests ending the turn. */
export function suggestedAction(view: GameView): Step | undefined {
  return view.phase === 'prepare' ? undefined : planFor(view).actions[0];
}

/** What to do next, for a game that is running. */
export function coachLine(view: GameView): string {
  if (view.phase === 'prepare') {
    const aim = view.size === 1 ? 'plant and grow more' : `grow them to size ${view.size}`;
    const lesson = `Sunlit trees earn energy ⚡. Spend it to ${aim}, then harvest them for points.`;
    return `**Place a tree** on the outer ring, best where no other can shade it.\n-# ${lesson}`;
  }
  const plan = planFor(view);
  const [action] = plan.actions;
  const line = [
    ...(turnsLeft(view) === 1 ? ['**Last round.**'] : []),
    `You have ${view.players[view.turn].energy}⚡.`,
    action ? doing(view, plan, action) : stopping(view, plan),
  ].join(' ');
  const lesson = LESSONS[view.round];
  return lesson ? `${line}\n-# ${lesson}` : line;
}
