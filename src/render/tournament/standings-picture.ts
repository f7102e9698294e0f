import { podiumOf } from '../../games/tournament/rounds.js';
import { standingsOf } from '../../games/tournament/standings.js';
import { isDecided, type Tournament } from '../../games/tournament/table.js';
import { words } from '../../games/tournament/words.js';
import type { Language } from '../../games/words.js';
import type { Picture } from '../canvas.js';
import { PALETTE } from '../palette.js';
import { drawableNames, drawLabel, drawPanel, GAP, MEDAL_COLOURS, pictureOf, WIDTH } from './picture.js';
import { formatPoints } from './text.js';

/** More would make a picture that Discord shrinks beyond reading. */
export const STANDINGS_SHOWN = 16;
const ROW = 48;
const COLUMNS = { rank: 64, name: 84, points: 480, buchholz: 590, sonnebornBerger: 690 };

export async function drawStandings(table: Tournament, t: Language): Promise<Picture | undefined> {
  const names = drawableNames(table, t);
  if (!names) return undefined;
  const standings = standingsOf(table).slice(0, STANDINGS_SHOWN);
  const medallists = isDecided(table) ? podiumOf(table).flat() : [];
  const alt = standings
    .map(({ entrant, points }, at) => `${at + 1}. ${names[entrant]} ${formatPoints(points)}`)
    .join('; ');
  return pictureOf(ROW * (standings.length + 1) + GAP, alt, (pen) => {
    const heading = { y: ROW / 2 + 2, size: 24, color: PALETTE.muted, room: 104 };
    drawLabel(pen, t(words.board.standings), { ...heading, x: 2 * GAP, room: 300 });
    for (const column of ['points', 'buchholz', 'sonnebornBerger'] as const) {
      drawLabel(pen, t(words.column[column]), { ...heading, x: COLUMNS[column], align: 'right' });
    }
    for (const [at, standing] of standings.entries()) {
      const { entrant } = standing;
      const isOut = Boolean(table.entrants[entrant]?.out);
      const color = isOut ? PALETTE.muted : (MEDAL_COLOURS[medallists.indexOf(entrant)] ?? PALETTE.text);
      const cell = { y: ROW * (at + 1.5), size: 30, color };
      drawPanel(pen, GAP, ROW * (at + 1) + 2, WIDTH - 2 * GAP, ROW - 4);
      drawLabel(pen, String(at + 1), { ...cell, x: COLUMNS.rank, align: 'right' });
      const name = names[entrant] ?? '';
      drawLabel(pen, isOut ? t(words.column.out, { name }) : name, { ...cell, x: COLUMNS.name, room: 320 });
      drawLabel(pen, formatPoints(standing.points), { ...cell, x: COLUMNS.points, align: 'right' });
      const tieBreak = { ...cell, size: 26, color: PALETTE.muted, align: 'right' } as const;
      for (const column of ['buchholz', 'sonnebornBerger'] as const) {
        drawLabel(pen, formatPoints(standing[column]), { ...tieBreak, x: COLUMNS[column] });
      }
    }
  });
}
