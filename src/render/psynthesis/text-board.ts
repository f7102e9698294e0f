// The text style: the same facts as the picture, in lines that fit a phone.
import { type CellView, COLORS, type Color, DIRECTIONS, type GameView } from '../../games/psynthesis/index.js';
import { capitalised } from '../duel/words.js';
import { codeBlock } from '../text.js';
import { piecesLine, shadedTrees } from './words.js';

/** The largest board whose cells have room for their names. */
const LARGEST_ROOMY = 3;
const ARROWS = ['↗', '→', '↘', '↙', '←', '↖'];

function roomyCell({ piece, name, shaded, used }: CellView): string {
  const body = piece ? (piece.owner === 'red' ? `(${piece.size})` : `[${piece.size}]`) : ` ${name}`;
  return body + (used ? '*' : shaded ? '~' : ' ');
}

function tightCell({ piece, shaded }: CellView): string {
  if (piece) return `${piece.owner === 'red' ? 'R' : 'B'}${piece.size}`;
  return shaded ? '~ ' : '. ';
}

function gridLines({ size, cells }: GameView): string[] {
  return Array.from({ length: 2 * size + 1 }, (_, fromTop) => {
    const line = cells.filter(({ column }) => column === 2 * size - fromTop);
    const indent = Math.abs(size - fromTop);
    if (size <= LARGEST_ROOMY) return `${' '.repeat(2 * indent)}${line.map(roomyCell).join('')}`.trimEnd();
    return `${' '.repeat(indent)}${line[0]?.name} ${line.map(tightCell).join('')} ${line.at(-1)?.name}`;
  });
}

function supplyLines(view: GameView): string[] {
  const row = (label: string, figures: readonly (number | undefined)[]): string =>
    label.padEnd(12) + figures.map((figure) => String(figure ?? '-').padStart(3)).join('');
  const sideRows = (color: Color): string[] => {
    const { active, passive, prices } = view.players[color];
    return [
      row(`${capitalised(color).padEnd(4)} active`, active),
      row('     passive', passive),
      row('     price', prices),
    ];
  };
  return [
    row(
      'Size',
      view.harvestValues.map((_, size) => size),
    ),
    ...COLORS.flatMap(sideRows),
  ];
}

function legend({ size }: GameView): string {
  return size <= LARGEST_ROOMY
    ? '-# `(2)` Red, `[2]` Blue, size 0 is a seed · `~` shadow · `*` used'
    : '-# `R2` Red, `B2` Blue, size 0 is a seed · `~` shadow · a line has its first and last name at its ends';
}

function factLines(view: GameView): string[] {
  const { sun, nextSun } = view;
  const shaded = (when: 'shaded' | 'shadedNext'): string => shadedTrees(view, when).join(' ') || 'no tree';
  const next =
    nextSun === undefined || nextSun === sun
      ? []
      : [`**Next sun** ${DIRECTIONS[nextSun]} ${ARROWS[nextSun]} shades ${shaded('shadedNext')}`];
  const side = (color: Color): string => {
    const { points, energy, nextIncome } = view.players[color];
    const income = nextSun === undefined ? '' : ` (next sun +${nextIncome})`;
    return `**${capitalised(color)}** ${points} points, ${energy} energy${income}\n${piecesLine(view, color)}`;
  };
  return [
    `**Sun** ${DIRECTIONS[sun]} ${ARROWS[sun]} shades ${shaded('shaded')}`,
    ...next,
    ...COLORS.map(side),
    ...(view.used.length > 0 ? [`**Used** ${view.used.join(' ')}`] : []),
    `**Harvest**, centre first: ${view.harvestValues.join(' ')}`,
  ];
}

/** The board, the sun, both sides and their supplies, as Markdown. */
export function textBoard(view: GameView): string {
  return [codeBlock(gridLines(view)), legend(view), ...factLines(view), codeBlock(supplyLines(view))].join('\n');
}
