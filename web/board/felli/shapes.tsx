import type { JSX } from 'preact';
import type { Side } from '../../../src/games/felli/board.js';
import { CROWN, PIECE_COLOURS, PIECE_RADIUS, type Spot, starCorners } from '../../../src/render/felli/design.js';

export const svgPoints = (spots: readonly Spot[]): string => spots.map(({ x, y }) => `${x},${y}`).join(' ');
export const translateTo = ({ x, y }: Spot): string => `translate(${x} ${y})`;

interface OutlineProps {
  readonly side: Side;
  readonly radius: number;
  readonly class?: string;
  readonly fill?: string;
  readonly stroke?: string;
}

/** White's pieces are round, and Black's are stars. */
export function Outline({ side, radius, ...paint }: OutlineProps): JSX.Element {
  return side === 'white' ? (
    <circle r={radius} {...paint} />
  ) : (
    <polygon points={svgPoints(starCorners(radius))} {...paint} />
  );
}

export function Face({ side }: { readonly side: Side }): JSX.Element {
  const { face, rim } = PIECE_COLOURS[side];
  return <Outline side={side} radius={PIECE_RADIUS} class="felli-face" fill={face} stroke={rim} />;
}

export function Crown(): JSX.Element {
  return <polygon class="felli-crown" points={svgPoints(CROWN.corners)} fill={CROWN.face} stroke={CROWN.rim} />;
}

export function Mark({ side }: { readonly side: Side }): JSX.Element {
  return (
    <svg viewBox="-40 -40 80 80" aria-hidden="true">
      <Face side={side} />
    </svg>
  );
}

/** A line through some spots, with a head that stops `gap` short of the last. */
export function Arrow({ spots, gap }: { readonly spots: readonly Spot[]; readonly gap: number }): JSX.Element | null {
  const [from, to] = spots.slice(-2);
  if (!from || !to) return null;
  const angle = Math.atan2(to.y - from.y, to.x - from.x);
  const back = (by: number): Spot => ({ x: to.x - by * Math.cos(angle), y: to.y - by * Math.sin(angle) });
  return (
    <g class="felli-arrow">
      <polyline points={svgPoints([...spots.slice(0, -1), back(gap + 18)])} />
      <path d="M-2 0-22 15v-30z" transform={`${translateTo(back(gap))} rotate(${(angle * 180) / Math.PI})`} />
    </g>
  );
}

/** On the shoulder of a piece that has been taken, or would be. */
export function Cross(): JSX.Element {
  return (
    <g class="felli-cross" transform="translate(24 -22)">
      <circle r="13" />
      <path d="M-5-5 5 5M-5 5 5-5" />
    </g>
  );
}
