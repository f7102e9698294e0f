// One or two sentences on what the player on turn can do next, so that the game can be learnt by playing it.
import {
  type Action,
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

/** The growths that lack a piece, and still have the time to end in a harvest. */
function wantedUpgrades(view: GameView): Upgrade[] {
  return view.phase === 'activate' ? upgrades(view).filter(({ size }) => canStillScore(view, size - 1)) : [];
}

function activating(view: GameView): string | undefined {
  const upgrade = wantedUpgrades(view).findLast(({ price }) => price <= view.players[view.turn].energy);
  return (
    upgrade && `To grow ${upgrade.cell}, first **activate** a ${pieceName(upgrade.size)}: ${upgrade.price}⚡ for both.`
  );
}

function harvesting(view: GameView, legal: readonly Action[]): string | undefined {
  if (!legal.some((action) => pointsOf(view, action) !== undefined)) return undefined;
  const isLate = view.rounds - view.round <= 2;
  return isLate
    ? 'Time is running out: **harvest** what you can.'
    : '**Harvest** a full-grown tree for points, or keep it a while for its energy.';
}

function growing(view: GameView, legal: readonly Action[]): string | undefined {
  const canGrow = legal.some(({ kind }) => kind === 'grow');
  return canGrow ? `**Grow** a piece. At size ${view.size} you can harvest it for points.` : undefined;
}

function planting(view: GameView, legal: readonly Action[]): string | undefined {
  const own = ownPieces(view);
  if (own.length === 0 || own.some(({ piece }) => piece?.size === 0) || !canStillScore(view, -1)) return undefined;
  if (legal.some(({ kind }) => kind === 'plant')) return '**Plant** a seed for a new tree.';
  const { active, energy, prices } = view.players[view.turn];
  const canBuySeed = view.phase === 'activate' && !active[0] && energy > (prices[0] ?? energy);
  return canBuySeed ? 'For a new tree, **activate** a seed and then plant it.' : undefined;
}

function saving(view: GameView): string {
  const [goal] = wantedUpgrades(view);
  return `${goal ? `Growing ${goal.cell} takes ${goal.price}⚡ in all. ` : ''}**End turn** saves your energy.`;
}

function nextStep(view: GameView, legal: readonly Action[]): string {
  if (legal.length === 0) return 'Nothing more to do: press **End turn**.';
  // A player who harvests their last tree can never earn energy again.
  const lacksHeirs = ownPieces(view).every(({ piece }) => piece?.size === view.size);
  const urgent = lacksHeirs ? [planting] : view.rounds - view.round <= 2 ? [harvesting] : [];
  const topics = [...urgent, activating, harvesting, growing, planting];
  return topics.map((topic) => topic(view, legal)).find(Boolean) ?? saving(view);
}

/** For how many rounds the order of the phases is spelt out. */
const LESSON_ROUNDS = 3;

/** What to do next, for a game that is running. It knows the rules and no tactics. */
export function coachLine(view: GameView): string {
  if (view.phase === 'prepare') {
    const goal = `Sunlit trees earn energy ⚡. Spend it to grow them to size ${view.size}, then harvest them for points.`;
    return `**Place a tree** on the outer ring, best where no other can shade it.\n-# ${goal}`;
  }
  const advice = nextStep(view, legalActions(view));
  const isLesson = view.round < LESSON_ROUNDS && view.phase === 'activate';
  return isLesson ? `${advice}\n-# A turn goes activate, plant, grow, and any may be skipped.` : advice;
}
