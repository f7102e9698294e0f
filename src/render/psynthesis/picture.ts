import type { GameView } from '../../games/psynthesis/index.js';
import type { Language } from '../../games/words.js';
import type { Pen, Picture } from '../canvas.js';
import { collagePng } from '../collage.js';
import { PALETTE } from '../palette.js';
import { drawKey, pasteCorners } from './corners.js';
import { gridOf, HEIGHT, WIDTH } from './geometry.js';
import { drawGround, type Marks, pasteForest } from './meadow.js';
import { drawPanelFrames, pastePanels } from './panels.js';
import { altText } from './sentences.js';

/** The whole state as a picture. */
export async function boardPicture(view: GameView, t: Language, marks: Marks = {}): Promise<Picture> {
  const { size } = view;
  const grid = gridOf(size);
  // Large boards get more pixels, so that they are sharp when opened.
  const scale = Math.max(1, (size + 1) / 4);

  const draw = (pen: Pen): void => {
    pen.fillStyle = PALETTE.background;
    pen.fillRect(0, 0, WIDTH, HEIGHT + 1);
    drawGround(pen, grid, view);
    drawPanelFrames(pen, size, t);
    drawKey(pen, size, t);
  };
  const data = await collagePng(
    { key: `psynthesis ${size} ${t.tag}`, width: WIDTH, height: HEIGHT, scale, isFlat: true, draw },
    (paste) => {
      pastePanels(paste, view);
      pasteForest(paste, grid, view, marks, t);
      pasteCorners(paste, view, t);
    },
  );
  return { name: 'board.png', data, alt: altText(view, t) };
}
