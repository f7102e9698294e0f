/** Ticks in a second of play. */
export const TICK_RATE = 120;

/** How much of the cat, back from its front paws, can touch an obstacle. Whiskers and tail are forgiven. */
export const CAT_LENGTH = 4;

/** The states that a cat can be in. */
export const CAT_STATES = ['weak', 'normal', 'super'] as const;

/** One of {@link CAT_STATES}. */
export type CatState = (typeof CAT_STATES)[number];

/** Each state's jump height, and its points for an obstacle passed. */
export const TRAITS: Readonly<Record<CatState, { readonly height: number; readonly points: number }>> = {
  weak: { height: 9, points: 1 },
  normal: { height: 12, points: 2 },
  super: { height: 16, points: 3 },
};

/** The level rises whenever the score reaches or passes a multiple of this. */
export const LEVEL_POINTS = 10;

/** Distance a tick at level 0. */
export const START_SPEED = 0.35;

const SPEED_UP = 1.2;
/** Reached past 12,000 points. It only keeps positions finite. */
const TOP_SPEED = 1e100;

/** The state drawn at the start of a level. */
export type StateDraw = (level: number) => CatState;

/** How far a run has come. */
export interface Progress {
  /** Obstacles passed, which is also the index of the next one. */
  readonly passed: number;
  readonly score: number;
  /** How often the speed has risen. */
  readonly level: number;
  /** Distance a tick. */
  readonly speed: number;
  readonly state: CatState;
}

/** The progress before the first obstacle. */
export function firstProgress(draw: StateDraw): Progress {
  return { passed: 0, score: 0, level: 0, speed: START_SPEED, state: draw(0) };
}

/** Scores one obstacle. A new level brings 20% more speed and a new draw of the state. */
export function afterObstacle(progress: Progress, draw: StateDraw): Progress {
  const passed = progress.passed + 1;
  const score = progress.score + TRAITS[progress.state].points;
  const level = Math.floor(score / LEVEL_POINTS);
  if (level === progress.level) return { ...progress, passed, score };
  return { passed, score, level, speed: Math.min(progress.speed * SPEED_UP, TOP_SPEED), state: draw(level) };
}
