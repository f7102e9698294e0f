import { pick, type Random } from '../random.js';
import { between, type Demand } from './difficulty.js';
import { reachOf } from './jump.js';
import { type Piece, type PropKind, type SpanKind, takeOffZone } from './obstacle.js';
import { type Progress, TRAITS } from './rules.js';

/** `aspect` is width over height; `tallest` keeps a toadstool from towering over the garden. */
const PROPS: readonly { kind: PropKind; aspect: number; tallest: number }[] = [
  { kind: 'toadstool', aspect: 0.8, tallest: 6.5 },
  { kind: 'flowerpot', aspect: 0.62, tallest: 10 },
  { kind: 'dustbin', aspect: 0.6, tallest: 11 },
  { kind: 'crates', aspect: 0.5, tallest: 16 },
  { kind: 'birdhouse', aspect: 0.42, tallest: 16 },
];
const TALL_SPANS: readonly SpanKind[] = ['hedge', 'fence', 'wall'];
const LOW_SPANS: readonly SpanKind[] = [...TALL_SPANS, 'pool', 'pool'];
const SHORTEST_SPAN = 2.5;
/** Under a longer jump than this a prop would be a speck, so a stretch of wall or hedge stands in for it. */
const LONGEST_REACH_FOR_PROPS = 130;
const FITTING_STEPS = 14;

/** A piece whose size is still open. It takes a share of its full height, and the length that a span should have. */
type Part = (growth: number, length: number) => { kind: Piece['kind']; width: number; height: number } | undefined;

/** Draws an obstacle that starts at 0, and makes it as large as the demand allows: first taller, then longer. */
export function drawPieces(demand: Demand, progress: Progress, random: Random): Piece[] {
  const parts = drawParts(demand, progress, random);
  const reach = reachOf(progress);
  const atSize = (size: number): Piece[] => lineUp(parts, Math.min(1, size), Math.max(0, size - 1) * reach);
  let [fits, tooLarge] = [0, 2];
  for (let step = 0; step < FITTING_STEPS; step++) {
    const size = (fits + tooLarge) / 2;
    const zone = takeOffZone(atSize(size), progress);
    if (zone.to - zone.from >= demand.zoneTicks * progress.speed) fits = size;
    else tooLarge = size;
  }
  return atSize(fits);
}

function drawParts(demand: Demand, progress: Progress, random: Random): Part[] {
  const tall = demand.tallness * TRAITS[progress.state].height;
  const prop = (height: number): Part => drawProp(height, reachOf(progress), random);
  switch (pick(demand.layouts, random)) {
    case 'lone':
      return [prop(tall)];
    case 'front':
      return [prop(tall), drawLowSpan(tall, random)];
    case 'back':
      return [drawLowSpan(tall, random), prop(tall)];
    case 'both':
      return [prop(tall), drawLowSpan(tall, random), prop(tall * between(0.6, 1, random))];
    case 'even': {
      const kind = pick(TALL_SPANS, random);
      return [(growth, length) => ({ kind, width: 0.5 * tall * growth + length, height: tall * growth })];
    }
  }
}

function drawProp(height: number, reach: number, random: Random): Part {
  if (reach > LONGEST_REACH_FOR_PROPS) {
    const kind = pick(TALL_SPANS, random);
    return (growth) => ({ kind, width: reach / 12, height: height * growth });
  }
  const suitable = PROPS.filter(({ tallest }) => height <= tallest);
  const { kind, aspect } = pick(suitable, random);
  return (growth) => ({ kind, width: aspect * height * growth, height: height * growth });
}

function drawLowSpan(tall: number, random: Random): Part {
  const kind = pick(LOW_SPANS, random);
  const height = kind === 'pool' ? 2 : Math.max(2.5, tall * between(0.35, 0.65, random));
  return (_growth, length) => (length < SHORTEST_SPAN ? undefined : { kind, width: length, height });
}

function lineUp(parts: readonly Part[], growth: number, length: number): Piece[] {
  const pieces: Piece[] = [];
  for (const part of parts) {
    const sized = part(growth, length);
    const left = pieces.at(-1)?.right ?? 0;
    if (sized) pieces.push({ kind: sized.kind, left, right: left + sized.width, height: sized.height });
  }
  return pieces;
}
