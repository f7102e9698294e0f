// Text in pictures.
import { font, type Pen } from './canvas.js';
import { ORIGIN, type Point, type Sprite } from './collage.js';

export interface TextStyle {
  readonly size: number;
  readonly color: string;
  readonly align?: 'left' | 'center' | 'right';
  readonly weight?: 'bold' | 'black';
}

/** Writes text whose digits and capitals are centred on `y`. */
export function write(pen: Pen, text: string, { x, y }: Point, style: TextStyle): void {
  pen.font = font(style.size, style.weight);
  pen.textAlign = style.align ?? 'center';
  pen.fillStyle = style.color;
  pen.fillText(text, x, y + 0.355 * style.size);
}

export function textSprite(text: string, style: TextStyle): Sprite {
  const widest = 0.7 * style.size * text.length;
  return {
    key: [text, style.size, style.color, style.align, style.weight].join(),
    reach: { x: (style.align ?? 'center') === 'center' ? widest / 2 : widest, y: 0.7 * style.size },
    draw: (pen) => write(pen, text, ORIGIN, style),
  };
}
