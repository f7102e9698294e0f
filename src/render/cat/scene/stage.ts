import type { Obstacle, Point, Run } from '../../../games/cat/index.js';
import type { Moment } from '../../../games/cat/view.js';
import { type Brush, isolated, oval, type Spot } from './brush.js';
import { drawCat, type Pose } from './cat.js';
import { PAINTERS } from './pieces.js';

/** How the course lies on a surface. */
export interface Camera {
  /** The place on the course that is at the surface's left edge. */
  readonly left: number;
  /** The pixel row of the ground. */
  readonly ground: number;
  /** Pixels for a unit of height, and for the cat. */
  readonly scale: number;
  /** Pixels for a unit of distance. Less than `scale` when a long jump must be squeezed into view. */
  readonly scaleX: number;
}

export function project(camera: Camera, { x, y }: Point): Spot {
  return [(x - camera.left) * camera.scaleX, camera.ground - y * camera.scale];
}

/** Draws in the course's units, with y pointing up and the origin at a point of the course. */
export function drawAt(brush: Brush, camera: Camera, point: Point, draw: () => void): void {
  isolated(brush, () => {
    brush.translate(...project(camera, point));
    brush.scale(camera.scale, -camera.scale);
    draw();
  });
}

export function drawObstacle(brush: Brush, camera: Camera, obstacle: Obstacle): void {
  for (const { kind, left, right, height } of obstacle.pieces) {
    const width = ((right - left) * camera.scaleX) / camera.scale;
    drawAt(brush, camera, { x: left, y: 0 }, () => PAINTERS[kind](brush, width, height));
  }
}

/** Draws the obstacles that are within a surface of this width. */
export function drawCourse(brush: Brush, camera: Camera, width: number, { course, progress }: Run): void {
  for (let index = Math.max(0, progress.passed - 2); ; index++) {
    const obstacle = course.obstacle(index);
    if (obstacle.left > camera.left + width / camera.scaleX) return;
    if (obstacle.right > camera.left) drawObstacle(brush, camera, obstacle);
  }
}

/** Draws the cat, and its shadow on the ground. */
export function drawCatAt(brush: Brush, camera: Camera, point: Point, pose: Pose): void {
  drawAt(brush, camera, { x: point.x, y: 0 }, () => {
    oval(brush, -2.2, -0.35, Math.max(1.2, 3 - point.y / 9), 0.4).fill('#0000002e');
  });
  drawAt(brush, camera, point, () => drawCat(brush, pose));
}

const STEEPEST_TILT = 0.6;

/** How the cat holds itself at a moment of a run. */
export function poseOf({ progress, flight, hit, tick }: Moment & Partial<Run>, beat: number): Pose {
  const { state } = progress;
  if (hit) return { state, action: 'dazed', beat, tilt: 0.3 };
  if (!flight) return { state, action: 'run', beat };
  const share = (tick - flight.since) / flight.arc.ticks;
  // Level at take-off and landing, so that the tilt does not snap.
  const ease = Math.min(1, 8 * share, 8 * (1 - share));
  return { state, action: 'fly', beat, tilt: STEEPEST_TILT * (1 - 2 * share) * ease };
}
