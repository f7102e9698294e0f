// The board as it is seen. Touches and screen readers go to the buttons that lie on it.
import type { JSX } from 'preact';
import type { Cell } from '../../../src/games/psynthesis/board.js';
import type { CellView, GameView } from '../../../src/games/psynthesis/view.js';
import type { Language } from '../../../src/games/words.js';
import type { Point } from '../../../src/render/collage.js';
import { PALETTE } from '../../../src/render/palette.js';
import { angleOf, gridOf, towards } from '../../../src/render/psynthesis/geometry.js';
import { badgeOf, cast, crownOf, GAP, NAME_DROP, ORIGIN } from '../../../src/render/psynthesis/outlines.js';
import { MEADOW, ringColor, SIDE_COLORS } from '../../../src/render/psynthesis/theme.js';
import { isShaded, type Light } from './facts.js';
import { FRAME, ORBIT, placeOf, SUN_RADIUS } from './frame.js';
import type { Marks } from './marks.js';
import {
  At,
  DottedArrow,
  Hexagon,
  Label,
  LitBadge,
  PieceShape,
  ReadyBadge,
  Star,
  Sun,
  svgPoints,
  UsedBadge,
} from './shapes.js';
import { touchWords, words } from './words.js';

export interface MeadowProps {
  readonly view: GameView;
  readonly light: Light;
  readonly marks: Marks;
  readonly t: Language;
}

type CellProps = MeadowProps & { readonly cell: CellView; readonly pitch: number };

const isAimedAt = ({ flights }: Marks, cell: Cell): boolean => flights.some(({ to }) => to === cell);

function Ground({ view, light, marks, cell, pitch }: CellProps): JSX.Element {
  const { name, piece, ring } = cell;
  const [isOffered, isDark] = [marks.offered.includes(name), isShaded(cell, light)];
  const isTaken = piece !== undefined || marks.harvested.includes(name) || isAimedAt(marks, name);
  const size = Math.min(32, (isTaken ? 0.31 : 0.37) * pitch);
  return (
    <>
      <Hexagon class="psy-soil" width={pitch - GAP} fill={isOffered ? MEADOW.offered : ringColor(ring, view.size)} />
      <g class="psy-shade" fill={MEADOW.shaded} opacity={isDark ? (isOffered ? 0.3 : 1) : 0}>
        <Hexagon width={0.8 * (pitch - GAP)} />
        {isTaken && (
          <rect x={-0.84 * size} y={NAME_DROP * pitch - size / 2} width={1.68 * size} height={size} rx={size / 2} />
        )}
      </g>
      {piece?.size ? <polygon points={svgPoints(cast(pitch, light.sun))} fill={MEADOW.shadow} /> : null}
      {marks.reach.includes(name) && !isAimedAt(marks, name) && (
        <circle
          r={0.34 * pitch}
          fill="none"
          stroke={isDark && !isOffered ? MEADOW.offered : MEADOW.name}
          stroke-width={0.05 * pitch}
          pathLength={16}
          stroke-dasharray="0 1"
        />
      )}
      <Label
        text={name}
        size={size}
        color={isDark && !isOffered ? MEADOW.shadedName : MEADOW.name}
        y={isTaken ? NAME_DROP * pitch : 0}
      />
    </>
  );
}

function Outline({ marks, cell, pitch }: CellProps): JSX.Element | null {
  const mover = marks.changed.get(cell.name);
  const color = cell.used ? MEADOW.used : mover && SIDE_COLORS[mover].fill;
  return color ? (
    <Hexagon width={pitch - GAP} fill="none" stroke={color} stroke-width={Math.min(5, 0.07 * pitch)} />
  ) : null;
}

function SelectionRing({ pitch }: { readonly pitch: number }): JSX.Element {
  return (
    <g fill="none">
      <Hexagon width={pitch + 1} stroke={PALETTE.background} stroke-width={9} />
      <Hexagon width={pitch + 1} stroke="#ffffff" stroke-width={4.5} />
    </g>
  );
}

