// Everything in this folder is drawn both by the server and by the live page, so none of it may import Node or the DOM.

/** What the server's canvas and a browser's have in common. */
export interface Brush {
  fillStyle: unknown;
  strokeStyle: unknown;
  lineWidth: number;
  lineCap: string;
  lineJoin: string;
  globalAlpha: number;
  save(): void;
  restore(): void;
  translate(x: number, y: number): void;
  scale(x: number, y: number): void;
  rotate(angle: number): void;
  beginPath(): void;
  closePath(): void;
  moveTo(x: number, y: number): void;
  lineTo(x: number, y: number): void;
  bezierCurveTo(x1: number, y1: number, x2: number, y2: number, x: number, y: number): void;
  ellipse(x: number, y: number, radiusX: number, radiusY: number, rotation: number, from: number, to: number): void;
  roundRect(x: number, y: number, width: number, height: number, radius: number): void;
  fill(): void;
  stroke(): void;
  fillRect(x: number, y: number, width: number, height: number): void;
}

export type Spot = readonly [x: number, y: number];

export const INK = '#33283b';
export const TURN = 2 * Math.PI;
/** The width of an outline, in the course's units. */
export const OUTLINE = 0.24;

/** Draws, then undoes every change of transform and style. */
export function isolated(brush: Brush, draw: () => void): void {
  brush.save();
  draw();
  brush.restore();
}

/** A path that has been laid and waits for paint. */
export interface Shape {
  fill(color: string): void;
  /** Fills, and outlines in ink. */
  inked(color: string): void;
  stroke(color: string, width: number): void;
  /** A thick line with an outline: a leg or a tail. */
  limb(color: string, width: number): void;
}

function shape(brush: Brush, lay: () => void): Shape {
  brush.beginPath();
  lay();
  const fill = (color: string): void => {
    brush.fillStyle = color;
    brush.fill();
  };
  const stroke = (color: string, width: number): void => {
    brush.strokeStyle = color;
    brush.lineWidth = width;
    brush.lineCap = 'round';
    brush.lineJoin = 'round';
    brush.stroke();
  };
  return {
    fill,
    stroke,
    inked(color: string): void {
      fill(color);
      stroke(INK, OUTLINE);
    },
    limb(color: string, width: number): void {
      stroke(INK, width + 2 * OUTLINE);
      stroke(color, width);
    },
  };
}

export function oval(brush: Brush, x: number, y: number, radiusX: number, radiusY = radiusX, rotation = 0): Shape {
  return shape(brush, () => brush.ellipse(x, y, radiusX, radiusY, rotation, 0, TURN));
}

export function box(brush: Brush, x: number, y: number, width: number, height: number, radius = 0): Shape {
  return shape(brush, () => brush.roundRect(x, y, width, height, Math.min(radius, width / 2, height / 2)));
}

export function line(brush: Brush, ...spots: readonly Spot[]): Shape {
  return shape(brush, () => {
    for (const [x, y] of spots) brush.lineTo(x, y);
  });
}

export function polygon(brush: Brush, ...spots: readonly Spot[]): Shape {
  const laid = line(brush, ...spots);
  brush.closePath();
  return laid;
}

/** A Bézier curve's two control points, and its end. */
type Bend = readonly [x1: number, y1: number, x2: number, y2: number, x: number, y: number];

/** Bends, end to end. */
export function curve(brush: Brush, start: Spot, ...bends: readonly Bend[]): Shape {
  return shape(brush, () => {
    brush.moveTo(...start);
    for (const bend of bends) brush.bezierCurveTo(...bend);
  });
}

export function star(brush: Brush, x: number, y: number, radius: number, rotation = 0): Shape {
  const corners = Array.from({ length: 10 }, (_, index): Spot => {
    const [angle, length] = [rotation + (index * TURN) / 10, index % 2 ? radius / 2 : radius];
    return [x + length * Math.sin(angle), y + length * Math.cos(angle)];
  });
  return polygon(brush, ...corners);
}

/** A number from 0 to 1 that looks random and is the same every time, so that scenery stays put. */
export function scatter(index: number, salt = 0): number {
  const wave = Math.sin(index * 127.1 + salt * 311.7) * 43758.5453;
  return wave - Math.floor(wave);
}
