// Actions in words, for buttons, menus, autocomplete and the account of a turn.
import { type Action, pointsOf, priceOf } from '../../games/psynthesis/action.js';
import { type Cell, ringOf } from '../../games/psynthesis/board.js';
import type { Game } from '../../games/psynthesis/game.js';
import type { TurnReport } from '../../games/psynthesis/match.js';
import { moveOf } from '../../games/psynthesis/move.js';
import type { Offer } from '../../games/psynthesis/offers.js';
import { words } from '../../games/psynthesis/words.js';
import type { Language } from '../../games/words.js';

/** What an action does, without its price. */
export function deedOf(game: Game, action: Action, t: Language): string {
  switch (action.kind) {
    case 'prepare':
      return t(words.action.prepare, { cell: action.cell });
    case 'activate':
      return t(words.action.activate, { size: action.size });
    case 'plant':
      return t(words.action.plant, { from: action.from, to: action.to });
    case 'grow': {
      const { cell } = action;
      const size = game.pieces[cell]?.size ?? 0;
      return size === game.size ? t(words.action.harvest, { cell }) : t(words.action.grow, { cell, size: size + 1 });
    }
  }
}

/** An action with its price and, for a harvest, its points. */
export function labelOf(game: Game, action: Action, t: Language, price = priceOf(game, action)): string {
  const deed = deedOf(game, action, t);
  if (action.kind === 'prepare') return t(words.action.free, { action: deed });
  const points = pointsOf(game, action);
  return points === undefined
    ? t(words.action.priced, { action: deed, price })
    : t(words.action.scoring, { action: deed, price, points });
}

function briefDeedOf(game: Game, action: Action, t: Language): string {
  if (action.kind === 'plant') return t(words.action.plantBriefly, { to: action.to });
  const isGrowth = action.kind === 'grow' && pointsOf(game, action) === undefined;
  return isGrowth ? t(words.action.growBriefly, { cell: action.cell }) : deedOf(game, action, t);
}

/** Short enough to share a phone's line with two other buttons. */
export function briefLabelOf(game: Game, { action, price }: Offer, endsTurn: boolean, t: Language): string {
  return t(endsTurn ? words.action.last : words.action.priced, { action: briefDeedOf(game, action, t), price });
}

export function ringName(game: Game, cell: Cell, t: Language): string {
  const ring = ringOf(game.size, cell);
  if (ring === 0) return t(words.ring.centre);
  return ring === game.size ? t(words.ring.outer) : t(words.ring.inner, { ring });
}

/** Counted by size. */
function activatedPieces(actions: readonly Action[], t: Language): string[] {
  const move = moveOf('activate', actions);
  return (move.kind === 'activate' ? move.counts : []).flatMap((count, size) => {
    if (count === 0) return [];
    return size === 0 ? t(words.account.seeds, { count }) : t(words.account.trees, { count, size });
  });
}

/** Actions in the past tense: `activated a seed; planted b2 from a1; harvested d4`. */
export function accountOf(actions: readonly Action[], isHarvest: (cell: Cell) => boolean, t: Language): string {
  const placed = actions.filter((action) => action.kind === 'prepare').map(({ cell }) => cell);
  const pieces = activatedPieces(actions, t);
  const plantings = actions
    .filter((action) => action.kind === 'plant')
    .map(({ from, to }) => t(words.account.planting, { from, to }));
  const growths = actions.filter((action) => action.kind === 'grow').map(({ cell }) => cell);
  const [grown, harvested] = [growths.filter((cell) => !isHarvest(cell)), growths.filter(isHarvest)];
  const clauses = [
    placed.length > 0 && t(words.account.placed, { cells: { and: placed } }),
    pieces.length > 0 && t(words.account.activated, { pieces: { and: pieces } }),
    plantings.length > 0 && t(words.account.planted, { plantings: { and: plantings } }),
    grown.length > 0 && t(words.account.grew, { cells: { and: grown } }),
    harvested.length > 0 && t(words.account.harvested, { cells: { and: harvested } }),
  ];
  return clauses.filter(Boolean).join('; ');
}

export function reportLine({ color, actions, harvested, points, idle }: TurnReport, t: Language): string {
  const side = words.side[color];
  if (idle) return t(words.account.idle, { side });
  if (actions.length === 0) return t(words.account.saved, { side });
  const deeds = accountOf(actions, (cell) => harvested.includes(cell), t);
  return points > 0 ? t(words.account.scoringTurn, { side, deeds, points }) : t(words.account.turn, { side, deeds });
}
