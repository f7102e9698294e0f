// Everything round the board: the round and the turn above it, harvest values and supplies below.

import { COLORS, type Color, type GameView, PHASES, type Phase } from '../../games/psynthesis/index.js';
import { words } from '../../games/psynthesis/words.js';
import type { Language } from '../../games/words.js';
import type { Pen } from '../canvas.js';
import { ORIGIN, type Paste, type Point, type Sprite } from '../collage.js';
import { type TextStyle, textSprite, write } from '../lettering.js';
import { PALETTE } from '../palette.js';
import { fill, stroke } from '../trace.js';
import { ringColor } from './meadow.js';
import { resultLine, roundNumber } from './sentences.js';
import { drawBolt, drawLitBadge, drawPiece, drawStar, traceHexagon, tracePanel } from './shapes.js';
import { MEADOW, SIDE_COLORS } from './theme.js';

export const WIDTH = 640;
export const HEADER_HEIGHT = 54;
export const FOOTER_HEIGHT = 232;

const MARGIN = 10;
const HEADER_LINE = 30;
const PANEL = { middle: 135, width: 266, height: 176 };
const ROWS = { key: 20, score: 74, pieces: 113, active: 148, passive: 177, price: 205 };
const LABEL: TextStyle = { size: 20, color: PALETTE.muted };
const PHASE_SPOTS: Record<Phase, number> = { prepare: 575, activate: 429, plant: 516, grow: 593 };

const panelLeft = (color: Color): number => (color === 'red' ? MARGIN : WIDTH - MARGIN - PANEL.width);
const panelCentre = (color: Color): Point => ({ x: panelLeft(color) + PANEL.width / 2, y: PANEL.middle });
const ringSpot = (ring: number): Point => ({ x: 112 + 42 * ring, y: ROWS.key });

function columnOf(color: Color, pieceSize: number, size: number): number {
  return panelLeft(color) + 6 + ((PANEL.width - 12) * (pieceSize + 0.5)) / (size + 1);
}

function drawKey(pen: Pen, size: number, t: Language): void {
  write(pen, t(words.picture.harvest), { x: MARGIN + 2, y: ROWS.key }, { ...LABEL, align: 'left' });
  for (let ring = 0; ring <= size; ring++) {
    traceHexagon(pen, ringSpot(ring), 40);
    fill(pen, ringColor(ring, size));
  }
  traceHexagon(pen, { x: 372, y: ROWS.key }, 22);
  fill(pen, ringColor(1, 3, true));
  write(pen, t(words.picture.shadow), { x: 389, y: ROWS.key }, { ...LABEL, align: 'left' });
  drawLitBadge(pen, { x: 488, y: ROWS.key }, 10);
  write(pen, t(words.picture.litNext), { x: 504, y: ROWS.key }, { ...LABEL, size: 19, align: 'left' });
}

/** The footer's parts that never change. The pen's origin is the footer's top. */
export function drawFooterFrame(pen: Pen, size: number, t: Language): void {
  drawKey(pen, size, t);
  write(pen, t(words.picture.size), { x: WIDTH / 2, y: ROWS.pieces }, LABEL);
  write(pen, t(words.picture.active), { x: WIDTH / 2, y: ROWS.active }, { ...LABEL, color: PALETTE.text });
  write(pen, t(words.picture.passive), { x: WIDTH / 2, y: ROWS.passive }, LABEL);
  write(pen, t(words.picture.price), { x: WIDTH / 2, y: ROWS.price }, { ...LABEL, color: PALETTE.gold });
  for (const owner of COLORS) {
    const left = panelLeft(owner);
    tracePanel(pen, panelCentre(owner), PANEL.width, PANEL.height);
    fill(pen, PALETTE.panel);
    const name: TextStyle = { size: 23, color: SIDE_COLORS[owner].bright, align: 'left', weight: 'black' };
    write(pen, t(words.side[owner]), { x: left + 11, y: ROWS.score }, name);
    drawStar(pen, { x: left + 80, y: ROWS.score }, 12);
    drawBolt(pen, { x: left + 160, y: ROWS.score }, 13);
    for (let pieceSize = 0; pieceSize <= size; pieceSize++) {
      drawPiece(pen, { owner, size: pieceSize }, { x: columnOf(owner, pieceSize, size), y: ROWS.pieces }, 15);
    }
  }
}

