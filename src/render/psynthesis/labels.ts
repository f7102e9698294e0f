// Actions in words, for buttons, menus, autocomplete and the account of a turn.
import {
  type Action,
  type Game,
  moveOf,
  PHASES,
  pieceName,
  pointsOf,
  priceOf,
  ringOf,
  type TurnReport,
} from '../../games/psynthesis/index.js';
import { capitalised } from '../duel/words.js';
import { counted } from '../text.js';

/** What an action does, without its price. */
export function deedOf(game: Game, action: Action): string {
  switch (action.kind) {
    case 'prepare':
      return `Place a tree on ${action.cell}`;
    case 'activate':
      return `Activate ${action.size === 0 ? 'seed' : `size ${action.size}`}`;
    case 'plant':
      return `Plant ${action.to} from ${action.from}`;
    case 'grow': {
      const size = game.pieces[action.cell]?.size ?? 0;
      return size === game.size ? `Harvest ${action.cell}` : `Grow ${action.cell} to ${size + 1}`;
    }
  }
}

/** An action with its price and, for a harvest, its points. */
export function labelOf(game: Game, action: Action): string {
  const points = pointsOf(game, action);
  const price = action.kind === 'prepare' ? 'free' : `${priceOf(game, action)}⚡`;
  return `${deedOf(game, action)} · ${price}${points === undefined ? '' : ` · +${points} points`}`;
}

export function ringName(game: Game, cell: string): string {
  const ring = ringOf(game.size, cell);
  return ring === 0 ? 'The centre' : ring === game.size ? 'Outer ring' : `Ring ${ring}`;
}

/** What actions of one kind act on. Activated pieces are counted by size. */
function objectsOf(actions: readonly Action[]): string[] {
  const move = moveOf('activate', actions);
  if (move.kind === 'activate') {
    return move.counts.flatMap((count, size) =>
      count === 0 ? [] : count === 1 ? `a ${pieceName(size)}` : counted(count, pieceName(size)),
    );
  }
  return actions.flatMap((action) =>
    action.kind === 'activate' ? [] : action.kind === 'plant' ? `${action.to} from ${action.from}` : action.cell,
  );
}

const LIST = new Intl.ListFormat('en-GB');
const PAST = { prepare: 'placed a tree on', activate: 'activated', plant: 'planted', grow: 'grew' } as const;

/** Actions in the past tense: `activated a seed; planted b2 from a1; harvested d4`. */
export function accountOf(actions: readonly Action[], isHarvest: (cell: string) => boolean): string {
  const verbOf = (action: Action): string =>
    action.kind === 'grow' && isHarvest(action.cell) ? 'harvested' : PAST[action.kind];
  return [...PHASES.map((phase) => PAST[phase]), 'harvested']
    .map((verb) => ({ verb, objects: objectsOf(actions.filter((action) => verbOf(action) === verb)) }))
    .filter(({ objects }) => objects.length > 0)
    .map(({ verb, objects }) => `${verb} ${LIST.format(objects)}`)
    .join('; ');
}

export function reportLine({ color, actions, harvested, points, idle }: TurnReport): string {
  const who = capitalised(color);
  if (idle) return `${who} had no legal action, so the turn was passed.`;
  if (actions.length === 0) return `${who} saved their energy.`;
  const account = accountOf(actions, (cell) => harvested.includes(cell));
  return `${who} ${account}${points > 0 ? ` for **${points} points**` : ''}.`;
}
