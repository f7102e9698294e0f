// The board itself: cells, shadows, pieces and the sun's path.

import { type Cell, type CellView, type GameView, opponentOf, type Piece } from '../../games/psynthesis/index.js';
import { words } from '../../games/psynthesis/words.js';
import type { Language } from '../../games/words.js';
import type { Pen } from '../canvas.js';
import { ORIGIN, type Paste, type Point, type Sprite } from '../collage.js';
import { type TextStyle, textSprite, write } from '../lettering.js';
import { PALETTE } from '../palette.js';
import { fill, stroke, traceCircle, traceLine } from '../trace.js';
import { angleOf, centreOf, type Grid, ORBIT, SUN_RADIUS, towards } from './geometry.js';
import { badgeOf, cast, crownOf, GAP, NAME_DROP, tick } from './outlines.js';
import { drawArrowhead, drawLitBadge, drawPiece, drawSoil, drawSun, traceHexagon, tracePanel } from './shapes.js';
import { MEADOW, ringColor, SIDE_COLORS } from './theme.js';

/** Cells to draw attention to. */
export interface Marks {
  /** Those that the opponent's last turn touched. */
  readonly changed?: readonly Cell[];
  /** Those that the player is choosing among. */
  readonly offered?: readonly Cell[];
}

type Tone = 'lit' | 'shaded' | 'offered';

function drawCell(pen: Pen, { size, pitch }: Grid, ring: number, tone: Tone, centre: Point): void {
  traceHexagon(pen, centre, pitch + 1);
  fill(pen, PALETTE.background);
  drawSoil(pen, centre, pitch - GAP, tone === 'offered' ? MEADOW.offered : ringColor(ring, size), tone === 'shaded');
}

/** On a cell that is taken, the name is smaller, to make room for the piece. */
function nameStyle({ pitch }: Grid, tone: Tone, isTaken: boolean): TextStyle {
  const color = tone === 'shaded' ? MEADOW.shadedName : MEADOW.name;
  return { size: Math.min(32, (isTaken ? 0.31 : 0.37) * pitch), color };
}

/** Carries the shadow on under a lowered name, whose white would be lost on the rim. */
function drawNamePlate(pen: Pen, { pitch }: Grid): void {
  tracePanel(pen, { x: 0, y: NAME_DROP * pitch }, Math.min(52, 0.52 * pitch), Math.min(32, 0.31 * pitch));
  fill(pen, MEADOW.shaded);
}

/** What never changes: every cell, empty and in sunlight. */
export function drawGround(pen: Pen, grid: Grid, view: GameView): void {
  for (const cell of view.cells) {
    drawCell(pen, grid, cell.ring, 'lit', centreOf(grid, cell));
    write(pen, cell.name, centreOf(grid, cell), nameStyle(grid, 'lit', false));
  }
}

function cellSprite({ pitch }: Grid, key: string, draw: (pen: Pen) => void): Sprite {
  return { key, reach: { x: 0.5 * pitch + 4, y: 0.6 * pitch + 4 }, draw };
}

function drawCast(pen: Pen, { pitch }: Grid, sun: number): void {
  traceLine(pen, cast(pitch, sun));
  fill(pen, MEADOW.shadow);
}

function drawOutline(pen: Pen, { pitch }: Grid, color: string): void {
  traceHexagon(pen, ORIGIN, pitch - GAP);
  stroke(pen, color, Math.min(5, 0.07 * pitch));
}

function drawUsed(pen: Pen, grid: Grid): void {
  drawOutline(pen, grid, MEADOW.used);
  const { centre, radius } = badgeOf(grid.pitch, -1);
  traceCircle(pen, centre, radius);
  fill(pen, MEADOW.used);
  traceLine(pen, tick(centre, radius));
  stroke(pen, PALETTE.background, 0.275 * radius);
}

function drawOccupant(pen: Pen, { size, pitch }: Grid, piece: Piece, isLitNext: boolean): void {
  const [crown, badge] = [crownOf(piece, size, pitch), badgeOf(pitch, 1)];
  drawPiece(pen, piece, crown.centre, crown.radius);
  if (isLitNext) drawLitBadge(pen, badge.centre, badge.radius);
}

