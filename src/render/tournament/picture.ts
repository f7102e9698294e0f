// What the pictures of the standings and the bracket share.
import type { Tournament } from '../../games/tournament/table.js';
import type { Language } from '../../games/words.js';
import { canDraw, type Pen, type Picture } from '../canvas.js';
import type { Point } from '../collage.js';
import { type TextStyle, write } from '../lettering.js';
import { PALETTE } from '../palette.js';
import { pictureOnBackground } from '../picture.js';
import { fill } from '../trace.js';
import { shortName } from './names.js';

export const WIDTH = 720;
export const GAP = 12;
export const MEDAL_COLOURS = [PALETTE.gold, '#cfd6e0', '#d99a62'];

/** Each entrant's name, less what the font lacks, such as emoji. If that leaves anyone unnamed, there is no picture. */
export function drawableNames(table: Tournament, t: Language): string[] | undefined {
  const names = table.entrants.map((_, entrant) => shortName(table, entrant, t) ?? '');
  const isLetterLost = names.some((name) => name.match(/\p{L}/gu)?.some((letter) => !canDraw(letter)));
  const drawn = names.map((name) => [...name].filter(canDraw).join('').trim());
  return isLetterLost || drawn.includes('') ? undefined : drawn;
}

export function drawLabel(pen: Pen, text: string, { x, y, ...style }: Point & TextStyle): void {
  write(pen, text, { x, y }, { align: 'left', ...style });
}

export function drawPanel(pen: Pen, x: number, y: number, width: number, height: number): void {
  pen.beginPath();
  pen.roundRect(x, y, width, height, 10);
  fill(pen, PALETTE.panel);
}

export function pictureOf(height: number, alt: string, draw: (pen: Pen) => void): Promise<Picture> {
  return pictureOnBackground({ name: 'tournament.png', alt, width: WIDTH, height }, draw);
}
