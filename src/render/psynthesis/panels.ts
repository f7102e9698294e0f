// Each side's supplies, above the board, and its score, in the corner below them.

import { COLORS, type Color, type GameView } from '../../games/psynthesis/index.js';
import { words } from '../../games/psynthesis/words.js';
import type { Language } from '../../games/words.js';
import type { Pen } from '../canvas.js';
import { ORIGIN, type Paste, type Point, type Sprite } from '../collage.js';
import { type TextStyle, textSprite, write } from '../lettering.js';
import { PALETTE } from '../palette.js';
import { fill, stroke } from '../trace.js';
import { BOARD_TOP, MARGIN, WIDTH } from './geometry.js';
import { drawBolt, drawPiece, drawStar, tracePanel } from './shapes.js';
import { LABEL, SIDE_COLORS } from './theme.js';

type Panel = { readonly top: number; readonly width: number; readonly height: number };

const SUPPLY: Panel = { top: 4, width: 266, height: BOARD_TOP - 6 };
const SCORE: Panel = { top: BOARD_TOP + 4, width: 128, height: 94 };
const ROWS = { pieces: 22, active: 50, passive: 73, price: 95 };
const SCORE_ROWS = { name: SCORE.top + 19, points: SCORE.top + 47, energy: SCORE.top + 76 };

const leftOf = ({ width }: Panel, color: Color): number => (color === 'red' ? MARGIN : WIDTH - MARGIN - width);
const middleOf = (panel: Panel, color: Color): Point => ({
  x: leftOf(panel, color) + panel.width / 2,
  y: panel.top + panel.height / 2,
});

function columnOf(color: Color, pieceSize: number, size: number): number {
  return leftOf(SUPPLY, color) + 6 + ((SUPPLY.width - 12) * (pieceSize + 0.5)) / (size + 1);
}

/** The parts that never change. */
export function drawPanelFrames(pen: Pen, size: number, t: Language): void {
  const label: TextStyle = { ...LABEL, room: WIDTH - 2 * (MARGIN + SUPPLY.width) - 6 };
  write(pen, t(words.picture.size), { x: WIDTH / 2, y: ROWS.pieces }, label);
  write(pen, t(words.picture.active), { x: WIDTH / 2, y: ROWS.active }, { ...label, color: PALETTE.text });
  write(pen, t(words.picture.passive), { x: WIDTH / 2, y: ROWS.passive }, label);
  write(pen, t(words.picture.price), { x: WIDTH / 2, y: ROWS.price }, { ...label, color: PALETTE.gold });
  for (const owner of COLORS) {
    for (const panel of [SUPPLY, SCORE]) {
      tracePanel(pen, middleOf(panel, owner), panel.width, panel.height);
      fill(pen, PALETTE.panel);
    }
    const left = leftOf(SCORE, owner);
    const name: TextStyle = { size: 23, color: SIDE_COLORS[owner].bright, align: 'left', weight: 'black' };
    write(pen, t(words.side[owner]), { x: left + 11, y: SCORE_ROWS.name }, { ...name, room: SCORE.width - 20 });
    drawStar(pen, { x: left + 21, y: SCORE_ROWS.points }, 12);
    drawBolt(pen, { x: left + 21, y: SCORE_ROWS.energy }, 12);
    for (let pieceSize = 0; pieceSize <= size; pieceSize++) {
      drawPiece(pen, { owner, size: pieceSize }, { x: columnOf(owner, pieceSize, size), y: ROWS.pieces }, 13);
    }
  }
}

function pastePlayer(paste: Paste, view: GameView, color: Color): void {
  const { points, energy, nextIncome, active, passive, prices } = view.players[color];
  const left = leftOf(SCORE, color);
  const figure = (value: number, color: string): Sprite =>
    textSprite(String(value), { size: value < 100 ? 28 : 22, align: 'left', weight: 'black', color });
  paste(figure(points, PALETTE.text), { x: left + 37, y: SCORE_ROWS.points });
  paste(figure(energy, PALETTE.gold), { x: left + 37, y: SCORE_ROWS.energy });
  if (view.nextSun !== undefined) {
    const income = textSprite(`+${nextIncome}`, { size: 22, color: PALETTE.gold, align: 'right' });
    paste(income, { x: left + SCORE.width - 9, y: SCORE_ROWS.energy });
  }
  active.forEach((count, pieceSize) => {
    const x = columnOf(color, pieceSize, view.size);
    const ready: TextStyle = count > 0 ? { size: 24, color: PALETTE.text, weight: 'black' } : { ...LABEL, size: 23 };
    paste(textSprite(String(count), ready), { x, y: ROWS.active });
    paste(textSprite(String(passive[pieceSize]), { ...LABEL, size: 23 }), { x, y: ROWS.passive });
    paste(textSprite(String(prices[pieceSize] ?? '–'), { size: 23, color: PALETTE.gold }), { x, y: ROWS.price });
  });
}

/** The figures, and a border for the player on turn or the winner. */
export function pastePanels(paste: Paste, view: GameView): void {
  for (const color of COLORS) pastePlayer(paste, view, color);
  const side = view.result ?? view.turn;
  if (side === 'ended') return;
  const draw = (pen: Pen): void => {
    tracePanel(pen, ORIGIN, SCORE.width, SCORE.height);
    stroke(pen, SIDE_COLORS[side].bright, 3);
  };
  const reach = { x: SCORE.width / 2 + 2, y: SCORE.height / 2 + 2 };
  paste({ key: `border ${side}`, reach, draw }, middleOf(SCORE, side));
}