function pasteOccupant(paste: Paste, grid: Grid, cell: CellView, view: GameView): void {
  const { piece } = cell;
  if (!piece) return;
  const isLitNext = piece.size > 0 && view.nextSun !== undefined && !cell.shadedNext;
  const key = `${piece.owner} ${piece.size} ${isLitNext}`;
  paste(
    cellSprite(grid, key, (pen) => drawOccupant(pen, grid, piece, isLitNext)),
    centreOf(grid, cell),
  );
}

/** Drawn round the point half way between the sun and its next place. */
function drawSunPath(pen: Pen, heading: number, length: number, label: string): void {
  const along = (distance: number): Point => towards(ORIGIN, heading, distance);
  const end = length / 2;
  pen.setLineDash([1, 11]);
  traceLine(pen, [along(SUN_RADIUS + 8 - end), along(end - SUN_RADIUS - 18)]);
  stroke(pen, PALETTE.gold, 4);
  pen.setLineDash([]);
  drawArrowhead(pen, along(end - SUN_RADIUS - 3), heading, 15, PALETTE.gold);
  traceCircle(pen, along(end), SUN_RADIUS - 2);
  stroke(pen, PALETTE.gold, 2);
  write(pen, label, along(end), { size: 19, color: PALETTE.gold, room: 2 * SUN_RADIUS - 8 });
}

function pasteSun(paste: Paste, grid: Grid, { sun, nextSun }: GameView, t: Language): void {
  const place = towards(grid.centre, angleOf(sun), ORBIT);
  paste(
    { key: 'sun', reach: { x: SUN_RADIUS, y: SUN_RADIUS }, draw: (pen) => drawSun(pen, ORIGIN, SUN_RADIUS) },
    place,
  );
  if (nextSun === undefined || nextSun === sun) return;
  // The sun's six places form a hexagon, whose side is as long as its radius.
  const heading = angleOf(sun + 2);
  const half = towards(ORIGIN, heading, ORBIT / 2);
  const reach = { x: Math.abs(half.x) + SUN_RADIUS, y: Math.abs(half.y) + SUN_RADIUS };
  paste(
    { key: `path ${sun}`, reach, draw: (pen) => drawSunPath(pen, heading, ORBIT, t(words.picture.nextSun)) },
    towards(place, heading, ORBIT / 2),
  );
}

/** All that lies on the ground. */
export function pasteForest(paste: Paste, grid: Grid, view: GameView, marks: Marks, t: Language): void {
  const rival = opponentOf(view.turn);
  const layer = (cell: CellView, key: string, draw: (pen: Pen) => void): void =>
    paste(cellSprite(grid, key, draw), centreOf(grid, cell));
  for (const cell of view.cells) {
    const tone = marks.offered?.includes(cell.name) ? 'offered' : cell.shaded ? 'shaded' : 'lit';
    const isTaken = cell.piece !== undefined;
    if (tone === 'lit' && !isTaken) continue;
    layer(cell, `soil ${cell.ring} ${tone} ${isTaken}`, (pen) => {
      drawCell(pen, grid, cell.ring, tone, ORIGIN);
      if (tone === 'shaded' && isTaken) drawNamePlate(pen, grid);
    });
    if (cell.piece?.size) layer(cell, `cast ${view.sun}`, (pen) => drawCast(pen, grid, view.sun));
    const { x, y } = centreOf(grid, cell);
    paste(textSprite(cell.name, nameStyle(grid, tone, isTaken)), { x, y: isTaken ? y + NAME_DROP * grid.pitch : y });
  }
  for (const cell of view.cells) {
    if (cell.used) layer(cell, 'used', (pen) => drawUsed(pen, grid));
    else if (marks.changed?.includes(cell.name))
      layer(cell, `changed ${rival}`, (pen) => drawOutline(pen, grid, SIDE_COLORS[rival].fill));
  }
  for (const cell of view.cells) pasteOccupant(paste, grid, cell, view);
  pasteSun(paste, grid, view, t);
}
