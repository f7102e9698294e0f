// A button over each cell. Together they are one stop for the Tab key, and the arrow keys move among them.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Cell, cellAt, coordinatesOf, isOnBoard, stepFrom } from '../../../src/games/psynthesis/board.js';
import type { CellView } from '../../../src/games/psynthesis/view.js';
import { gridOf } from '../../../src/render/psynthesis/geometry.js';
import { isShaded, titleOf } from './facts.js';
import { FRAME, placeOf } from './frame.js';
import type { MeadowProps } from './meadow.js';
import { touchWords } from './words.js';

/** Each key's directions, of which the first that stays on the board counts. */
const ARROWS: Readonly<Record<string, readonly number[]>> = {
  ArrowLeft: [1],
  ArrowRight: [4],
  ArrowUp: [2, 3],
  ArrowDown: [0, 5],
};

function neighbourOf(size: number, cell: Cell, directions: readonly number[]): Cell {
  const from = coordinatesOf(cell);
  // Up and down lean left and right by turns, and so keep to a straight line.
  const inOrder = from.column % 2 === 0 ? directions : directions.toReversed();
  return cellAt(inOrder.map((direction) => stepFrom(from, direction, 1)).find((to) => isOnBoard(size, to)) ?? from);
}

export function focusCell(cell: Cell): void {
  document.querySelector<HTMLElement>(`[data-cell="${cell}"]`)?.focus({ preventScroll: true });
}

/** For when the button that had the focus has gone from the page. */
export function restoreFocus(): void {
  if (document.activeElement !== document.body) return;
  document.querySelector<HTMLElement>('[data-cell][tabindex="0"]')?.focus({ preventScroll: true });
}

function nameOf(cell: CellView, { view, light, marks, t }: MeadowProps): string {
  const { shaded, used, offered, starting, ready, ripe } = touchWords.cell;
  const states = [
    isShaded(cell, light) && t(shaded),
    cell.used && t(used),
    marks.offered.includes(cell.name) && t(view.phase === 'prepare' ? starting : offered),
    marks.ready.includes(cell.name) && t(cell.piece?.size === view.size ? ripe : ready),
  ];
  return [titleOf(cell, t), ...states.filter(Boolean)].join(', ');
}

export function CellButtons(props: MeadowProps & { onTouch(cell: Cell): void }): JSX.Element {
  const { view, marks, t, onTouch } = props;
  const { size } = view;
  const [current, setCurrent] = useState(cellAt({ column: size, row: size }));
  const width = `${(100 * gridOf(size).pitch) / FRAME.width}%`;
  const move = (event: KeyboardEvent, cell: Cell): void => {
    const directions = ARROWS[event.key];
    if (!directions) return;
    event.preventDefault();
    focusCell(neighbourOf(size, cell, directions));
  };
  return (
    <div role="toolbar" aria-label={t(touchWords.board.name)} aria-description={t(touchWords.board.keys)}>
      {view.cells.map((cell) => {
        const { x, y } = placeOf(size, cell.name);
        return (
          <button
            type="button"
            key={cell.name}
            class="psy-cell"
            data-cell={cell.name}
            style={{ left: `${50 + (100 * x) / FRAME.width}%`, top: `${50 + (100 * y) / FRAME.height}%`, width }}
            tabIndex={cell.name === current ? 0 : -1}
            aria-label={nameOf(cell, props)}
            aria-pressed={cell.name === marks.selected}
            onFocus={() => setCurrent(cell.name)}
            onKeyDown={(event) => move(event, cell.name)}
            onClick={() => onTouch(cell.name)}
          />
        );
      })}
    </div>
  );
}
