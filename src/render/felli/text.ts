import { makeMove, opponentOf, POINTS, type Point, pieceAt, pointsOf, SIDES } from '../../games/felli/index.js';
import { words } from '../../games/felli/words.js';
import type { Language } from '../../games/words.js';
import { codeBlock } from '../text.js';
import { lastMoveOf, type Scene } from './scene.js';
import { turnText } from './sentences.js';

/** Each point is three characters wide: its name and an underscore. */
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

/** The board in plain ASCII, narrow enough for a phone. Brackets mark the last move, and `x` what it took. */
export function textBoard({ game }: Scene, t: Language): string {
  const last = lastMoveOf(game);
  const taken = pointsOf(last?.captured ?? 0);
  const initials = { white: t(words.board.initial.white), black: t(words.board.initial.black) };
  const cell = (point: Point): string => {
    const side = pieceAt(game.position, point);
    const mark = side ? initials[side] : taken.includes(point) ? 'x' : '.';
    if (last?.path.at(-1) === point) return `[${mark}]`;
    return last?.path.includes(point) ? `(${mark})` : ` ${mark} `;
  };
  const diagram = POINTS.reduce((text, point) => text.replace(`${point}_`, cell(point)), DIAGRAM);
  return codeBlock(diagram.trim().split(/ *\n/));
}

function standing({ game, outcome }: Scene, t: Language): string {
  if (!outcome) return t(words.alt.toMove, { side: words.side[game.position.turn] });
  return outcome.winner ? t(words.alt.wins, { side: words.side[outcome.winner] }) : t(words.alt.draw);
}

/** Everything that the picture shows, in words. */
export function altText(scene: Scene, t: Language): string {
  const { position, moves } = scene.game;
  const pieces = SIDES.map((owner) => {
    const [side, points] = [words.side[owner], pointsOf(position[owner]).join(', ')];
    return points ? t(words.alt.pieces, { side, points }) : t(words.alt.noPieces, { side });
  });
  return [
    t(words.alt.board),
    ...pieces,
    ...moves.slice(-1).map((entry) => turnText(opponentOf(position.turn), entry, entry, t)),
    standing(scene, t),
    ...(scene.suggested ? [t(words.alt.arrow, { move: makeMove(scene.suggested) })] : []),
  ].join(' ');
}
