// What anybody can learn about a cell.
import { type Cell, cellsBehind } from '../../../src/games/psynthesis/board.js';
import type { Piece } from '../../../src/games/psynthesis/game.js';
import { growPrice } from '../../../src/games/psynthesis/prices.js';
import type { CellView, GameView } from '../../../src/games/psynthesis/view.js';
import type { Language } from '../../../src/games/words.js';
import { ringName } from '../../../src/render/psynthesis/labels.js';
import { touchWords } from './words.js';

const { fact } = touchWords;

/** The sunshine whose shadows the board shows. */
export interface Light {
  readonly sun: number;
  readonly isNext: boolean;
}

/** There is no next sun in the last round, and no other before the first. */
export function lightOf({ sun, nextSun }: GameView, wantsNext: boolean): Light {
  return nextSun !== undefined && (wantsNext || nextSun === sun)
    ? { sun: nextSun, isNext: true }
    : { sun, isNext: false };
}

export const isShaded = (cell: CellView, light: Light): boolean => (light.isNext ? cell.shadedNext : cell.shaded);

export function titleOf({ name: cell, piece }: CellView, t: Language): string {
  return piece
    ? t(touchWords.cell.piece, { cell, owner: piece.owner, size: piece.size })
    : t(touchWords.cell.empty, { cell });
}

function shadowOf(view: GameView, cell: Cell, { sun }: Light): Cell[] {
  return cellsBehind(view.size, cell, sun, view.pieces[cell]?.size ?? 0);
}

function lightFact(view: GameView, { name, piece }: CellView, light: Light, t: Language): string {
  const cells = { and: Object.keys(view.pieces).filter((tree) => shadowOf(view, tree, light).includes(name)) };
  const isLit = cells.and.length === 0;
  if (!light.isNext) return isLit ? t(fact.litNow) : t(fact.shadedNow, { cells });
  if (!piece?.size) return isLit ? t(fact.lit) : t(fact.shadedBy, { cells });
  return isLit ? t(fact.earns, { energy: piece.size }) : t(fact.earnsNothing, { cells });
}

/** For a piece that the viewer has no priced button for. */
export function priceFact(view: GameView, { size }: Piece, t: Language): string {
  const price = growPrice(size);
  return size === view.size ? t(fact.harvesting, { price }) : t(fact.growing, { price, size: size + 1 });
}

export function factsOf(view: GameView, cell: CellView, light: Light, t: Language): string[] {
  const { name, piece, ring } = cell;
  const shaded = shadowOf(view, name, light).filter((behind) => view.pieces[behind]?.size);
  return [
    piece?.size === 0 ? t(fact.seed) : lightFact(view, cell, light, t),
    ...(shaded.length > 0 ? [t(fact.shades, { cells: { and: shaded } })] : []),
    ...(piece?.size && view.phase !== 'prepare' ? [t(fact.reach, { size: piece.size })] : []),
    t(fact.ring, { ring: ringName(view, name, t), points: view.harvestValues[ring] ?? 0 }),
  ];
}
