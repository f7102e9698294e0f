import { type Brush, box, isolated, oval, polygon, type Spot, scatter } from './brush.js';

/** The light at each time of day. Scenery stays close to the sky's colour, so that only obstacles stand out. */
const LIGHTS = [
  { top: '#74c3f0', low: '#d9f2fb', sun: '#fff3b0', far: '#b7e0df', near: '#a2d6bd', lawn: '#6cc163', soil: '#7b563d' },
  { top: '#58b2f0', low: '#c9ecff', sun: '#fffbe0', far: '#acd8ea', near: '#9ed3c4', lawn: '#62bd5c', soil: '#7b563d' },
  { top: '#8fbfe6', low: '#ffedc4', sun: '#fff6cf', far: '#e3dcb8', near: '#c9d3a0', lawn: '#7fbb55', soil: '#79523a' },
  { top: '#a08ad6', low: '#ffcfa0', sun: '#fff0bd', far: '#eab4a4', near: '#d3a3a0', lawn: '#74a659', soil: '#6b473c' },
  { top: '#5b549f', low: '#ee9fa4', sun: '#ffd9a8', far: '#bd86a8', near: '#9c76a0', lawn: '#578f60', soil: '#543c42' },
  { top: '#232c62', low: '#5f6bb0', sun: '#f4f1de', far: '#4d579a', near: '#414b88', lawn: '#3f7d66', soil: '#3b3046' },
  { top: '#172050', low: '#43679f', sun: '#f4f1de', far: '#39558b', near: '#30497a', lawn: '#38755f', soil: '#342b42' },
  { top: '#7c8fd8', low: '#ffd7d0', sun: '#fff3cf', far: '#d6bcd4', near: '#b7b6cc', lawn: '#62ab6c', soil: '#664a42' },
] as const;
const NIGHT = { from: 4, to: 7 };
const SKY_BANDS = 24;
const INK_GREEN = '#1d4a35';

type Light = Readonly<Record<keyof (typeof LIGHTS)[number], string>>;

export interface Backdrop {
  readonly width: number;
  readonly height: number;
  /** The pixel row of the ground. */
  readonly ground: number;
  /** The pixels in one unit of scenery, which does not zoom with the course. */
  readonly unit: number;
  /** The pixels of ground that have gone by. */
  readonly scroll: number;
  /** The level: each is a later time of day, and a fraction blends two. */
  readonly hour: number;
}

function mix(from: string, to: string, share: number): string {
  const channels = [1, 3, 5].map((at) => {
    const [a, b] = [Number.parseInt(from.slice(at, at + 2), 16), Number.parseInt(to.slice(at, at + 2), 16)];
    return Math.round(a + (b - a) * share)
      .toString(16)
      .padStart(2, '0');
  });
  return `#${channels.join('')}`;
}

function lightAt(hour: number): Light {
  const [now = LIGHTS[0], next = LIGHTS[0]] = [
    LIGHTS[Math.floor(hour) % LIGHTS.length],
    LIGHTS[Math.ceil(hour) % LIGHTS.length],
  ];
  const blend = (part: keyof Light): string => mix(now[part], next[part], hour % 1);
  return {
    top: blend('top'),
    low: blend('low'),
    sun: blend('sun'),
    far: blend('far'),
    near: blend('near'),
    lawn: blend('lawn'),
    soil: blend('soil'),
  };
}

/** Draws the sky, the town and the ground over the whole surface. */
export function drawBackdrop(brush: Brush, backdrop: Backdrop): void {
  const light = lightAt(backdrop.hour);
  const { width, height, ground, unit } = backdrop;
  // Flat bands, unlike a gradient, compress well and survive a GIF's palette.
  const band = Math.ceil(ground / SKY_BANDS);
  for (let index = 0; index < SKY_BANDS; index++) {
    brush.fillStyle = mix(light.top, light.low, Math.min(1, index / (SKY_BANDS - 4)));
    brush.fillRect(0, index * band, width, band + 1);
  }
  isolated(brush, () => {
    brush.translate(0, ground);
    brush.scale(unit, -unit);
    const layer: Layer = (depth, spacing, draw) => {
      const shift = (backdrop.scroll * depth) / unit;
      const first = Math.floor(shift / spacing) - 1;
      for (let slot = 0; slot < width / unit / spacing + 3; slot++) {
        draw((slot - 1) * spacing - (shift % spacing), first + slot);
      }
    };
    drawSky(brush, backdrop, light, layer);
    drawTown(brush, light, layer);
    drawGround(brush, width / unit, (height - ground) / unit, light, layer);
  });
}

