// The text style: the same facts as the picture, in lines that fit a phone.
import { type CellView, COLORS, type Color, type GameView } from '../../games/psynthesis/index.js';
import { words } from '../../games/psynthesis/words.js';
import type { Language } from '../../games/words.js';
import { codeBlock } from '../text.js';
import { piecesLine, shadedTrees } from './sentences.js';

/** The largest board whose cells have room for their names. */
const LARGEST_ROOMY = 3;
const ARROWS = '↗→↘↙←↖';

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

function supplyLines(view: GameView, t: Language): string[] {
  const sideWidth = Math.max(...COLORS.map((color) => t(words.side[color]).length));
  const label = (side: string, supply: string): string => `${side.padEnd(sideWidth)} ${supply}`;
  const rows = [
    { name: t(words.text.size), figures: view.harvestValues.map((_, size) => size) },
    ...COLORS.flatMap((color) => [
      { name: label(t(words.side[color]), t(words.text.active)), figures: view.players[color].active },
      { name: label('', t(words.text.passive)), figures: view.players[color].passive },
      { name: label('', t(words.text.price)), figures: view.players[color].prices },
    ]),
  ];
  const width = Math.max(...rows.map(({ name }) => name.length));
  return rows.map(
    ({ name, figures }) => name.padEnd(width) + figures.map((each) => `${each ?? '-'}`.padStart(3)).join(''),
  );
}

function sunLine(view: GameView, sun: number, when: 'shaded' | 'shadedNext', t: Language): string {
  const trees = shadedTrees(view, when);
  const [place, arrow, cells] = [t(words.sunPlace, { place: sun }), ARROWS.charAt(sun), trees.join(' ')];
  return when === 'shaded'
    ? t(words.text.sun, { place, arrow, count: trees.length, cells })
    : t(words.text.nextSun, { place, arrow, count: trees.length, cells });
}

function factLines(view: GameView, t: Language): string[] {
  const { sun, nextSun } = view;
  const sideLine = (color: Color): string => {
    const { points, energy, nextIncome: income } = view.players[color];
    return nextSun === undefined
      ? t(words.text.side, { side: words.side[color], points, energy })
      : t(words.text.sideWithIncome, { side: words.side[color], points, energy, income });
  };
  return [
    sunLine(view, sun, 'shaded', t),
    ...(nextSun === undefined || nextSun === sun ? [] : [sunLine(view, nextSun, 'shadedNext', t)]),
    ...COLORS.flatMap((color) => [sideLine(color), piecesLine(view, color, t)]),
    ...(view.used.length > 0 ? [t(words.text.used, { cells: view.used.join(' ') })] : []),
    t(words.text.harvest, { values: view.harvestValues.join(' ') }),
  ];
}

/** The supplies, the sun, both sides and the board, as Markdown. A phone shows only what is last with the controls. */
export function textBoard(view: GameView, t: Language): string {
  const legend = view.size <= LARGEST_ROOMY ? t(words.text.roomyLegend) : t(words.text.tightLegend);
  return [codeBlock(supplyLines(view, t)), ...factLines(view, t), codeBlock(gridLines(view)), legend].join('\n');
}
