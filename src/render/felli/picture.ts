import { isKing, type Move, POINTS, type Point, pieceAt, pointsOf, SIDES, sizeOf } from '../../games/felli/index.js';
import { words } from '../../games/felli/words.js';
import type { Language } from '../../games/words.js';
import type { Picture } from '../canvas.js';
import { collagePng, type Paste, type Sprite } from '../collage.js';
import { PALETTE } from '../palette.js';
import { HEIGHT, HOLE_RADIUS, PIECE_RADIUS, spotOf, WIDTH } from './design.js';
import { lastMoveOf, type Scene } from './scene.js';
import { BOARD, hole, hop, piece, pieceCount, status, takenPiece } from './sprites.js';
import { altText } from './text.js';

/** The board is an hourglass, which leaves room on each side of its waist. */
const WAIST = { left: 76, right: WIDTH - 76, y: HEIGHT / 2 };

function pasteArrow(paste: Paste, { path }: Move, colour: string, gap: number): void {
  const spots = path.map(spotOf);
  for (const [index, from] of spots.entries()) {
    const to = spots[index + 1];
    if (!to) return;
    const half = { x: (to.x - from.x) / 2, y: (to.y - from.y) / 2 };
    paste(hop(half, colour, index === spots.length - 2 ? gap : undefined), { x: from.x + half.x, y: from.y + half.y });
  }
}

function pastePoints(paste: Paste, { game, suggested }: Scene): void {
  // One arrow at a time: a suggestion takes the place of the last move.
  const move = suggested ?? lastMoveOf(game);
  const colour = suggested ? PALETTE.good : PALETTE.gold;
  if (move) pasteArrow(paste, move, colour, suggested ? HOLE_RADIUS : PIECE_RADIUS + 3);
  const taken = pointsOf(move?.captured ?? 0);
  const spriteOn = (point: Point): Sprite => {
    const side = pieceAt(game.position, point);
    const mark = move?.path.includes(point) ? colour : undefined;
    if (side) return piece(side, point, mark, isKing(game.position, point));
    return taken.includes(point) ? takenPiece(game.position.turn, point) : hole(point, mark);
  };
  for (const point of POINTS) paste(spriteOn(point), spotOf(point));
}

/** Whose turn it is, or the result, in one or two lines. */
function headline({ game, outcome }: Scene, t: Language): string {
  if (!outcome) return t(words.picture.toMove, { side: words.side[game.position.turn] });
  return outcome.winner ? t(words.picture.wins, { side: words.side[outcome.winner] }) : t(words.picture.draw);
}

/** The board as a picture that is readable at 360 px wide. */
export async function felliPicture(scene: Scene, t: Language): Promise<Picture> {
  const data = await collagePng(BOARD, (paste) => {
    pastePoints(paste, scene);
    paste(status(headline(scene, t), scene.outcome !== undefined), { x: WAIST.left, y: WAIST.y });
    for (const side of SIDES) {
      const y = WAIST.y + (side === 'white' ? 23 : -23);
      paste(pieceCount(side, sizeOf(scene.game.position[side])), { x: WAIST.right, y });
    }
  });
  return { name: 'felli.png', data, alt: altText(scene, t) };
}
