import { isKing, makeMove, POINTS, type Point, pieceAt, pointsOf, SIDES } from '../../games/felli/index.js';
import { words } from '../../games/felli/words.js';
import type { Language } from '../../games/words.js';
import { codeBlock } from '../text.js';
import { lastMoveOf, type Scene } from './scene.js';
import { kingLists, recentTurns } from './sentences.js';

/** Each point is three characters wide: its name and an underscore. A king also takes the character after it. */
const DIAGRAM = `
5 a5_-----c5_-----e5_
     \\     |     /
4     b4_-c4_-d4_
         \\ | /
3         c3_
         / | \\
2     b2_-c2_-d2_
     /     |     \\
1 a1_-----c1_-----e1_
   a   b   c   d   e`;

/** The board in plain ASCII, narrow enough for a phone. Brackets mark the last move, `x` what it took, and a star a king. */
export function textBoard({ game }: Scene, t: Language): string {
  const last = lastMoveOf(game);
  const taken = pointsOf(last?.captured ?? 0);
  const initials = { white: t(words.board.initial.white), black: t(words.board.initial.black) };
  const cell = (point: Point): string => {
    const side = pieceAt(game.position, point);
    const mark = side ? initials[side] : taken.includes(point) ? 'x' : '.';
    const [open, close] = last?.path.at(-1) === point ? '[]' : last?.path.includes(point) ? '()' : '  ';
    return isKing(game.position, point) ? `${open}${mark}*${close}` : `${open}${mark}${close}`;
  };
  const diagram = POINTS.reduce((text, point) => {
    const room = isKing(game.position, point) ? new RegExp(`${point}_.?`) : `${point}_`;
    return text.replace(room, cell(point));
  }, DIAGRAM);
  return codeBlock(diagram.trim().split(/ *\n/));
}

function statusText({ game, outcome }: Scene, t: Language): string {
  if (!outcome) return t(words.alt.toMove, { side: words.side[game.position.turn] });
  return outcome.winner ? t(words.alt.wins, { side: words.side[outcome.winner] }) : t(words.alt.draw);
}

/** Everything that the picture shows, in words. */
export function altText(scene: Scene, t: Language): string {
  const { position } = scene.game;
  const pieces = SIDES.map((owner) => {
    const [side, points] = [words.side[owner], pointsOf(position[owner]).join(', ')];
    return points ? t(words.alt.pieces, { side, points }) : t(words.alt.noPieces, { side });
  });
  return [
    t(words.alt.board),
    ...pieces,
    ...kingLists(scene.game, t),
    ...recentTurns(scene.game, 1, t, true),
    statusText(scene, t),
    ...(scene.suggested ? [t(words.alt.arrow, { move: makeMove(scene.suggested) })] : []),
  ].join(' ');
}
