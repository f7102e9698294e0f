import {
  actionsSoFar,
  type Cell,
  type Color,
  type GameView,
  gameOf,
  legalActions,
  type Match,
  opponentOf,
  type TurnReport,
  viewOf,
} from '../../games/psynthesis/index.js';
import { words } from '../../games/psynthesis/words.js';
import { button, buttonRows } from '../controls.js';
import type { DuelLook, IdOf, Showing } from '../duel/look.js';
import type { Row } from '../message.js';
import { type Browsing, parseChoice } from './choice.js';
import { coachLine, suggestedAction } from './coach.js';
import { actionRows, shortcutTo } from './controls.js';
import { accountOf, reportLine } from './labels.js';
import { boardPicture } from './picture.js';
import { statusLine } from './sentences.js';
import { textBoard } from './text-board.js';

type Shown = Showing<Match, Color>;

const views = new WeakMap<Shown, GameView>();

/** The game as it stands, with a result that was reached off the board too. One message needs it several times. */
function viewFor(shown: Shown): GameView {
  const { state, outcome } = shown;
  const view = views.get(shown) ?? viewOf({ ...gameOf(state), result: outcome ? (outcome.winner ?? 'ended') : null });
  views.set(shown, view);
  return view;
}

function browsingOf({ focus }: Shown): Browsing | undefined {
  const choice = parseChoice(focus ?? '');
  return choice?.kind === 'browse' ? choice : undefined;
}

/** The turns since the player on turn last had a choice. */
function news({ recent, start }: Match): readonly TurnReport[] {
  return recent.slice(recent.findLastIndex(({ color, idle }) => color === start.turn && !idle) + 1);
}

function changedCells(match: Match): Cell[] {
  const actions = news(match).flatMap((report) => report.actions);
  return actions.flatMap((action) =>
    action.kind === 'activate' ? [] : action.kind === 'plant' ? action.to : action.cell,
  );
}

function offeredCells(shown: Shown): Cell[] {
  const from = browsingOf(shown)?.from;
  if (from === undefined) return [];
  return legalActions(viewFor(shown)).flatMap((action) =>
    action.kind === 'plant' && action.from === from ? action.to : [],
  );
}

function notes(shown: Shown): string[] {
  const { state, outcome, computer, t } = shown;
  const view = viewFor(shown);
  const lines = (outcome ? state.recent.slice(-1) : news(state)).map((report) => `> ${reportLine(report, t)}`);
  const soFar = accountOf(actionsSoFar(state), (cell) => !view.pieces[cell], t);
  if (soFar) lines.push(`> ${t(words.account.soFar, { deeds: soFar })}`);
  return outcome || view.turn === computer ? lines : [...lines, coachLine(view, t)];
}

function controls(shown: Shown, idOf: IdOf): Row[] {
  const view = viewFor(shown);
  const { t } = shown;
  const suggestion = suggestedAction(view);
  const choiceId = (code: string): string => idOf('choose', code);
  const rows = actionRows(view, browsingOf(shown), choiceId, t, suggestion);
  if (view.phase === 'prepare') return rows;
  const done = button(idOf('done'), t(words.controls.endTurn), suggestion ? 'plain' : 'primary');
  // Undo keeps its place while it has nothing to do, so that no other button moves under the finger.
  const undo = button(idOf('undo'), t(words.controls.undo), 'plain', shown.state.steps.length === 0);
  return [...rows, ...buttonRows([done, undo, ...shortcutTo(suggestion, view, rows, choiceId, t)])];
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
  picture: (shown) =>
    boardPicture(viewFor(shown), shown.t, {
      changed: shown.outcome ? [] : changedCells(shown.state),
      offered: offeredCells(shown),
    }),
  text: (shown) => `**${statusLine(viewFor(shown), shown.t)}**\n${textBoard(viewFor(shown), shown.t)}`,
  controls,
};
