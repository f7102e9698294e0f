// A review is an overview with a chart, and a page for each costly turn.
import type { APIEmbed, APIEmbedField } from 'discord.js';
import { targetOf } from '../../../games/psynthesis/action.js';
import { type Cell, viewOf } from '../../../games/psynthesis/index.js';
import type { PlayedTurn } from '../../../games/psynthesis/review/history.js';
import type { Mistake, Review } from '../../../games/psynthesis/review/review.js';
import { words } from '../../../games/psynthesis/words.js';
import type { Style } from '../../../games/table.js';
import type { Language } from '../../../games/words.js';
import { button, buttonRows } from '../../controls.js';
import { ACCENT, embedMessage, type Illustrated, type Row } from '../../message.js';
import { accountOf } from '../labels.js';
import { boardPicture } from '../picture.js';
import { reasonLine } from '../reasons.js';
import { textBoard } from '../text-board.js';
import { chartPicture, chartTable } from './chart.js';

export interface ReviewDisplay {
  readonly style: Style;
  readonly t: Language;
  /** The costly turns' places in the history, the costliest first. */
  readonly turns: readonly number[];
  /** The id of the button that shows one of them. */
  idOf(turn: number): string;
}

const targetsOf = ({ actions }: PlayedTurn): Cell[] => actions.flatMap((action) => targetOf(action) ?? []);

function deedsOf({ actions, after }: PlayedTurn, t: Language): string {
  return accountOf(actions, (cell) => !after.pieces[cell], t) || t(words.review.nothing);
}

function heading({ index, played: { before }, cost }: Mistake, { turns, t }: ReviewDisplay): string {
  const [number, side, points] = [turns.indexOf(index) + 1, words.side[before.turn], Math.round(cost)];
  return before.phase === 'prepare'
    ? t(words.review.placing, { number, side, points })
    : t(words.review.turn, { number, side, round: before.round + 1, points });
}

/** What came of the turn, and the better one with its merit. A merit says "this", so it never stands alone. */
function explanationOf({ played, better, drawback, merit }: Mistake, t: Language): string {
  const color = played.before.turn;
  return [
    ...(drawback ? [reasonLine(drawback, color, t)] : []),
    t(words.review.better, { deeds: deedsOf(better, t) }),
    ...(merit || !drawback ? [reasonLine(merit, color, t)] : []),
  ].join('\n');
}

function turnButtons({ turns, idOf, t }: ReviewDisplay, shown?: number): Row[] {
  return buttonRows(
    turns.map((turn, rank) =>
      button(idOf(turn), t(words.review.show, { number: rank + 1 }), 'primary', turn === shown),
    ),
  );
}

function embedOf(title: string, description: string, t: Language, fields: APIEmbedField[] = []): APIEmbed {
  return { title, description, fields, color: ACCENT.quiet, footer: { text: t(words.review.estimates) } };
}

export function overviewMessage(review: Review, display: ReviewDisplay): Illustrated {
  const { style, t } = display;
  const { mistakes, history } = review;
  const fields = mistakes.map((mistake) => ({ name: heading(mistake, display), value: explanationOf(mistake, t) }));
  const lines = [
    ...(history.at(-1)?.after.result === null ? [t(words.review.cutShort)] : []),
    t(words.review.found, { count: mistakes.length }),
  ];
  return {
    draw: style === 'image' ? () => chartPicture(review, t) : undefined,
    message(picture) {
      const description = [...(picture ? [] : [chartTable(review, t)]), ...lines].join('\n');
      return embedMessage(embedOf(t(words.review.title), description, t, fields), picture, turnButtons(display));
    },
  };
}

/** The board before the turn, with the cells that were played on marked as used, and the better ones as offered. */
export function mistakeMessage(mistake: Mistake, display: ReviewDisplay): Illustrated {
  const { style, t } = display;
  const { played, better } = mistake;
  const comparison = [t(words.review.played, { deeds: deedsOf(played, t) }), explanationOf(mistake, t)];
  const view = viewOf({ ...played.before, used: targetsOf(played) });
  return {
    draw: style === 'image' ? () => boardPicture(view, t, { offered: targetsOf(better) }) : undefined,
    message(picture) {
      const description = picture
        ? [...comparison, t(words.review.pictureKey)]
        : [t(words.review.textKey), textBoard(view, t), ...comparison];
      const embed = embedOf(heading(mistake, display), description.join('\n'), t);
      return embedMessage(embed, picture, turnButtons(display, mistake.index));
    },
  };
}
