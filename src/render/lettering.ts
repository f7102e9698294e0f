// Text in pictures.
import { font, type Pen } from './canvas.js';
import { ORIGIN, type Point, type Sprite } from './collage.js';

export interface TextStyle {
  readonly size: number;
  readonly color: string;
  readonly align?: 'left' | 'center' | 'right';
  readonly weight?: 'bold' | 'black';
  /** The most width that it may take. Give it for words, which other languages make longer. */
  readonly room?: number;
}

/** Beyond this, text is narrowed instead, as a phone would not show it any smaller. */
const SMALLEST_SHARE = 0.85;

/** Writes text whose digits and capitals are centred on `y`. */
export function write(pen: Pen, text: string, { x, y }: Point, style: TextStyle): void {
  const { weight, room } = style;
  pen.font = font(style.size, weight);
  const share = room ? Math.min(1, Math.max(SMALLEST_SHARE, room / pen.measureText(text).width)) : 1;
  const size = share * style.size;
  if (share < 1) pen.font = font(size, weight);
  pen.textAlign = style.align ?? 'center';
  pen.fillStyle = style.color;
  pen.fillText(text, x, y + 0.355 * size, room);
}

export function textSprite(text: string, style: TextStyle): Sprite {
  // No digit is wider than 0.7 of its size, but some letters are.
  const widest = style.room ?? 0.7 * style.size * text.length;
  return {
    key: [text, style.size, style.color, style.align, style.weight, style.room].join(),
    reach: { x: (style.align ?? 'center') === 'center' ? widest / 2 : widest, y: 0.7 * style.size },
    draw: (pen) => write(pen, text, ORIGIN, style),
  };
}
