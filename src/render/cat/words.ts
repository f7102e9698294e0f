import {
  type CatState,
  clearanceAt,
  type Leap,
  type Piece,
  type Progress,
  reachOf,
  START_SPEED,
  type Story,
  safeMark,
  TRAITS,
  type Turn,
} from '../../games/cat/index.js';
import { counted } from '../text.js';

export const STATE_NAMES: Readonly<Record<CatState, string>> = { weak: 'Weak', normal: 'Normal', super: 'Super' };

const PIECE_NAMES: Readonly<Record<Piece['kind'], string>> = {
  flowerpot: 'flowerpot',
  toadstool: 'toadstool',
  dustbin: 'dustbin',
  crates: 'crates',
  birdhouse: 'birdhouse',
  hedge: 'hedge',
  fence: 'fence',
  wall: 'wall',
  pool: 'paddling pool',
};

/** A distance or a height, no finer than a choice needs. */
export function figure(value: number): string {
  if (value >= 1e6) return value.toExponential(2);
  return String(Number(value.toFixed(value < 100 ? 1 : 0)));
}

export function points(score: number): string {
  return counted(score, 'point');
}

export function speedLabel({ speed }: Progress): string {
  return `×${figure(speed / START_SPEED)}`;
}

/** The cat's state, the speed and the score. */
export function describeProgress(progress: Progress): string {
  return `${STATE_NAMES[progress.state]} cat, speed ${speedLabel(progress)}, ${points(progress.score)}.`;
}

/** Every length of a turn, counted from where the cat stands: enough to work out the safe mark without a picture. */
export function describeTurn({ run, obstacle, marks }: Turn): string[] {
  const { progress } = run;
  const at = (x: number): string => figure(x - run.x);
  const reach = reachOf(progress);
  const samples = [1 / 8, 1 / 4, 3 / 8].map((share) => share * reach);
  const heights = samples.map((distance) => figure(clearanceAt(progress, distance))).join(', ');
  const arch = `At ${samples.map(figure).join(', ')} from either end it is ${heights} high.`;
  const pieces = obstacle.pieces.map(
    ({ kind, left, right, height }) => `${PIECE_NAMES[kind]} from ${at(left)} to ${at(right)}, ${figure(height)} high`,
  );
  return [
    `Jump: ${figure(reach)} long and ${TRAITS[progress.state].height} high. ${arch}`,
    `Ahead: ${pieces.join('; ')}.`,
    `Marks: ${marks.map(({ number, x }) => `${number} at ${at(x)}`).join(', ')}.`,
  ];
}

/** How a jump went. */
export function describeLeap({ turn, mark, after }: Leap): string {
  const before = turn.run.progress;
  if (after.hit) {
    const safe = safeMark(turn)?.number ?? mark.number;
    const fault = mark.number < safe ? 'early: the cat came down on' : 'late: the cat ran into';
    return `Mark ${mark.number} was too ${fault} the ${PIECE_NAMES[after.hit.kind]}. Mark ${safe} was the one.`;
  }
  const cleared = `Mark ${mark.number} cleared it: +${after.progress.score - before.score}.`;
  if (after.progress.level === before.level) return cleared;
  const change = after.progress.state === before.state ? 'is still' : 'is now';
  return `${cleared} Faster! The cat ${change} ${STATE_NAMES[after.progress.state]}.`;
}

/** The picture's alt text. */
export function describeStory({ leaps, turn, run }: Story): string {
  const last = leaps.at(-1);
  return [describeProgress(run.progress), ...(last ? [describeLeap(last)] : []), ...describeTurn(turn)].join(' ');
}
