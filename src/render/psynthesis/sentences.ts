import type { Cell } from '../../games/psynthesis/board.js';
import { COLORS, type Color, opponentOf } from '../../games/psynthesis/game.js';
import type { GameView } from '../../games/psynthesis/view.js';
import { words } from '../../games/psynthesis/words.js';
import type { Language } from '../../games/words.js';

export function roundNumber(view: GameView): number {
  return Math.min(view.round + 1, view.rounds);
}

/** The result of a game that is over. */
function resultLine({ result, round, rounds, players }: GameView, t: Language): string {
  if (result === null || result === 'ended') return t(words.status.ended);
  const side = words.side[result];
  if (round < rounds) return t(words.status.wins, { side });
  const [own, other] = [players[result], players[opponentOf(result)]];
  if (own.points !== other.points)
    return t(words.status.winsOnPoints, { side, points: own.points, other: other.points });
  return own.energy === other.energy ? t(words.status.winsTie, { side }) : t(words.status.winsOnEnergy, { side });
}

export function statusLine(view: GameView, t: Language): string {
  const { result, turn, phase, rounds } = view;
  const state = result === null ? t(words.status.due, { side: words.side[turn], phase }) : resultLine(view, t);
  return t(words.status.line, { round: roundNumber(view), rounds, state });
}

function sunLine({ sun, nextSun }: GameView, t: Language): string {
  const place = t(words.sunPlace, { place: sun });
  if (nextSun === undefined || nextSun === sun) return t(words.alt.sun, { place });
  return t(words.alt.sunAndNext, { place, next: t(words.sunPlace, { place: nextSun }) });
}

/** A side's pieces, tallest first: `size 2: a1 b4; seeds: c3`. */
export function piecesLine(view: GameView, color: Color, t: Language): string {
  const groups = view.players[color].active.flatMap((_, size) => {
    const cells = view.cells.filter(({ piece }) => piece?.owner === color && piece.size === size);
    return cells.length === 0 ? [] : t(words.status.pieces, { size, cells: cells.map(({ name }) => name).join(' ') });
  });
  return groups.reverse().join('; ') || t(words.status.noPieces);
}

/** The trees that a shadow falls on, now or at the next sunshine. */
export function shadedTrees(view: GameView, when: 'shaded' | 'shadedNext'): Cell[] {
  return view.cells.filter((cell) => cell[when] && cell.piece?.size).map(({ name }) => name);
}

const LONGEST_ALT = 1024;

/** The position in words, for those who cannot see the picture. The least important sentences go if it is too long. */
export function altText(view: GameView, t: Language): string {
  const sideLine = (color: Color): string => {
    const { points, energy } = view.players[color];
    return t(words.alt.side, { side: words.side[color], points, energy, pieces: piecesLine(view, color, t) });
  };
  const supplyLine = (color: Color): string => {
    const { active, passive, prices } = view.players[color];
    return t(words.alt.supply, {
      side: words.side[color],
      active: active.join(' '),
      passive: passive.join(' '),
      prices: prices.map((price) => price ?? t(words.alt.noPrice)).join(' '),
    });
  };
  const shaded = shadedTrees(view, 'shaded').join(' ');
  const sentences = [
    t(words.alt.game, { size: view.size }),
    statusLine(view, t),
    sunLine(view, t),
    ...COLORS.map(sideLine),
    ...COLORS.map(supplyLine),
    t(words.alt.harvest, { values: view.harvestValues.join(' ') }),
    ...(view.used.length > 0 ? [t(words.alt.used, { cells: view.used.join(' ') })] : []),
    shaded ? t(words.alt.shaded, { cells: shaded }) : t(words.alt.noneShaded),
  ];
  return sentences.reduce((text, sentence) =>
    text.length + sentence.length < LONGEST_ALT ? `${text} ${sentence}` : text,
  );
}
