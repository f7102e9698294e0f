import type { Outcome } from '../../games/duel/rules.js';
import {
  type Estimate,
  type Game,
  historyOf,
  isSolved,
  type Outlook,
  playedMove,
  type ReviewedTurn,
  type Side,
} from '../../games/felli/index.js';
import { words } from '../../games/felli/words.js';
import type { Style } from '../../games/table.js';
import type { Language } from '../../games/words.js';
import { button, buttonRows, menuRow } from '../controls.js';
import type { IdOf } from '../duel/look.js';
import { ACCENT, type Illustrated, type Row } from '../message.js';
import { withBoard } from './look.js';
import { MARKS, reviewWords, verdictText } from './sentences.js';

/** The last ones decided the game, so those are listed. The menu reaches as many as Discord allows. */
const LISTED = 5;
const IN_THE_MENU = 25;

type Turn = ReviewedTurn<Outlook | Estimate>;

export interface Review {
  readonly game: Game;
  readonly outcome: Outcome<Side> | undefined;
  readonly turns: readonly Turn[];
  readonly style: Style;
}

/** The board after `turn` turns or, with `better`, the board before that turn with the better move on it. */
export interface Page {
  readonly turn: number;
  readonly better: boolean;
}

type TurningPoint = Required<Turn>;

function turningLine(review: Review, { number, side, move, outlook, better }: TurningPoint, t: Language): string {
  const [before, after] = [better.outlook.result, outlook.result];
  const said = reviewWords(review.game);
  return t(said.turningPoint, { number, side: words.side[side], move, before, after, better: better.move });
}

function summary(review: Review, turning: readonly TurningPoint[], t: Language): string {
  const { outcome, turns } = review;
  const said = reviewWords(review.game);
  const last = turns.at(-1);
  const earlier = turning.length - LISTED;
  const wasCutShort = last && ['resign', 'timeout', 'agreed'].includes(outcome?.reason ?? '');
  return [
    ...(turning.length === 0 ? [t(said.nowhere)] : []),
    ...(earlier > 0 ? [t(words.review.earlier, { count: earlier })] : []),
    ...turning.slice(-LISTED).map((turn) => turningLine(review, turn, t)),
    ...(wasCutShort ? [t(said.cutShort, { side: words.side[last.side], result: last.outlook.result })] : []),
  ].join('\n');
}

function rowsOf(review: Review, turning: readonly TurningPoint[], page: Page, idOf: IdOf, t: Language): Row[] {
  const { turns } = review;
  const stops = [
    ['Start', t(words.review.start), 0],
    ['Back', t(words.review.back), Math.max(0, page.turn - 1)],
    ['Next', t(words.review.next), Math.min(turns.length, page.turn + 1)],
    ['End', t(words.review.end), turns.length],
  ] as const;
  // Two buttons may lead to the same page, and Discord wants their ids to differ.
  const steps = stops.map(([name, label, turn]) =>
    button(idOf('review-at', turn, name), label, 'plain', turn === page.turn),
  );
  const toggle = page.better
    ? button(idOf('review-at', page.turn, 'played'), t(words.review.showPlayed), 'primary')
    : button(idOf('review-at', page.turn, 'better'), t(words.review.showBetter), 'good');
  const options = turning.slice(-IN_THE_MENU).map(({ number, side, move, outlook, better }) => ({
    label: t(words.review.option, { number, side: words.side[side], move }),
    description: t(reviewWords(review.game).optionChange, { before: better.outlook.result, after: outlook.result }),
    value: String(number),
  }));
  return [
    ...buttonRows(steps),
    ...buttonRows(turns[page.turn - 1]?.better ? [toggle] : []),
    ...(options.length > 0 ? [menuRow(idOf('review-at'), t(words.review.menu), options)] : []),
  ];
}

/** One page of a finished game's review. With no page, it opens where the result turned for the last time. */
export function reviewMessage(review: Review, asked: Page | undefined, idOf: IdOf, t: Language): Illustrated {
  const { game, turns, outcome, style } = review;
  const turning = turns.filter((turn): turn is TurningPoint => turn.better !== undefined);
  const number = Math.min(asked?.turn ?? turning.at(-1)?.number ?? turns.length, turns.length);
  const turn = turns[number - 1];
  const suggested = asked?.better && turn?.better ? playedMove(turn.better.move) : undefined;
  const page = { turn: number, better: suggested !== undefined };
  const shown = historyOf(game)[suggested ? number - 1 : number] ?? game;
  const scene = { game: shown, suggested, outcome: shown.moves.length === turns.length ? outcome : undefined };
  const embed = {
    title: t(words.review.title, { number, turns: turns.length }),
    color: ACCENT.quiet,
    description: turn ? verdictText(game, turn, page.better, MARKS[turn.side], t) : t(words.review.startingPosition),
    fields: [{ name: t(reviewWords(game).turningPoints), value: summary(review, turning, t) }],
    ...(!isSolved(game.settings.variant) && { footer: { text: t(words.estimate.footer) } }),
  };
  return withBoard(scene, t, style, embed, rowsOf(review, turning, page, idOf, t));
}
