import { type Cell, COLORS, type Color, DIRECTIONS, type GameView, opponentOf } from '../../games/psynthesis/index.js';
import { capitalised } from '../duel/words.js';

export function roundNumber(view: GameView): number {
  return Math.min(view.round + 1, view.rounds);
}

/** The result of a game that is over. */
export function resultLine({ result, round, rounds, players }: GameView): string {
  if (result === null || result === 'ended') return 'Ended with no winner';
  const winner = `${capitalised(result)} wins`;
  if (round < rounds) return winner;
  const [own, other] = [players[result], players[opponentOf(result)]];
  if (own.points !== other.points) return `${winner}, ${own.points} to ${other.points}`;
  return own.energy === other.energy ? `${winner} the tie` : `${winner} on energy`;
}

export function statusLine(view: GameView): string {
  const state = view.result === null ? `${capitalised(view.turn)} to ${view.phase}` : resultLine(view);
  return `Round ${roundNumber(view)} of ${view.rounds}. ${state}.`;
}

export function sunLine({ sun, nextSun }: GameView): string {
  const next = nextSun === undefined || nextSun === sun ? '' : `, next ${DIRECTIONS[nextSun]}`;
  return `Sun ${DIRECTIONS[sun]}${next}.`;
}

/** A side's pieces, tallest first: `size 2: a1 b4; seeds: c3`. */
export function piecesLine(view: GameView, color: Color): string {
  const groups = view.players[color].active.map((_, size) => {
    const cells = view.cells.filter(({ piece }) => piece?.owner === color && piece.size === size);
    return cells.length === 0
      ? []
      : [`${size === 0 ? 'seeds' : `size ${size}`}: ${cells.map(({ name }) => name).join(' ')}`];
  });
  return groups.flat().reverse().join('; ') || 'no pieces';
}

/** The trees that a shadow falls on, now or at the next sunshine. */
export function shadedTrees(view: GameView, when: 'shaded' | 'shadedNext'): Cell[] {
  return view.cells.filter((cell) => cell[when] && cell.piece?.size).map(({ name }) => name);
}

const LONGEST_ALT = 1024;

/** The position in words, for those who cannot see the picture. The least important sentences go if it is too long. */
export function altText(view: GameView): string {
  const sideLine = (color: Color): string => {
    const { points, energy } = view.players[color];
    return `${capitalised(color)} has ${points} points, ${energy} energy and ${piecesLine(view, color)}.`;
  };
  const supplyLine = (color: Color): string => {
    const { active, passive, prices } = view.players[color];
    const priced = prices.map((price) => price ?? 'none');
    return `${capitalised(color)}'s supply, from seeds up: active ${active.join(' ')}, passive ${passive.join(' ')}, prices ${priced.join(' ')}.`;
  };
  const sentences = [
    `PSynthesisPP, size ${view.size}.`,
    statusLine(view),
    sunLine(view),
    ...COLORS.map(sideLine),
    ...COLORS.map(supplyLine),
    `Harvest points from the centre out: ${view.harvestValues.join(' ')}.`,
    ...(view.used.length > 0 ? [`Used this turn: ${view.used.join(' ')}.`] : []),
    `Trees in shadow: ${shadedTrees(view, 'shaded').join(' ') || 'none'}.`,
  ];
  return sentences.reduce((text, sentence) =>
    text.length + sentence.length < LONGEST_ALT ? `${text} ${sentence}` : text,
  );
}
