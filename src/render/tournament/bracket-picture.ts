import { bracketOf, type Match } from '../../games/tournament/knockout.js';
import type { Tournament } from '../../games/tournament/table.js';
import { words } from '../../games/tournament/words.js';
import type { Language } from '../../games/words.js';
import type { Pen, Picture } from '../canvas.js';
import { PALETTE } from '../palette.js';
import { roundName } from './names.js';
import { drawableNames, drawLabel, drawPanel, GAP, pictureOf, WIDTH } from './picture.js';

/** As many columns as a phone can show. A larger round fills them by itself. */
export const ROUNDS_DRAWN = 4;
const MOST_IN_A_COLUMN = 2 ** (ROUNDS_DRAWN - 1);
const LINE = 38;
const PITCH = 2 * LINE + GAP;
const HEADING = 48;
const BETWEEN = 18;

interface Column {
  readonly round: number;
  readonly matches: readonly Match[];
}

function columnsOf(table: Tournament): Column[] {
  const rounds = bracketOf(table).map((matches, at) => ({ round: at + 1, matches }));
  const { round, matches } = rounds[table.round - 1] ?? { round: 1, matches: [] };
  if (matches.length <= MOST_IN_A_COLUMN) return rounds.slice(-ROUNDS_DRAWN);
  return Array.from({ length: matches.length / MOST_IN_A_COLUMN }, (_, at) => ({
    round,
    matches: matches.slice(at * MOST_IN_A_COLUMN, (at + 1) * MOST_IN_A_COLUMN),
  }));
}

function drawLink(pen: Pen, x: number, from: number, to: number): void {
  pen.beginPath();
  pen.moveTo(x, from);
  pen.lineTo(x + BETWEEN / 2, from);
  pen.lineTo(x + BETWEEN / 2, to);
  pen.lineTo(x + BETWEEN, to);
  pen.strokeStyle = PALETTE.line;
  pen.lineWidth = 3;
  pen.stroke();
}

export async function drawBracket(table: Tournament, t: Language): Promise<Picture | undefined> {
  const names = drawableNames(table, t);
  if (!names) return undefined;
  const columns = columnsOf(table);
  const height = PITCH * (columns[0]?.matches.length ?? 1);
  const width = (WIDTH - 2 * GAP + BETWEEN) / columns.length - BETWEEN;
  const middleOf = (at: number, count: number): number => HEADING + ((at + 0.5) * height) / count;
  const nameAt = (place: number | null | undefined): string =>
    place === null ? t(words.column.bye) : (names[place ?? -1] ?? '');
  const alt = columns.flatMap(({ matches }) =>
    matches.map(({ places }) => places.map((place) => nameAt(place) || '?').join(' – ')),
  );

  function drawMatch(pen: Pen, { places, winner }: Match, x: number, middle: number, isFinal: boolean): void {
    drawPanel(pen, x, middle - LINE, width, 2 * LINE);
    const winning = isFinal ? PALETTE.gold : PALETTE.good;
    for (const [at, place] of places.entries()) {
      const isBeaten = place === null || (winner !== undefined && place !== winner);
      const color = isBeaten ? PALETTE.muted : winner === undefined ? PALETTE.text : winning;
      const y = middle + (at - 0.5) * LINE;
      if (typeof place === 'number')
        drawLabel(pen, String(place + 1), { x: x + 28, y, size: 20, color: PALETTE.muted, align: 'right' });
      drawLabel(pen, nameAt(place), { x: x + 34, y, size: 26, color, room: width - 40 });
    }
  }

  return pictureOf(HEADING + height + GAP / 2, alt.join('; '), (pen) => {
    for (const [index, { round, matches }] of columns.entries()) {
      const [x, next] = [GAP + index * (width + BETWEEN), columns[index + 1]];
      const color = round === table.round ? PALETTE.gold : PALETTE.muted;
      if (columns[index - 1]?.round !== round)
        drawLabel(pen, roundName(table, round, t), { x, y: HEADING / 2 + 2, size: 24, color, room: width });
      for (const [at, match] of matches.entries()) {
        const middle = middleOf(at, matches.length);
        drawMatch(pen, match, x, middle, matches.length === 1);
        if (next && next.round > round)
          drawLink(pen, x + width, middle, middleOf(Math.floor(at / 2), next.matches.length));
      }
    }
  });
}