function pastePlayer(paste: Paste, view: GameView, color: Color): void {
  const { points, energy, nextIncome, active, passive, prices } = view.players[color];
  const left = panelLeft(color);
  const figure = (value: number, color: string): Sprite =>
    textSprite(String(value), { size: value < 100 ? 28 : 22, align: 'left', weight: 'black', color });
  paste(figure(points, PALETTE.text), { x: left + 95, y: ROWS.score });
  paste(figure(energy, PALETTE.gold), { x: left + 171, y: ROWS.score });
  if (view.nextSun !== undefined) {
    const income = textSprite(`+${nextIncome}`, { size: 22, color: PALETTE.gold, align: 'right' });
    paste(income, { x: left + PANEL.width - 10, y: ROWS.score });
  }
  active.forEach((count, pieceSize) => {
    const x = columnOf(color, pieceSize, view.size);
    const ready: TextStyle = count > 0 ? { size: 26, color: PALETTE.text, weight: 'black' } : { ...LABEL, size: 24 };
    paste(textSprite(String(count), ready), { x, y: ROWS.active });
    paste(textSprite(String(passive[pieceSize]), { ...LABEL, size: 24 }), { x, y: ROWS.passive });
    paste(textSprite(String(prices[pieceSize] ?? '–'), { size: 24, color: PALETTE.gold }), { x, y: ROWS.price });
  });
}

/** The footer's figures, and a border for the player on turn or the winner. The origin is the footer's top. */
export function pasteFooter(paste: Paste, view: GameView): void {
  view.harvestValues.forEach((points, ring) => {
    paste(textSprite(String(points), { size: 23, color: MEADOW.name, weight: 'black' }), ringSpot(ring));
  });
  for (const color of COLORS) pastePlayer(paste, view, color);
  const side = view.result ?? view.turn;
  if (side === 'ended') return;
  const draw = (pen: Pen): void => {
    tracePanel(pen, ORIGIN, PANEL.width, PANEL.height);
    stroke(pen, SIDE_COLORS[side].bright, 3);
  };
  paste({ key: `border ${side}`, reach: { x: PANEL.width / 2 + 2, y: PANEL.height / 2 + 2 }, draw }, panelCentre(side));
}

function pill(text: string, style: TextStyle, width: number, color: string): Sprite {
  const draw = (pen: Pen): void => {
    tracePanel(pen, ORIGIN, width, 38);
    fill(pen, color);
    write(pen, text, ORIGIN, style);
  };
  return { key: `pill ${text} ${color}`, reach: { x: width / 2 + 1, y: 20 }, draw };
}

function phaseSprite(phase: Phase, now: Phase, t: Language): Sprite {
  const name = t(words.phase[phase]);
  if (phase === now) return pill(name, { size: 20, color: PALETTE.background }, 8 * name.length + 36, PALETTE.text);
  return textSprite(name, PHASES.indexOf(phase) < PHASES.indexOf(now) ? { ...LABEL, color: PALETTE.line } : LABEL);
}

export function pasteHeader(paste: Paste, view: GameView, t: Language): void {
  const title: TextStyle = { size: 23, color: '#ffffff', weight: 'black' };
  const at = (x: number): Point => ({ x, y: HEADER_LINE });
  const round = t(words.picture.round, { round: roundNumber(view), rounds: view.rounds });
  paste(textSprite(round, { ...title, align: 'left' }), at(MARGIN + 2));
  if (view.result !== null) {
    const color = view.result === 'ended' ? PALETTE.line : SIDE_COLORS[view.result].fill;
    paste(pill(resultLine(view, t), title, 440, color), at(410));
    return;
  }
  const toMove = t(words.picture.toMove, { side: words.side[view.turn] });
  paste(pill(toMove, title, 174, SIDE_COLORS[view.turn].fill), at(272));
  for (const phase of view.phase === 'prepare' ? PHASES.slice(0, 1) : PHASES.slice(1)) {
    paste(phaseSprite(phase, view.phase, t), at(PHASE_SPOTS[phase]));
  }
}
