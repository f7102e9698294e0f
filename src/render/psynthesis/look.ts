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
import { button, buttonRows } from '../controls.js';
import type { DuelLook, IdOf, Showing } from '../duel/look.js';
import { capitalised } from '../duel/words.js';
import type { Row } from '../message.js';
import { counted } from '../text.js';
import { type Browsing, parseChoice } from './choice.js';
import { coachLine, suggestedAction } from './coach.js';
import { actionRows, shortcutTo } from './controls.js';
import { accountOf, reportLine } from './labels.js';
import { boardPicture } from './picture.js';
import { textBoard } from './text-board.js';
import { statusLine } from './words.js';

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
  const { state, outcome, computer } = shown;
  const view = viewFor(shown);
  const lines = (outcome ? state.recent.slice(-1) : news(state)).map((report) => `> ${reportLine(report)}`);
  const soFar = accountOf(actionsSoFar(state), (cell) => !view.pieces[cell]);
  if (soFar) lines.push(`> This turn: ${soFar}.`);
  return outcome || view.turn === computer ? lines : [...lines, coachLine(view)];
}

function controls(shown: Shown, idOf: IdOf): Row[] {
  const view = viewFor(shown);
  const suggestion = suggestedAction(view);
  const choiceId = (code: string): string => idOf('choose', code);
  const rows = actionRows(view, browsingOf(shown), choiceId, suggestion);
  if (view.phase === 'prepare') return rows;
  const done = button(idOf('done'), 'End turn', suggestion ? 'plain' : 'primary');
  // Undo keeps its place while it has nothing to do, so that no other button moves under the finger.
  const undo = button(idOf('undo'), 'Undo', 'plain', shown.state.steps.length === 0);
  return [...rows, ...buttonRows([done, undo, ...shortcutTo(suggestion, view, rows, choiceId)])];
}

export const psynthesisLook: DuelLook<Match, Color> = {
  title: 'PSynthesisPP',
  marks: { red: '🔴', blue: '🔷' },
  givingUp: 'surrender',
  terms: ({ start }) => [`Size ${start.size}`, counted(start.revolutions, 'revolution')],
  reason({ winner, reason }, { start: { players } }) {
    if (!winner) return 'The game was stopped.';
    if (reason === 'surrender') return `${capitalised(opponentOf(winner))} surrendered.`;
    const [own, other] = [players[winner], players[opponentOf(winner)]];
    if (reason === 'points') return `${own.points} points to ${other.points}.`;
    const level = `Level on ${own.points} points`;
    return reason === 'energy'
      ? `${level}, with ${own.energy} energy to ${other.energy}.`
      : `${level} and ${own.energy} energy, and a tie goes to Blue.`;
  },
  notes,
  picture: (shown) =>
    boardPicture(viewFor(shown), {
      changed: shown.outcome ? [] : changedCells(shown.state),
      offered: offeredCells(shown),
    }),
  text: (shown) => `**${statusLine(viewFor(shown))}**\n${textBoard(viewFor(shown))}`,
  controls,
};
