import { words } from '../../games/common-words.js';
import { button, buttonRows, menuRow } from '../controls.js';
import type { Row } from '../message.js';
import type { Scene } from './look.js';
import { LONGEST_ID } from './parts.js';

const MOST_BUTTONS = 20;
const LONGEST_LABEL = 80;
const MENU_LENGTH = 25;

/** The legal moves of a game that has no controls of its own: as buttons where they fit, or else as a menu with pages. */
export function legalMoveRows({ rules, state, focus, idOf, t }: Scene<unknown, string>): Row[] {
  const moves = rules.legal?.(state) ?? [];
  const fits = (move: string): boolean => move.length <= LONGEST_LABEL && idOf('move', move).length <= LONGEST_ID;
  if (moves.length <= MOST_BUTTONS && moves.every(fits)) {
    const perRow = Math.ceil(moves.length / Math.ceil(moves.length / 5));
    return buttonRows(
      moves.map((move) => button(idOf('move', move), move, 'primary')),
      perRow || 1,
    );
  }
  const pages = Math.ceil(moves.length / MENU_LENGTH);
  const page = Math.abs(Math.trunc(Number(focus)) || 0) % pages;
  const options = moves
    .slice(page * MENU_LENGTH, (page + 1) * MENU_LENGTH)
    .map((move) => ({ label: move, value: move }));
  const more = button(idOf('page', page + 1), t(words.more, { page: page + 1, pages }));
  return [menuRow(idOf('move'), t(words.duel.board.chooseMove), options), ...buttonRows(pages > 1 ? [more] : [])];
}
