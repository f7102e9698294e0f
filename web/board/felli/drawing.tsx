// The board as it is seen. What is touched, and what a screen reader reads, lies over it: see stage.tsx.
import type { JSX } from 'preact';
import { LINES, POINTS, type Point } from '../../../src/games/felli/board.js';
import {
  CROWN,
  GROOVE,
  HOLE_RADIUS,
  PIECE_COLOURS,
  PIECE_RADIUS,
  type Spot,
  TAKEN,
  TILE,
  TILE_EDGE,
} from '../../../src/render/felli/design.js';
import type { Frame, Piece } from './frames.js';
import type { Geometry } from './geometry.js';
import { Arrow, Cross, Crown, Face, Outline, svgPoints, translateTo } from './shapes.js';
import type { Target } from './touch.js';

/** What is pointed out on the board, besides the last move. */
export interface Marks {
  readonly chosen?: Point | undefined;
  readonly targets?: readonly Target[];
  /** The pieces of which one must capture. */
  readonly forced?: readonly Point[];
  /** A move to show in place of the last one. */
  readonly suggested?: readonly Point[] | undefined;
}

interface Props {
  readonly geometry: Geometry;
  readonly frame: Frame;
  readonly marks: Marks;
  /** Where the chosen piece is being dragged. */
  readonly held: Spot | undefined;
}

const CORNERS = ['a1', 'e1', 'a5', 'e5'] as const;

function Tiles({ geometry: { at } }: Pick<Props, 'geometry'>): JSX.Element {
  const outline = svgPoints(CORNERS.map(at));
  return (
    <>
      <polygon points={outline} stroke={TILE_EDGE} stroke-width="94" />
      <polygon points={outline} fill={TILE} stroke={TILE} stroke-width="86" />
      {LINES.map((line) => (
        <polyline key={line.join()} points={svgPoints(line.map(at))} stroke={GROOVE} stroke-width="4" />
      ))}
    </>
  );
}

/** Taken pieces lie on each side of the board's waist, three to a row. */
function pileSpot({ side }: Piece, place: number, { facing, width }: Geometry): Spot {
  const outwards = side === 'white' ? -facing : facing;
  return { x: outwards * (width / 2 - 30 - (place % 3) * 38), y: place < 3 ? -19 : 19 };
}

/** Its box is 100 of the board's units wide, so that a percentage of it is a unit. */
function PieceShape({ piece, geometry, frame, marks, held }: Props & { readonly piece: Piece }): JSX.Element {
  const { side, point, takenAs, isKing } = piece;
  const isTaken = takenAs !== undefined;
  const isChosen = !isTaken && point === marks.chosen;
  const { x, y } = isTaken ? pileSpot(piece, takenAs, geometry) : (isChosen && held) || geometry.at(point);
  const states = {
    taken: isTaken,
    chosen: isChosen,
    held: isChosen && held,
    marked: (marks.suggested ?? frame.trail).includes(point),
    moving: point === frame.trail.at(-1),
    forced: marks.forced?.includes(point),
  };
  const classes = Object.entries(states).flatMap(([name, isSo]) => (isSo ? [name] : []));
  return (
    <div class={['felli-piece', ...classes].join(' ')} style={{ translate: `${x}% ${y}%` }}>
      <svg viewBox="-50 -50 100 100" aria-hidden="true">
        <Outline side={side} radius={PIECE_RADIUS + 6} class="felli-halo" />
        <Face side={side} />
        <text fill={PIECE_COLOURS[side].ink} y={isKing ? CROWN.nameShift : 0}>
          {point}
        </text>
        {isKing && <Crown />}
        {!isTaken && marks.targets?.some(({ takes }) => takes === point) && <Cross />}
      </svg>
    </div>
  );
}

function Hole({ point, geometry, frame, marks }: Props & { readonly point: Point }): JSX.Element {
  const target = marks.targets?.find((one) => one.point === point);
  const takenPiece = !marks.chosen && !marks.suggested && frame.taken.find((piece) => piece.point === point);
  const isMarked = (marks.suggested ?? frame.trail).includes(point);
  return (
    <g class={`felli-hole ${target ? 'target' : isMarked ? 'marked' : ''}`} transform={translateTo(geometry.at(point))}>
      {takenPiece ? (
        <Outline side={takenPiece.side} radius={PIECE_RADIUS - 6} class="felli-taken" fill={TAKEN} />
      ) : (
        <circle class="felli-ring" r={HOLE_RADIUS} fill={TILE_EDGE} stroke={GROOVE} />
      )}
      <text>{point}</text>
      {takenPiece && <Cross />}
    </g>
  );
}

export function Drawing(props: Props): JSX.Element {
  const { geometry, frame, marks } = props;
  const { width, height, at } = geometry;
  const state = marks.suggested ? 'suggesting' : marks.chosen && marks.chosen !== frame.trail.at(-1) ? 'choosing' : '';
  return (
    <div class={`felli-drawing ${state}`} aria-hidden="true">
      <svg viewBox={`${-width / 2} ${-height / 2} ${width} ${height}`} aria-hidden="true">
        <Tiles geometry={geometry} />
        <Arrow
          key={frame.key}
          spots={(marks.suggested ?? frame.trail).map(at)}
          gap={marks.suggested ? HOLE_RADIUS : PIECE_RADIUS + 3}
        />
        {POINTS.map((point) => (
          <Hole key={point} point={point} {...props} />
        ))}
      </svg>
      {frame.pieces.map((piece) => (
        <PieceShape key={piece.id} piece={piece} {...props} />
      ))}
    </div>
  );
}
