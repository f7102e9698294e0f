import { DAY } from '../../clock.js';
import { type Game, reviewGame, type Side } from '../../games/felli/index.js';
import { isRefusal, type Refusal, refuse } from '../../games/refusal.js';
import { idsOf } from '../../render/duel/words.js';
import { type Page, reviewMessage } from '../../render/felli/review.js';
import type { Illustrated } from '../../render/message.js';
import type { Duel } from '../../tables/duel/table.js';
import { RETENTION } from '../../tables/table.js';
import type { ActionCall } from '../call.js';
import type { Action, Handled, SlashRoute } from '../command.js';
import type { LifeCycle } from '../duel/life-cycle.js';
import { pressedOf } from '../duel/referee.js';
import { viewOf } from '../duel/view.js';
import { felli, solutionFor } from './game.js';

const NOTHING_TO_REVIEW = refuse(
  'no-review',
  `There is no finished game of Felli to review here. A game is kept for ${RETENTION / DAY} days after its end.`,
);

function reviewOf(table: Duel<Game, Side> | undefined, page?: Page): Illustrated | Refusal {
  const view = table && viewOf(felli, table);
  // A review gives the best moves away, so a running game has none.
  if (!view?.showing.outcome) return NOTHING_TO_REVIEW;
  const { state: game, outcome } = view.showing;
  return reviewMessage(
    { game, outcome, style: view.style, turns: reviewGame(game, solutionFor(game)) },
    page,
    idsOf(view),
  );
}

function pageOf(call: ActionCall): Page {
  const [turn = call.values[0], what] = pressedOf(call).args;
  return { turn: Math.max(0, Math.floor(Number(turn)) || 0), better: what === 'better' };
}

/** A review is private, so each viewer turns their own pages. */
export function reviewing({ referee, viewing }: LifeCycle<Game, Side>): {
  route: SlashRoute;
  actions: Record<string, Action>;
} {
  const say = async (review: Illustrated | Refusal, send: (review: Illustrated) => Handled): Handled =>
    isRefusal(review) ? review : send(review);
  const pressedTable = (call: ActionCall): Promise<Duel<Game, Side> | undefined> => referee.find(call, pressedOf(call));
  return {
    route: { visibility: 'private', run: async (call) => say(reviewOf(await viewing.lastFinished(call)), call.tell) },
    actions: {
      review: async (call) => say(reviewOf(await pressedTable(call)), call.tell),
      'review-at': async (call) => say(reviewOf(await pressedTable(call), pageOf(call)), call.replace),
    },
  };
}