function Occupant({ view, marks, cell, pitch }: CellProps): JSX.Element | null {
  const { name } = cell;
  const piece = cell.piece ?? (isAimedAt(marks, name) ? { owner: view.turn, size: 0 } : undefined);
  if (!piece) {
    return marks.harvested.includes(name) ? (
      <At point={{ x: 0, y: -0.14 * pitch }}>
        <g class="psy-sprout" stroke={MEADOW.trunk} stroke-width={1.5}>
          <Star radius={0.24 * pitch} color={PALETTE.gold} />
        </g>
      </At>
    ) : null;
  }
  const { centre, radius } = crownOf(piece, view.size, pitch);
  const [left, right] = [badgeOf(pitch, -1), badgeOf(pitch, 1)];
  return (
    <>
      {/* A new key plays the animation again whenever the piece grows. */}
      <g class="psy-sprout" key={`${piece.owner} ${piece.size}`} opacity={cell.piece ? 1 : 0.55}>
        <At point={centre}>
          <PieceShape piece={piece} radius={radius} />
        </At>
      </g>
      <At point={right.centre}>
        {piece.size > 0 && view.nextSun !== undefined && !cell.shadedNext && <LitBadge radius={right.radius} />}
      </At>
      <At point={left.centre}>
        {cell.used && <UsedBadge radius={left.radius} />}
        {marks.ready.includes(name) && <ReadyBadge radius={1.2 * left.radius} isRipe={piece.size === view.size} />}
      </At>
    </>
  );
}

/** The sun shines from where the shadows are shown, and a ring marks its other place. */
function Sky({ view: { sun, nextSun, round, rounds }, light, t }: MeadowProps): JSX.Element {
  const place = (direction: number): Point => towards(ORIGIN, angleOf(direction), ORBIT);
  // Counted from the first round, so that it never turns back through a whole revolution.
  const steps = Math.min(round, rounds - 1) + (light.sun === sun ? 0 : 1);
  return (
    <>
      {nextSun !== undefined && nextSun !== sun && (
        <>
          <DottedArrow from={place(sun)} to={place(nextSun)} margin={SUN_RADIUS + 5} color={PALETTE.gold} />
          <At point={place(light.isNext ? sun : nextSun)}>
            <circle r={SUN_RADIUS - 1} fill="none" stroke={PALETTE.gold} stroke-width={2} />
            <Label
              text={t(light.isNext ? touchWords.sun.now : words.picture.nextSun)}
              size={15}
              color={PALETTE.gold}
              room={2 * SUN_RADIUS - 8}
            />
          </At>
        </>
      )}
      <g class="psy-sun" style={{ rotate: `${angleOf(steps)}rad` }}>
        <At point={{ x: ORBIT, y: 0 }}>
          <Sun radius={SUN_RADIUS + 1} />
        </At>
      </g>
    </>
  );
}

export function Meadow(props: MeadowProps): JSX.Element {
  const { size, cells } = props.view;
  const { selected, flights } = props.marks;
  const { pitch } = gridOf(size);
  const layer = (Part: (props: CellProps) => JSX.Element | null): JSX.Element[] =>
    cells.map((cell) => (
      <At key={cell.name} point={placeOf(size, cell.name)}>
        <Part {...props} cell={cell} pitch={pitch} />
      </At>
    ));
  return (
    <svg viewBox={`${-FRAME.width / 2} ${-FRAME.height / 2} ${FRAME.width} ${FRAME.height}`} aria-hidden="true">
      <Sky {...props} />
      {layer(Ground)}
      {layer(Outline)}
      {selected && (
        <At point={placeOf(size, selected)}>
          <SelectionRing pitch={pitch} />
        </At>
      )}
      {flights.map(({ from, to }) => (
        <DottedArrow key={to} from={placeOf(size, from)} to={placeOf(size, to)} margin={0.27 * pitch} color="#c25e00" />
      ))}
      {layer(Occupant)}
    </svg>
  );
}
