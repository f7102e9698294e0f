import type { Style } from '../../games/table.js';
import { font, type Pen, type Picture } from '../canvas.js';
import { ACCENT, embedMessage, type Illustrated, type Row } from '../message.js';
import { PALETTE } from '../palette.js';
import { pictureOnBackground } from '../picture.js';
import { fill } from '../trace.js';

export interface Figure {
  readonly label: string;
  readonly value: string;
}

/** A player's record in one game. */
export interface StatsPanel {
  readonly title: string;
  /** Such as `#2 of 14`. */
  readonly standing: string | undefined;
  /** At most four. */
  readonly figures: readonly Figure[];
  readonly notes: readonly string[];
}

// Discord shrinks a tall picture until it fits, so the figures stand beside each title to keep the card low.
const WIDTH = 720;
const GAP = 8;
const LEFT = 24;
const RIGHT = WIDTH - LEFT;
/** Where each figure starts. The last may run on to the edge. */
const COLUMNS = [244, 354, 490, 580];
const HEAD_HEIGHT = 82;
const NOTE_HEIGHT = 29;

/** Against the computer alone there are no figures, and the title needs one line. */
const headHeightOf = ({ figures }: StatsPanel): number =>
  figures.length > 0 ? HEAD_HEIGHT : HEAD_HEIGHT - NOTE_HEIGHT;
const heightOf = (panel: StatsPanel): number => headHeightOf(panel) + panel.notes.length * NOTE_HEIGHT;

function drawPanel(pen: Pen, panel: StatsPanel, top: number): void {
  const { title, standing, figures, notes } = panel;
  function write(text: string, left: number, right: number, y: number, typeface: string, colour: string): void {
    pen.font = typeface;
    pen.fillStyle = colour;
    pen.fillText(text, left, top + y, right - left);
  }
  const edgeBefore = (column: number): number => (column < figures.length ? (COLUMNS[column] ?? RIGHT) - 12 : RIGHT);

  pen.beginPath();
  pen.roundRect(GAP, top, WIDTH - 2 * GAP, heightOf(panel), 14);
  fill(pen, PALETTE.panel);
  write(title, LEFT, edgeBefore(0), 37, font(26, 'black'), PALETTE.gold);
  write(standing ?? '', LEFT, edgeBefore(0), 66, font(23), PALETTE.text);
  for (const [column, { label, value }] of figures.entries()) {
    const left = COLUMNS[column] ?? RIGHT;
    write(value, left, edgeBefore(column + 1), 40, font(34, 'black'), PALETTE.text);
    write(label, left, edgeBefore(column + 1), 66, font(22), PALETTE.muted);
  }
  for (const [index, note] of notes.entries()) {
    write(note, LEFT, RIGHT, headHeightOf(panel) + 14 + index * NOTE_HEIGHT, font(23), PALETTE.muted);
  }
}

const headingOf = ({ title, standing }: StatsPanel): string => (standing ? `${title} · ${standing}` : title);

function linesOf({ figures, notes }: StatsPanel, emphasis: string): string[] {
  const row = figures.map(({ label, value }) => `${label} ${emphasis}${value}${emphasis}`).join(' · ');
  return row ? [row, ...notes] : [...notes];
}

function drawCard(panels: readonly StatsPanel[]): Promise<Picture> {
  const height = panels.reduce((sum, panel) => sum + heightOf(panel) + GAP, GAP);
  const alt = panels.map((panel) => `${headingOf(panel)}: ${linesOf(panel, '').join('; ')}.`).join(' ');
  return pictureOnBackground({ name: 'stats.png', alt, width: WIDTH, height }, (pen) => {
    let top = GAP;
    for (const panel of panels) {
      drawPanel(pen, panel, top);
      top += heightOf(panel) + GAP;
    }
  });
}

/** The player's name is in the description, so the picture never needs its glyphs. */
export function statsCard(
  description: string,
  panels: readonly StatsPanel[],
  style: Style,
  rows: Row[] = [],
): Illustrated {
  return {
    draw: style === 'image' ? () => drawCard(panels) : undefined,
    message(picture) {
      const fields = panels.map((panel) => ({ name: headingOf(panel), value: linesOf(panel, '**').join('\n') }));
      return embedMessage({ color: ACCENT.playing, description, fields: picture ? [] : fields }, picture, rows);
    },
  };
}
