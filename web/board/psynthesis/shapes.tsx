// The pictures' shapes in SVG. Each is drawn round the origin.
import type { ComponentChildren, JSX } from 'preact';
import type { Piece } from '../../../src/games/psynthesis/game.js';
import type { Point } from '../../../src/render/collage.js';
import { PALETTE } from '../../../src/render/palette.js';
import { towards } from '../../../src/render/psynthesis/geometry.js';
import { arrowhead, bolt, fir, hexagon, ORIGIN, star, sunRays, tick } from '../../../src/render/psynthesis/outlines.js';
import { MEADOW, SIDE_COLORS, SUNSHINE } from '../../../src/render/psynthesis/theme.js';

type Parent = { readonly children: ComponentChildren };
type Sized = { readonly radius: number };

export const svgPoints = (corners: readonly Point[]): string =>
  corners.map(({ x, y }) => `${x.toFixed(2)},${y.toFixed(2)}`).join(' ');

export function At({ point, children }: Parent & { readonly point: Point }): JSX.Element {
  return <g transform={`translate(${point.x} ${point.y})`}>{children}</g>;
}

/** A shape of radius 10 in a line of text. With no label, screen readers skip it. */
export function Icon({ label, children }: Parent & { readonly label?: string }): JSX.Element {
  return (
    <svg class="psy-icon" viewBox="-13 -13.5 26 26" role="img" aria-label={label} aria-hidden={!label}>
      {children}
    </svg>
  );
}

interface LabelProps {
  readonly text: string | number;
  readonly size: number;
  readonly color: string;
  readonly y?: number;
  /** The most width that it may take. */
  readonly room?: number;
}

/** Of a letter on average, as a share of the font's size. */
const LETTER_WIDTH = 0.55;

/** Its digits and capitals are centred on `y`. */
export function Label({ text, size, color, y = 0, room = Infinity }: LabelProps): JSX.Element {
  const squeezed = LETTER_WIDTH * size * String(text).length > room && {
    textLength: room,
    lengthAdjust: 'spacingAndGlyphs',
  };
  return (
    <text y={y + 0.355 * size} font-size={size} fill={color} text-anchor="middle" {...squeezed}>
      {text}
    </text>
  );
}

export function Hexagon({
  width,
  ...paint
}: { readonly width: number } & JSX.IntrinsicElements['polygon']): JSX.Element {
  return <polygon points={svgPoints(hexagon(ORIGIN, width))} {...paint} />;
}

export function Star({ radius, color = PALETTE.text }: Sized & { readonly color?: string }): JSX.Element {
  return <polygon points={svgPoints(star(ORIGIN, radius))} fill={color} />;
}

export function Bolt({ radius, color = 'currentColor' }: Sized & { readonly color?: string }): JSX.Element {
  return <polygon points={svgPoints(bolt(ORIGIN, radius))} fill={color} />;
}

export function Sun({ radius }: Sized): JSX.Element {
  return (
    <>
      <polygon points={svgPoints(sunRays(ORIGIN, radius))} fill={SUNSHINE.rays} />
      <circle r={0.64 * radius} fill={SUNSHINE.disc} />
    </>
  );
}

export function LitBadge({ radius }: Sized): JSX.Element {
  return (
    <>
      <circle r={radius} fill={SUNSHINE.badge} stroke={SUNSHINE.badgeEdge} stroke-width={1.5} />
      <Bolt radius={0.76 * radius} color={SUNSHINE.badgeBolt} />
    </>
  );
}

export function UsedBadge({ radius }: Sized): JSX.Element {
  return (
    <>
      <circle r={radius} fill={MEADOW.used} />
      <polyline
        points={svgPoints(tick(ORIGIN, radius))}
        fill="none"
        stroke={PALETTE.background}
        stroke-width={0.275 * radius}
      />
    </>
  );
}

/** Marks a piece that can grow, or with a star, one that can be harvested. */
export function ReadyBadge({ radius, isRipe }: Sized & { readonly isRipe: boolean }): JSX.Element {
  const arrow = 'M0-.7.62.05H.24V.62H-.24V.05H-.62Z';
  return (
    <>
      <circle r={radius} fill="#137a3a" stroke="#ffffff" stroke-width={0.14 * radius} />
      {isRipe ? <Star radius={0.78 * radius} /> : <path d={arrow} transform={`scale(${radius})`} fill={PALETTE.text} />}
    </>
  );
}

interface ArrowProps {
  readonly from: Point;
  readonly to: Point;
  /** How far from each of the two points it stops. */
  readonly margin: number;
  readonly color: string;
}

export function DottedArrow({ from, to, margin, color }: ArrowProps): JSX.Element {
  const angle = Math.atan2(to.y - from.y, to.x - from.x);
  const line = [towards(from, angle, margin), towards(to, angle, -margin - 10)];
  return (
    <>
      <polyline points={svgPoints(line)} stroke={color} stroke-width={4} stroke-dasharray="1 8" />
      <polygon points={svgPoints(arrowhead(towards(to, angle, -margin), angle, 14))} fill={color} />
    </>
  );
}

function Crown({ piece: { owner, size }, radius }: Sized & { readonly piece: Piece }): JSX.Element {
  const { fill, edge } = SIDE_COLORS[owner];
  return (
    <g fill={fill} stroke={size === 0 ? '#ffffff' : edge} stroke-width={Math.max(1.2, radius / 10)}>
      {owner === 'red' ? <circle r={radius} /> : <polygon points={svgPoints(fir(ORIGIN, radius))} />}
    </g>
  );
}

/** A seed, or a tree with its size on a crown of this radius. */
export function PieceShape({
  piece,
  radius,
  hasSize = true,
}: Sized & { readonly piece: Piece; readonly hasSize?: boolean }): JSX.Element {
  if (piece.size === 0) {
    const leaf = (side: number): string => `translate(${side * 0.42 * radius} ${-0.5 * radius}) rotate(${-side * 34})`;
    return (
      <>
        {[-1, 1].map((side) => (
          <ellipse
            key={side}
            transform={leaf(side)}
            rx={0.46 * radius}
            ry={0.22 * radius}
            fill={MEADOW.leaf}
            stroke={MEADOW.name}
          />
        ))}
        <At point={{ x: 0, y: 0.3 * radius }}>
          <Crown piece={piece} radius={0.56 * radius} />
        </At>
      </>
    );
  }
  return (
    <>
      <rect x={-0.17 * radius} width={0.34 * radius} height={1.24 * radius} fill={MEADOW.trunk} />
      <Crown piece={piece} radius={radius} />
      {hasSize && (
        <Label text={piece.size} size={1.35 * radius} color="#ffffff" y={piece.owner === 'blue' ? 0.1 * radius : 0} />
      )}
    </>
  );
}

export function Cross(): JSX.Element {
  return (
    <Icon>
      <path d="M-7-7 7 7M7-7-7 7" stroke="currentColor" stroke-width={3} />
    </Icon>
  );
}