/** Calls `draw` for each repeat of a thing that is in view. `depth` is its share of the ground's speed. */
type Layer = (depth: number, spacing: number, draw: (x: number, index: number) => void) => void;

function drawSky(brush: Brush, { width, ground, unit, hour }: Backdrop, light: Light, layer: Layer): void {
  const sky = ground / unit;
  const time = hour % LIGHTS.length;
  const darkness = Math.max(0, Math.min(1, time - NIGHT.from, NIGHT.to - time));
  if (darkness > 0) {
    brush.globalAlpha = darkness;
    layer(0.01, 2.5, (x, index) =>
      oval(brush, x, sky * (0.3 + 0.7 * scatter(index)), 0.08 + 0.12 * scatter(index, 1)).fill('#ffffff'),
    );
  }
  for (const [radius, alpha] of [
    [4.6, 0.22],
    [3.2, 1],
  ] as const) {
    brush.globalAlpha = alpha;
    oval(brush, (0.84 * width) / unit, 0.62 * sky, radius).fill(light.sun);
  }
  brush.globalAlpha = 1;
  const cloud = mix(light.low, '#ffffff', 0.6 - 0.55 * darkness);
  layer(0.05, 34, (left, index) => {
    const [x, y] = [left + 14 * scatter(index, 2), sky * (0.5 + 0.32 * scatter(index, 3))];
    box(brush, x, y, 11, 2.2, 1.1).fill(cloud);
    oval(brush, x + 4, y + 2.2, 2.1).fill(cloud);
    oval(brush, x + 7, y + 1.9, 1.6).fill(cloud);
  });
}

function drawTown(brush: Brush, light: Light, layer: Layer): void {
  layer(0.08, 30, (x, index) => oval(brush, x, -2, 24, 10 + 6 * scatter(index, 4)).fill(light.far));
  const pane = mix(light.near, light.sun, 0.4);
  layer(0.2, 10, (x, index) => {
    const tall = 4 + 3 * scatter(index, 5);
    if (scatter(index, 6) < 0.45) {
      box(brush, x + 3.6, 0, 0.8, tall).fill(light.near);
      oval(brush, x + 4, tall, 2.7, 3).fill(light.near);
      oval(brush, x + 7.5, 0.6, 2.6, 2).fill(light.near);
      return;
    }
    const house: Spot[] = [
      [x + 0.6, 0],
      [x + 0.6, tall],
      [x, tall],
      [x + 4, tall + 3.2],
      [x + 8, tall],
      [x + 7.4, tall],
      [x + 7.4, 0],
    ];
    polygon(brush, ...house).fill(light.near);
    box(brush, x + 5.6, tall, 1, 2.8).fill(light.near);
    for (const left of [2, 4.7]) box(brush, x + left, tall - 2, 1.3, 1.6, 0.2).fill(pane);
  });
}

function drawGround(brush: Brush, width: number, depth: number, light: Light, layer: Layer): void {
  box(brush, 0, -depth, width, depth).fill(light.soil);
  box(brush, 0, -1.2, width, 1.2).fill(light.lawn);
  layer(1, 3, (x) => oval(brush, x, -1.1, 1.7, 0.7).fill(light.lawn));
  box(brush, 0, -0.25, width, 0.25).fill(mix(light.lawn, INK_GREEN, 0.45));
  const pebble = mix(light.soil, '#ffffff', 0.12);
  layer(1, 5, (x, index) => {
    const size = 0.3 + 0.4 * scatter(index, 7);
    oval(brush, x + 3 * scatter(index, 8), -2.6 - (depth - 3) * scatter(index, 9), 1.5 * size, size).fill(pebble);
  });
}
