import { makeMove, opponentOf, POINTS, type Point, pieceAt, pointsOf, SIDES } from '../../games/felli/index.js';
import { codeBlock } from '../text.js';
import { headline, lastMoveOf, type Scene, SIDE_NAMES, taking } from './scene.js';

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
export function textBoard({ game }: Scene): string {
  const last = lastMoveOf(game);
  const taken = pointsOf(last?.captured ?? 0);
  const cell = (point: Point): string => {
    const mark = pieceAt(game.position, point)?.charAt(0).toUpperCase() ?? (taken.includes(point) ? 'x' : '.');
    if (last?.path.at(-1) === point) return `[${mark}]`;
    return last?.path.includes(point) ? `(${mark})` : ` ${mark} `;
  };
  const diagram = POINTS.reduce((text, point) => text.replace(`${point}_`, cell(point)), DIAGRAM);
  return codeBlock(diagram.trim().split(/ *\n/));
}

/** The last move and what it took, as a sentence. */
function lastMoveText({ game }: Scene): string {
  const last = lastMoveOf(game);
  if (!last) return '';
  return `${SIDE_NAMES[opponentOf(game.position.turn)]} played ${makeMove(last)}${taking(last)}.`;
}

/** Everything that the picture shows, in words. */
export function altText(scene: Scene): string {
  const { position } = scene.game;
  return [
    'Felli board.',
    ...SIDES.map((side) => `${SIDE_NAMES[side]}: ${pointsOf(position[side]).join(', ') || 'no pieces'}.`),
    lastMoveText(scene),
    `${headline(scene).join(' ').trim()}.`,
    scene.suggested ? `An arrow shows ${makeMove(scene.suggested)}.` : '',
  ]
    .filter(Boolean)
    .join(' ');
}
