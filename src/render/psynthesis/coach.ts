// One or two sentences on what the player on turn can do next, so that the game can be learnt by playing it.
import {
  type CellView,
  type GameView,
  growPrice,
  legalActions,
  pieceName,
  pointsOf,
} from '../../games/psynthesis/index.js';

interface Upgrade {
  readonly cell: string;
  /** The size of the piece that is missing. */
  readonly size: number;
  /** Of activating it, and of the growth. */
  readonly price: number;
}

function ownPieces(view: GameView): CellView[] {
  return view.cells.filter(({ piece }) => piece?.owner === view.turn);
}

/** The growths that need a piece to be activated first, cheapest first. */
function upgrades(view: GameView): Upgrade[] {
  const { active, prices } = view.players[view.turn];
  return ownPieces(view)
    .flatMap(({ name, piece }) => {
      const size = (piece?.size ?? 0) + 1;
      const price = prices[size];
      return price === undefined || active[size] ? [] : [{ cell: name, size, price: price + growPrice(size - 1) }];
    })
    .sort((a, b) => a.price - b.price);
}

/** The sizes that are worth activating now: a piece waits for one, and the energy is enough to grow it too. */
export function awaitedSizes(view: GameView): number[] {
  return upgrades(view)
    .filter(({ price }) => price <= view.players[view.turn].energy)
    .map(({ size }) => size);
}

function canStillScore(view: GameView, size: number): boolean {
  return view.size - size < view.rounds - view.round;
}

function nextStep(view: GameView): string {
  const legal = legalActions(view);
  if (legal.length === 0) return 'Nothing more to do: press **End turn**.';
  const wanted = view.phase === 'activate' ? upgrades(view).filter(({ size }) => canStillScore(view, size - 1)) : [];
  const awaited = wanted.findLast(({ size }) => awaitedSizes(view).includes(size));
  if (legal.some((action) => pointsOf(view, action) !== undefined) && (!awaited || view.rounds - view.round <= 2)) {
    return 'A tree is full-grown. **Harvest** it for points, or keep it a while for its energy.';
  }
  if (awaited)
    return `To grow ${awaited.cell}, first **activate** a ${pieceName(awaited.size)}: ${awaited.price}⚡ for both.`;
  if (legal.some(({ kind }) => kind === 'grow'))
    return `**Grow** a piece. At size ${view.size} you can harvest it for points.`;
  const hasSeed = ownPieces(view).some(({ piece }) => piece?.size === 0);
  if (!hasSeed && canStillScore(view, -1) && view.phase !== 'grow') {
    if (legal.some(({ kind }) => kind === 'plant'))
      return '**Plant** a seed for a new tree, or **End turn** to save energy.';
    const { active, energy, prices } = view.players[view.turn];
    if (view.phase === 'activate' && !active[0] && energy > (prices[0] ?? energy) && ownPieces(view).length > 0) {
      return 'For a new tree, **activate** a seed and then plant it. Or **End turn** to save energy.';
    }
  }
  const [goal] = wanted;
  return goal
    ? `Growing ${goal.cell} takes ${goal.price}⚡ in all. **End turn** saves your energy.`
    : '**End turn** saves your energy.';
}

/** Advice on the rules, never on tactics, for a game that is running. */
export function coachLine(view: GameView): string {
  if (view.phase !== 'prepare') return nextStep(view);
  const goal = `Sunlit trees earn energy ⚡. Spend it to grow them to size ${view.size}, then harvest them for points.`;
  return `**Place a tree** on the outer ring, best where no other can shade it.\n-# ${goal}`;
}
