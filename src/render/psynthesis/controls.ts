// A turn's controls: a menu and one line of buttons, so that the picture stays in view on a phone.
import { coordinatesOf } from '../../games/psynthesis/board.js';
import type { Cell } from '../../games/psynthesis/index.js';
import { words } from '../../games/psynthesis/words.js';
import { type Button, button, buttonRows } from '../controls.js';
import type { IdOf } from '../duel/look.js';
import type { Row } from '../message.js';
import { actionCode } from './choice.js';
import { briefLabelOf } from './labels.js';
import { actionMenu, type TurnInProgress } from './menu.js';
import { type Suggestion, suggestionFor } from './plan.js';

const BUTTONS_IN_A_ROW = 5;

function isCorner(size: number, cell: Cell): boolean {
  const { column, row } = coordinatesOf(cell);
  return column % size === 0 && row % size === 0;
}

/** The corners have the fewest neighbours to shade them, so they are the cells that get buttons. */
function prepareRows(turn: TurnInProgress): Row[] {
  const { view, offers, choiceId } = turn;
  const free = offers.map(({ action }) => action).filter((action) => action.kind === 'prepare');
  const corners = free.filter(({ cell }) => isCorner(view.size, cell)).slice(0, BUTTONS_IN_A_ROW);
  const buttons = corners.map((action) => button(choiceId(actionCode(action)), action.cell));
  return [...(corners.length < free.length ? actionMenu(turn) : []), ...buttonRows(buttons)];
}

function suggestedButton({ view, browsing, choiceId, t }: TurnInProgress, { offer, isLast }: Suggestion): Button {
  const endsTurn = isLast && !browsing?.staysOpen;
  return button(choiceId(actionCode(offer.action, endsTurn)), briefLabelOf(view, offer, endsTurn, t), 'primary');
}

export function turnRows(turn: TurnInProgress, idOf: IdOf): Row[] {
  const { match, view, t } = turn;
  if (view.phase === 'prepare') return prepareRows(turn);
  const suggestion = suggestionFor(match, view);
  const done = button(idOf('done'), t(words.controls.endTurn), suggestion ? 'plain' : 'primary');
  // Undo keeps its place while it has nothing to do, so that no other button moves under the finger.
  const undo = button(idOf('undo'), t(words.controls.undo), 'plain', match.steps.length === 0);
  return [...actionMenu(turn), ...buttonRows([done, undo, ...(suggestion ? [suggestedButton(turn, suggestion)] : [])])];
}
