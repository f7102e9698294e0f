// The lower corners: the round and the turn on the left, harvest values and the key on the right.

import type { GameView } from '../../games/psynthesis/index.js';
import { words } from '../../games/psynthesis/words.js';
import type { Language } from '../../games/words.js';
import type { Pen } from '../canvas.js';
import { ORIGIN, type Paste, type Point, type Sprite } from '../collage.js';
import { type TextStyle, textSprite, write } from '../lettering.js';
import { PALETTE } from '../palette.js';
import { fill } from '../trace.js';
import { HEIGHT, MARGIN, WIDTH } from './geometry.js';
import { roundNumber } from './sentences.js';
import { drawLitBadge, drawSoil, tracePanel } from './shapes.js';
import { LABEL, MEADOW, ringColor, SIDE_COLORS } from './theme.js';

const RIGHT = WIDTH - MARGIN;
const SWATCH = 35;
const PILL = { width: 136, height: 32 };
const TITLE: TextStyle = { size: 21, color: '#ffffff', weight: 'black' };

/** The corner narrows upwards, so more than four rings take two lines. */
const swatchesInALine = (size: number): number => (size < 4 ? size + 1 : 3);

function ringSpot(ring: number, size: number): Point {
  const perLine = swatchesInALine(size);
  const linesBelow = Math.floor(size / perLine) - Math.floor(ring / perLine);
  return { x: RIGHT - SWATCH * (perLine - (ring % perLine) - 0.5), y: HEIGHT - 76 - 41 * linesBelow };
}

export function drawKey(pen: Pen, size: number, t: Language): void {
  const label: TextStyle = { ...LABEL, size: 19, align: 'right', room: 140 };
  write(pen, t(words.picture.harvest), { x: RIGHT, y: ringSpot(0, size).y - 33 }, { ...label, room: 100 });
  for (let ring = 0; ring <= size; ring++) drawSoil(pen, ringSpot(ring, size), SWATCH - 1, ringColor(ring, size));
  drawSoil(pen, { x: RIGHT - 10, y: HEIGHT - 41 }, 21, ringColor(1, 3), true);
  write(pen, t(words.picture.shadow), { x: RIGHT - 26, y: HEIGHT - 41 }, label);
  drawLitBadge(pen, { x: RIGHT - 10, y: HEIGHT - 15 }, 10);
  write(pen, t(words.picture.litNext), { x: RIGHT - 26, y: HEIGHT - 15 }, label);
}

function pill(text: string, color: string): Sprite {
  const draw = (pen: Pen): void => {
    tracePanel(pen, ORIGIN, PILL.width, PILL.height);
    fill(pen, color);
    write(pen, text, ORIGIN, { ...TITLE, size: 20, room: PILL.width - 12 });
  };
  return { key: `pill ${text} ${color}`, reach: { x: PILL.width / 2 + 1, y: PILL.height / 2 + 1 }, draw };
}

function statusPill({ result, turn }: GameView, t: Language): Sprite {
  if (result === 'ended') return pill(t(words.picture.noWinner), PALETTE.line);
  const side = result ?? turn;
  return pill(t(result ? words.status.wins : words.picture.toMove, { side: words.side[side] }), SIDE_COLORS[side].fill);
}

export function pasteCorners(paste: Paste, view: GameView, t: Language): void {
  view.harvestValues.forEach((points, ring) => {
    paste(textSprite(String(points), { size: 22, color: MEADOW.name, weight: 'black' }), ringSpot(ring, view.size));
  });
  const round = t(words.status.round, { round: roundNumber(view), rounds: view.rounds });
  paste(textSprite(round, { ...TITLE, align: 'left', room: 165 }), { x: MARGIN + 2, y: HEIGHT - 18 });
  paste(statusPill(view, t), { x: MARGIN + PILL.width / 2, y: HEIGHT - 52 });
  if (view.result !== null) return;
  paste(textSprite(t(words.phase[view.phase]), { ...LABEL, align: 'left', room: 125 }), {
    x: MARGIN + 2,
    y: HEIGHT - 86,
  });
}
