import type { Tile } from '../../games/hangman/word.js';

const isSpace = (tile: Tile): boolean => tile.shown === ' ';

/** Breaks a phrase into lines of at most `width`, at spaces where it can. */
export function wrapTiles(tiles: readonly Tile[], width: number, widthOf: (tile: Tile) => number = () => 1): Tile[][] {
  let used = 0;
  const overflow = tiles.findIndex((tile) => {
    used += widthOf(tile);
    return used > width;
  });
  if (overflow < 0) return [[...tiles]];
  const space = tiles.slice(0, overflow + 1).findLastIndex(isSpace);
  const end = space > 0 ? space : Math.max(overflow, 1);
  const rest = tiles.slice(space > 0 ? end + 1 : end);
  return [tiles.slice(0, end), ...(rest.length > 0 ? wrapTiles(rest, width, widthOf) : [])];
}
