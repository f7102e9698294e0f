import type { GameView } from '../../games/psynthesis/index.js';
import type { Language } from '../../games/words.js';
import type { Pen, Picture } from '../canvas.js';
import { collagePng } from '../collage.js';
import { PALETTE } from '../palette.js';
import { LINE_SPACING } from './geometry.js';
import { drawGround, type Marks, orbitOf, pasteForest, SUN_RADIUS } from './meadow.js';
import { drawFooterFrame, FOOTER_HEIGHT, HEADER_HEIGHT, pasteFooter, pasteHeader, WIDTH } from './panels.js';
import { altText } from './sentences.js';

const WIDEST_PITCH = 124;

/** The whole state as a picture. */
export async function boardPicture(view: GameView, t: Language, marks: Marks = {}): Promise<Picture> {
  const { size } = view;
  const pitch = Math.min(WIDEST_PITCH, Math.floor((WIDTH - 4 * SUN_RADIUS - 8) / (2 * size + 1)));
  const reach = Math.ceil(orbitOf({ size, pitch }) * LINE_SPACING + SUN_RADIUS);
  const grid = { size, pitch, centre: { x: WIDTH / 2, y: HEADER_HEIGHT + reach } };
  const footerTop = HEADER_HEIGHT + 2 * reach;
  const height = footerTop + FOOTER_HEIGHT;
  // Large boards get more pixels, so that they are sharp when opened.
  const scale = Math.max(1, (size + 1) / 4);

  const draw = (pen: Pen): void => {
    pen.fillStyle = PALETTE.background;
    pen.fillRect(0, 0, WIDTH, height + 1);
    drawGround(pen, grid, view);
    pen.translate(0, footerTop);
    drawFooterFrame(pen, size, t);
  };
  const data = await collagePng({ key: `psynthesis ${size} ${t.tag}`, width: WIDTH, height, scale, draw }, (paste) => {
    pasteHeader(paste, view, t);
    pasteForest(paste, grid, view, marks, t);
    pasteFooter((sprite, { x, y }) => paste(sprite, { x, y: footerTop + y }), view);
  });
  return { name: 'board.png', data, alt: altText(view, t) };
}
