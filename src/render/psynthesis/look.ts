import {
  actionsSoFar,
  type Cell,
  type Color,
  type GameView,
  gameOf,
  type Match,
  opponentOf,
  viewOf,
} from '../../games/psynthesis/index.js';
import { asRecorded } from '../../games/psynthesis/match.js';
import { offersOf } from '../../games/psynthesis/offers.js';
import { words } from '../../games/psynthesis/words.js';
import { button } from '../controls.js';
import type { DuelLook, IdOf, Showing } from '../duel/look.js';
import type { Row } from '../message.js';
import { type Browsing, parseChoice } from './choice.js';
import { coachLine } from './coach.js';
import { turnRows } from './controls.js';
import { accountOf, reportLine } from './labels.js';
import { changedCells, lastNews, news, turnsSinceChoice } from './news.js';
import { boardPicture } from './picture.js';
import { roundNumber, statusLine } from './sentences.js';
import { textBoard } from './text-board.js';

type Shown = Showing<Match, Color>;

const views = new WeakMap<Shown, GameView>();

/** A game that ended in mid-turn shows only what its record holds. */
function matchOf({ state, outcome }: Shown): Match {
  return outcome ? asRecorded(state) : state;
}

/** The game as it stands, with a result that was reached off the board too. One message needs it several times. */
function viewFor(shown: Shown): GameView {
  const { outcome } = shown;
  const view =
    views.get(shown) ?? viewOf({ ...gameOf(matchOf(shown)), result: outcome ? (outcome.winner ?? 'ended') : null });
  views.set(shown, view);
  return view;
}

function browsingOf({ focus }: Shown): Browsing | undefined {
  const choice = parseChoice(focus ?? '');
  return choice?.kind === 'browse' ? choice : undefined;
}

function offeredCells(shown: Shown): Cell[] {
  const from = browsingOf(shown)?.from;
  if (from === undefined) return [];
  return offersOf(shown.state).flatMap(({ action }) =>
    action.kind === 'plant' && action.from === from ? action.to : [],
  );
}

function notes(shown: Shown): string[] {
  const { state, outcome, computer, t } = shown;
  const view = viewFor(shown);
  const lines = (outcome ? lastNews(state) : news(state, computer)).map((report) => `> ${reportLine(report, t)}`);
  const soFar = accountOf(actionsSoFar(matchOf(shown)), (cell) => !view.pieces[cell], t);
  if (soFar) lines.push(`> ${t(words.account.soFar, { deeds: soFar })}`);
  return outcome || view.turn === computer ? lines : [...lines, coachLine(state, view, t)];
}

function controls(shown: Shown, idOf: IdOf): Row[] {
  const choiceId = (code: string): string => idOf('choose', code);
  const { state: match, t } = shown;
  return turnRows(
    { match, view: viewFor(shown), offers: offersOf(match), browsing: browsingOf(shown), choiceId, t },
    idOf,
  );
}

function progress(shown: Shown): string {
  const view = viewFor(shown);
  return shown.t(words.status.round, { round: roundNumber(view), rounds: view.rounds });
}

export const psynthesisLook: DuelLook<Match, Color> = {
  title: words.title,
  sideNames: words.side,
  marks: { red: '🔴', blue: '🔷' },
  givingUp: 'surrender',
  terms: ({ start: { size, revolutions } }, t) => [
    t(words.terms.size, { size }),
    t(words.terms.revolutions, { revolutions }),
  ],
  reason({ winner, reason }, { start: { players } }, t) {
    if (!winner) return t(words.reason.stopped);
    if (reason === 'surrender') return t(words.reason.surrender, { side: words.side[opponentOf(winner)] });
    const [{ points, energy }, other] = [players[winner], players[opponentOf(winner)]];
    if (reason === 'points') return t(words.reason.points, { points, other: other.points });
    return reason === 'energy'
      ? t(words.reason.energy, { points, energy, other: other.energy })
      : t(words.reason.tie, { points, energy });
  },
  notes,
  progress,
  picture: (shown) =>
    boardPicture(viewFor(shown), shown.t, {
      changed: shown.outcome ? [] : changedCells(turnsSinceChoice(shown.state)),
      offered: offeredCells(shown),
    }),
  text: (shown) => `**${statusLine(viewFor(shown), shown.t)}**\n${textBoard(viewFor(shown), shown.t)}`,
  controls,
  afterwards: (idOf, t) => [button(idOf('review'), t(words.review.open))],
};
