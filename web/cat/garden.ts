import { CAT_LENGTH, type Point, type Run, START_SPEED, TICK_RATE } from '../../src/games/cat/index.js';
import { drawBackdrop } from '../../src/render/cat/scene/backdrop.js';
import type { Pose } from '../../src/render/cat/scene/cat.js';
import { type Camera, drawCatAt, drawCourse, poseOf } from '../../src/render/cat/scene/stage.js';
import { Sparks } from './sparks.js';

/** In the course's units. */
const BEHIND = 14;
const AHEAD = { narrow: 50, wide: 76, perSpeed: 24 };
const HEADROOM = 30;
/** Zooming out stops at this share of the first size, and from there only distances shrink. */
const SMALLEST_CAT = 0.62;
const MOST_PIXELS = 4_000_000;

const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

/** Draws one run on the canvas, and keeps what only the eye needs: zoom, scroll, stride and sparks. */
export class Garden {
  readonly #pen: CanvasRenderingContext2D;
  readonly #sparks = new Sparks();
  #x = 0;
  #scroll = 0;
  #beat = 0;
  #hour = 0;
  #pace = 1;
  #squash = 0;
  #sinceCrash = 0;

  constructor(pen: CanvasRenderingContext2D) {
    this.#pen = pen;
  }

  /** Marks what happened in a tick. */
  onTick(before: Run, after: Run): void {
    const pace = after.hit ? 0 : after.progress.speed * TICK_RATE;
    const gained = after.progress.score - before.progress.score;
    if (Boolean(before.flight) !== Boolean(after.flight)) this.#sparks.dust(after);
    if (before.flight && !after.flight) this.#squash = 1;
    if (gained > 0) this.#sparks.words(`+${gained}`, after, pace);
    if (after.hit || after.progress.level > before.progress.level) this.#sparks.burst(after, pace);
  }

  /** `seconds` have passed since the last frame. */
  draw(run: Run, at: Point, moving: boolean, seconds: number): void {
    const { width, height } = this.#fitWindow();
    this.#ease(run, moving, seconds);
    const camera = cameraFor(width, height, at.x, this.#pace);
    this.#scroll += (at.x - this.#x) * camera.scaleX;
    this.#x = at.x;

    const unit = Math.max(0.66 * cameraFor(width, height, 0, 1).scale, height / 150);
    drawBackdrop(this.#pen, {
      width,
      height,
      ground: camera.ground,
      unit,
      scroll: this.#scroll,
      hour: this.#hour,
    });
    if (!reducedMotion.matches) this.#pen.translate(shake(this.#sinceCrash) * camera.scale, 0);
    drawCourse(this.#pen, camera, width, run);
    drawCatAt(this.#pen, camera, run.hit ? tumble(run, this.#sinceCrash) : at, this.#pose(run, moving));
    this.#sparks.draw(this.#pen, camera, seconds);
  }

  #ease({ progress, hit }: Run, moving: boolean, seconds: number): void {
    const share = 1 - Math.exp(-3 * seconds);
    this.#pace += (progress.speed / START_SPEED - this.#pace) * share;
    this.#hour += (progress.level - this.#hour) * share;
    this.#beat += seconds * (moving ? Math.min(6, 2.6 + 0.6 * this.#pace) : 0.8);
    this.#squash = Math.max(0, this.#squash - 8 * seconds);
    if (hit) this.#sinceCrash += seconds;
  }

  #pose(run: Run, moving: boolean): Pose {
    const pose = { ...poseOf(run, this.#beat), squash: this.#squash };
    return pose.action === 'run' && !moving ? { ...pose, action: 'stand' } : pose;
  }

  /** Matches the canvas to the window and the screen's density. Returns the window's size. */
  #fitWindow(): { width: number; height: number } {
    const { canvas } = this.#pen;
    const [width, height] = [Math.max(1, canvas.clientWidth), Math.max(1, canvas.clientHeight)];
    const density = Math.min(devicePixelRatio, Math.sqrt(MOST_PIXELS / (width * height)));
    const pixels = { width: Math.round(width * density), height: Math.round(height * density) };
    if (canvas.width !== pixels.width || canvas.height !== pixels.height) Object.assign(canvas, pixels);
    this.#pen.setTransform(density, 0, 0, density, 0, 0);
    return { width, height };
  }
}

/** The view widens with the speed, though by less, so there is ever less time and never too little. */
function cameraFor(width: number, height: number, x: number, pace: number): Camera {
  const ground = Math.round(height * (height > width ? 0.6 : 0.74));
  const span = BEHIND + Math.min(AHEAD.wide, Math.max(AHEAD.narrow, width / 12));
  const first = Math.min(width / span, ground / HEADROOM);
  const scaleX = Math.min(first, width / (span + AHEAD.perSpeed * (pace - 1)));
  const scale = Math.max(scaleX, SMALLEST_CAT * first);
  return { left: x - (BEHIND * scale) / scaleX, ground, scale, scaleX };
}

function shake(sinceCrash: number): number {
  return Math.max(0, 0.7 - 2.5 * sinceCrash) * Math.sin(70 * sinceCrash);
}

/** A cat that ran into a face bounces off it and drops on what is below. One that came down on top stays there. */
function tumble({ x, y, hit, course, progress }: Run, seconds: number): Point {
  const back = x - (hit && y < hit.height ? 2.5 : 0) * Math.min(1, 5 * seconds);
  const below = course
    .obstacle(progress.passed)
    .pieces.filter(({ left, right, height }) => height <= y && left <= back && back - CAT_LENGTH <= right + 0.1);
  const floor = Math.max(0, ...below.map(({ height }) => height));
  return { x: back, y: Math.max(floor, y + 14 * seconds - 70 * seconds * seconds) };
}
