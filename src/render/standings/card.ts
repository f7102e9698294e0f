import { drawPng, font, type Pen, type Picture } from '../canvas.js';
import { ACCENT, embedMessage, type Illustrated } from '../message.js';
import { PALETTE } from '../palette.js';
import { plain } from '../text.js';

export interface Figure {
  readonly label: string;
  readonly value: string;
}

/** A player's record in one game. */
export interface Panel {
  readonly title: string;
  /** Such as `#2 of 14`. */
  readonly standing: string | undefined;
  readonly figures: readonly Figure[];
  readonly notes: readonly string[];
}

const WIDTH = 720;
const GAP = 12;
const PADDING = 20;
const INNER_WIDTH = WIDTH - 2 * GAP - 2 * PADDING;
const TITLE_HEIGHT = 50;
const FIGURES_HEIGHT = 72;
const NOTE_HEIGHT = 31;
const FIGURES_IN_A_ROW = 4;
const LONGEST_ALT = 1024;

function heightOf({ figures, notes }: Panel): number {
  return TITLE_HEIGHT + (figures.length > 0 ? FIGURES_HEIGHT : 0) + notes.length * NOTE_HEIGHT + GAP;
}

function write(
  pen: Pen,
  text: string,
  x: number,
  y: number,
  typeface: string,
  colour: string,
  room = INNER_WIDTH,
): void {
  pen.font = typeface;
  pen.fillStyle = colour;
  pen.fillText(text, x, y, room);
}

function drawPanel(pen: Pen, panel: Panel, top: number): void {
  const left = GAP + PADDING;
  pen.beginPath();
  pen.roundRect(GAP, top, WIDTH - 2 * GAP, heightOf(panel), 16);
  pen.fillStyle = PALETTE.panel;
  pen.fill();
  pen.textAlign = 'right';
  write(pen, panel.standing ?? '', left + INNER_WIDTH, top + 38, font(26), PALETTE.text);
  pen.textAlign = 'left';
  write(pen, panel.title, left, top + 38, font(28, 'black'), PALETTE.gold);
  const pitch = INNER_WIDTH / FIGURES_IN_A_ROW;
  for (const [index, { label, value }] of panel.figures.entries()) {
    write(pen, value, left + index * pitch, top + TITLE_HEIGHT + 34, font(38, 'black'), PALETTE.text, pitch - GAP);
    write(pen, label, left + index * pitch, top + TITLE_HEIGHT + 62, font(23), PALETTE.muted);
  }
  const notesTop = top + TITLE_HEIGHT + (panel.figures.length > 0 ? FIGURES_HEIGHT : 0);
  for (const [index, note] of panel.notes.entries()) {
    write(pen, note, left, notesTop + 23 + index * NOTE_HEIGHT, font(24), PALETTE.text);
  }
}

const headingOf = ({ title, standing }: Panel): string => (standing ? `${title} · ${standing}` : title);

function linesOf({ figures, notes }: Panel, emphasis: string): string[] {
  const row = figures.map(({ label, value }) => `${label} ${emphasis}${value}${emphasis}`).join(' · ');
  return row ? [row, ...notes] : [...notes];
}

async function drawCard(panels: readonly Panel[]): Promise<Picture> {
  const height = panels.reduce((sum, panel) => sum + heightOf(panel) + GAP, GAP);
  const data = await drawPng(WIDTH, height, (pen) => {
    pen.fillStyle = PALETTE.background;
    pen.fillRect(0, 0, WIDTH, height);
    let top = GAP;
    for (const panel of panels) {
      drawPanel(pen, panel, top);
      top += heightOf(panel) + GAP;
    }
  });
  const alt = panels.map((panel) => `${headingOf(panel)}: ${linesOf(panel, '').join('; ')}.`).join(' ');
  return { name: 'stats.png', data, alt: alt.slice(0, LONGEST_ALT) };
}

/** The name is in the text, so the picture never needs its glyphs. */
export function statsCard(name: string, panels: readonly Panel[], style: 'image' | 'text'): Illustrated {
  return {
    draw: style === 'image' ? () => drawCard(panels) : undefined,
    message(picture) {
      const fields = panels.map((panel) => ({ name: headingOf(panel), value: linesOf(panel, '**').join('\n') }));
      const description = `The record of **${plain(name)}**`;
      return embedMessage({ color: ACCENT.playing, description, fields: picture ? [] : fields }, picture);
    },
  };
}
