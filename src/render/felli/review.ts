import type { Outcome } from '../../games/duel.js';
import { type Game, historyOf, playedMove, type ReviewedTurn, type Side } from '../../games/felli/index.js';
import { button, buttonRows, menuRow } from '../controls.js';
import type { IdOf } from '../duel/look.js';
import { ACCENT, type Illustrated, type Row } from '../message.js';
import { withBoard } from './look.js';
import { SIDE_NAMES } from './scene.js';
import { MARKS, outlookText } from './words.js';

/** The last ones decided the game, so those are listed. The menu reaches as many as Discord allows. */
const LISTED = 5;
const IN_THE_MENU = 25;

export interface Review {
  readonly game: Game;
  readonly outcome: Outcome<Side> | undefined;
  readonly turns: readonly ReviewedTurn[];
  readonly style: 'image' | 'text';
}

/** The board after `turn` turns or, with `better`, the board before that turn with the better move on it. */
export interface Page {
  readonly turn: number;
  readonly better: boolean;
}

function turningLine({ number, side, move, outlook, better }: ReviewedTurn): string {
  const change = `turned a ${better?.outlook.result} into a ${outlook.result}`;
  return `Turn ${number}: ${SIDE_NAMES[side]}'s \`${move}\` ${change}. Better: \`${better?.move}\``;
}

function summary({ outcome, turns }: Review, turning: readonly ReviewedTurn[]): string {
  const last = turns.at(-1);
  const earlier = turning.length - LISTED;
  const wasCutShort = last && ['resign', 'timeout', 'agreed'].includes(outcome?.reason ?? '');
  return [
    ...(turning.length === 0 ? ['Nowhere: no move gave away a win or a draw.'] : []),
    ...(earlier > 0 ? [`${earlier} earlier, then:`] : []),
    ...turning.slice(-LISTED).map(turningLine),
    ...(wasCutShort ? [`When play stopped, ${SIDE_NAMES[last.side]} was heading for a ${last.outlook.result}.`] : []),
  ].join('\n');
}

function caption(turn: ReviewedTurn | undefined, showsBetter: boolean): string {
  if (!turn) return 'The starting position.';
  const { side, move, outlook, better } = turn;
  const who = `${MARKS[side]} ${SIDE_NAMES[side]}`;
  if (better && showsBetter)
    return `In place of \`${move}\`, ${who} had \`${better.move}\`: **${outlookText(better.outlook)}**.`;
  if (outlook.result === 'win' && outlook.turns === 1) return `${who} played \`${move}\`, and **won**.`;
  const played = `${who} played \`${move}\`: **${outlookText(outlook)}** with best play.`;
  return better ? `${played}\n❗ \`${better.move}\` was better: ${outlookText(better.outlook)}.` : played;
}

function rowsOf({ turns }: Review, turning: readonly ReviewedTurn[], page: Page, idOf: IdOf): Row[] {
  const stops = [
    ['Start', 0],
    ['Back', Math.max(0, page.turn - 1)],
    ['Next', Math.min(turns.length, page.turn + 1)],
    ['End', turns.length],
  ] as const;
  // Two buttons may lead to the same page, and Discord wants their ids to differ.
  const steps = stops.map(([label, turn]) =>
    button(idOf('review-at', turn, label), label, 'plain', turn === page.turn),
  );
  const toggle = page.better
    ? button(idOf('review-at', page.turn, 'played'), 'Show the move played', 'primary')
    : button(idOf('review-at', page.turn, 'better'), 'Show the better move', 'good');
  const options = turning.slice(-IN_THE_MENU).map(({ number, side, move, outlook, better }) => ({
    label: `Turn ${number}: ${SIDE_NAMES[side]} ${move}`,
    description: `From a ${better?.outlook.result} to a ${outlook.result}`,
    value: String(number),
  }));
  return [
    ...buttonRows(steps),
    ...buttonRows(turns[page.turn - 1]?.better ? [toggle] : []),
    ...(options.length > 0 ? [menuRow(idOf('review-at'), 'Go to a turning point', options)] : []),
  ];
}

/** One page of a finished game's review. With no page, it opens where the result turned for the last time. */
export function reviewMessage(review: Review, asked: Page | undefined, idOf: IdOf): Illustrated {
  const { game, turns, outcome, style } = review;
  const turning = turns.filter(({ better }) => better);
  const number = Math.min(asked?.turn ?? turning.at(-1)?.number ?? turns.length, turns.length);
  const turn = turns[number - 1];
  const suggested = asked?.better && turn?.better ? playedMove(turn.better.move) : undefined;
  const page = { turn: number, better: suggested !== undefined };
  const shown = historyOf(game)[suggested ? number - 1 : number] ?? game;
  const scene = { game: shown, suggested, outcome: shown.moves.length === turns.length ? outcome : undefined };
  const embed = {
    title: `Felli review: turn ${number} of ${turns.length}`,
    color: ACCENT.quiet,
    description: caption(turn, page.better),
    fields: [{ name: 'Where the result turned', value: summary(review, turning) }],
  };
  return withBoard(scene, style, embed, rowsOf(review, turning, page, idOf));
}
