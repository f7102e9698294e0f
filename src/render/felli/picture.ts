import { LINES, type Move, POINTS, type Point, pieceAt, pointsOf, type Side, sizeOf } from '../../games/felli/index.js';
import { drawPng, type Pen, type Picture } from '../canvas.js';
import { PALETTE } from '../palette.js';
import { headline, lastMoveOf, type Scene } from './scene.js';
import {
  drawPiece,
  fill,
  HEIGHT,
  PIECE_COLOURS,
  PIECE_RADIUS,
  type Spot,
  spotOf,
  stroke,
  traceCircle,
  traceLine,
  tracePiece,
  WIDTH,
  write,
} from './shapes.js';
import { altText } from './text.js';

const TILE = '#23707a';
const TILE_EDGE = '#174e58';
const GROOVE = '#a9d6d2';
const HOLE_RADIUS = 23;
const NAME_SIZE = 25;
/** The board is an hourglass, which leaves room on each side of its waist. */
const STATUS: Spot = { x: 76, y: HEIGHT / 2 };
const COUNTS: Spot = { x: WIDTH - 76, y: HEIGHT / 2 };

function drawBoard(pen: Pen): void {
  pen.fillStyle = PALETTE.background;
  pen.fillRect(0, 0, WIDTH, HEIGHT);
  traceLine(pen, (['a1', 'e1', 'a5', 'e5'] as const).map(spotOf));
  pen.closePath();
  stroke(pen, TILE_EDGE, 94);
  stroke(pen, TILE, 86);
  fill(pen, TILE);
  for (const line of LINES) {
    traceLine(pen, line.map(spotOf));
    stroke(pen, GROOVE, 4);
  }
}

/** A thick line along a move, with a head just short of where it lands. */
function drawArrow(pen: Pen, { path }: Move, colour: string, landingRadius: number): void {
  const spots = path.map(spotOf);
  const [before, end] = spots.slice(-2);
  if (!before || !end) return;
  const angle = Math.atan2(end.y - before.y, end.x - before.x);
  const back = (along: number, across = 0): Spot => ({
    x: end.x - (landingRadius + along) * Math.cos(angle) - across * Math.sin(angle),
    y: end.y - (landingRadius + along) * Math.sin(angle) + across * Math.cos(angle),
  });
  traceLine(pen, [...spots.slice(0, -1), back(16)]);
  stroke(pen, colour, 10);
  traceLine(pen, [back(2), back(22, 15), back(22, -15)]);
  fill(pen, colour);
}

function drawHole(pen: Pen, point: Point, rim: string): void {
  traceCircle(pen, spotOf(point), HOLE_RADIUS);
  fill(pen, TILE_EDGE);
  stroke(pen, rim, rim === GROOVE ? 2 : 5);
  write(pen, point, spotOf(point), NAME_SIZE - 2, PALETTE.text);
}

/** The outline of a piece that has just been taken, with a cross on its shoulder. */
function drawTaken(pen: Pen, side: Side, point: Point): void {
  const spot = spotOf(point);
  tracePiece(pen, side, spot, PIECE_RADIUS - 6);
  fill(pen, '#6b2a32');
  stroke(pen, PALETTE.bad, 3);
  write(pen, point, spot, NAME_SIZE - 2, PALETTE.text);
  const badge = { x: spot.x + 24, y: spot.y - 22 };
  traceCircle(pen, badge, 13);
  fill(pen, PALETTE.bad);
  for (const slope of [1, -1]) {
    traceLine(
      pen,
      [-5, 5].map((reach) => ({ x: badge.x + reach, y: badge.y + reach * slope })),
    );
    stroke(pen, PALETTE.background, 4);
  }
}

function drawStanding(pen: Pen, side: Side, point: Point, halo: string | undefined): void {
  const spot = spotOf(point);
  if (halo) {
    tracePiece(pen, side, spot, PIECE_RADIUS + 6);
    fill(pen, halo);
  }
  drawPiece(pen, side, spot, PIECE_RADIUS);
  write(pen, point, spot, NAME_SIZE, PIECE_COLOURS[side].ink);
}

function drawPoints(pen: Pen, { game, suggested }: Scene): void {
  // One arrow at a time: a suggestion takes the place of the last move.
  const move = suggested ?? lastMoveOf(game);
  const colour = suggested ? PALETTE.good : PALETTE.gold;
  if (move) drawArrow(pen, move, colour, suggested ? HOLE_RADIUS : PIECE_RADIUS + 3);
  const taken = pointsOf(move?.captured ?? 0);
  for (const point of POINTS) {
    const side = pieceAt(game.position, point);
    const mark = move?.path.includes(point) ? colour : undefined;
    if (side) drawStanding(pen, side, point, mark);
    else if (taken.includes(point)) drawTaken(pen, game.position.turn, point);
    else drawHole(pen, point, mark ?? GROOVE);
  }
}

function drawStatus(pen: Pen, scene: Scene): void {
  const { x, y } = STATUS;
  const [subject, rest] = headline(scene);
  if (scene.outcome) {
    pen.beginPath();
    pen.roundRect(x - 62, y - 42, 124, 84, 16);
    fill(pen, PALETTE.gold);
  }
  const ink = scene.outcome ? PALETTE.background : PALETTE.text;
  write(pen, subject, { x, y: rest ? y - 16 : y }, 33, ink);
  write(pen, rest, { x, y: y + 18 }, scene.outcome ? 30 : 25, scene.outcome ? ink : PALETTE.gold);
}

function drawCounts(pen: Pen, { game }: Scene): void {
  for (const [side, rise] of [
    ['black', -23],
    ['white', 23],
  ] as const) {
    const y = COUNTS.y + rise;
    drawPiece(pen, side, { x: COUNTS.x - 14, y }, 16);
    write(pen, String(sizeOf(game.position[side])), { x: COUNTS.x + 26, y }, 33, PALETTE.text);
  }
}

/** The board as a picture that is readable at 360 px wide. */
export async function felliPicture(scene: Scene): Promise<Picture> {
  const data = await drawPng(WIDTH, HEIGHT, (pen) => {
    drawBoard(pen);
    drawPoints(pen, scene);
    drawStatus(pen, scene);
    drawCounts(pen, scene);
  });
  return { name: 'felli.png', data, alt: altText(scene) };
}
