import { type Outcome, opposite } from '../../games/duel.js';
import { type Button, button, buttonRows } from '../controls.js';
import { ACCENT, type Board, embedMessage, type Row } from '../message.js';
import { relativeTime } from '../text.js';
import type { DuelView } from './look.js';
import { AGREEMENT, capitalised, idsOf, playerName, seatLines, seatName, termsOf } from './words.js';

const LONGEST_ID = 100;

function howItEnded<Side extends string>(view: DuelView<unknown, Side>, outcome: Outcome<Side>): string {
  const { ending, look, showing } = view;
  if (!ending) return look.reason(outcome, showing.state, showing.t);
  if (ending.kind === 'agreed') return 'The players agreed to stop.';
  const deed = ending.kind === 'timeout' ? 'ran out of time' : `${look.givingUp}ed`;
  return `${capitalised(ending.by)} ${deed}.`;
}

/** Who won, and how. */
export function resultLine<Side extends string>(view: DuelView<unknown, Side>, outcome: Outcome<Side>): string {
  const result = outcome.winner
    ? `🏆 ${seatName(view.seat(outcome.winner))} wins.`
    : `🤝 **${AGREEMENT[view.rules.noWinner].result}.**`;
  return `${result} ${howItEnded(view, outcome)}`;
}

function statusLines<Side extends string>(view: DuelView<unknown, Side>): string[] {
  const { rules, showing, clock, proposer } = view;
  if (showing.outcome) return [resultLine(view, showing.outcome)];
  const turn = rules.turn(showing.state);
  if (turn === showing.computer) return [`${playerName(view, turn)} is thinking…`];
  return [
    `${playerName(view, turn)} to move.${clock ? ` Deadline: ${relativeTime(clock.deadline)}.` : ''}`,
    ...(proposer ? [`🤝 ${seatName(view.seat(proposer))} ${AGREEMENT[rules.noWinner].offers}.`] : []),
  ];
}

/** A finished game keeps no names, so those of a hot-seat game travel in its button, where they fit. */
function rematchId(view: DuelView<unknown, string>): string {
  const seats = [view.hostSide, opposite(view.rules.sides, view.hostSide)].map(view.seat);
  const names = seats.flatMap((seat) => (seat.as === 'name' ? [seat.name.replace(/[%:]/g, encodeURIComponent)] : []));
  const named = idsOf(view)('rematch', ...names);
  return named.length <= LONGEST_ID ? named : idsOf(view)('rematch');
}

/** The names of player 1 and player 2, from the arguments of a Rematch button. */
export function namesInRematchId(args: readonly string[]): string[] {
  return args.map((name) => name.replace(/%25|%3A/g, decodeURIComponent));
}

function agreementButtons(view: DuelView<unknown, string>): Button[] {
  const idOf = idsOf(view);
  const words = AGREEMENT[view.rules.noWinner];
  if (view.proposer) return [button(idOf('agree'), words.accept, 'good'), button(idOf('disagree'), 'Decline')];
  const needsConsent = view.mode === 'challenge' || (view.mode === 'solo' && view.rules.noWinner === 'draw');
  return [button(idOf('propose'), needsConsent ? words.offer : words.atOnce)];
}

function rowsOf(view: DuelView<unknown, string>): Row[] {
  const { rules, look, showing, mode } = view;
  const idOf = idsOf(view);
  if (showing.outcome) {
    const extras = look.afterwards?.(idOf, showing.t) ?? [];
    return buttonRows([button(rematchId(view), 'Rematch', 'primary'), ...extras, button(idOf('export'), 'Export')]);
  }
  const resign = button(idOf('resign'), capitalised(look.givingUp));
  // Nothing thinks after a restart until someone asks, so the board must offer something to press.
  if (rules.turn(showing.state) === showing.computer) return buttonRows([button(idOf('continue'), 'Continue'), resign]);
  const first = mode === 'challenge' ? button(idOf('claim'), 'Claim win') : button(idOf('hint'), 'Hint');
  return [...look.controls(showing, idOf), ...buttonRows([first, ...agreementButtons(view), resign])];
}

function accentOf({ showing: { outcome, computer } }: DuelView<unknown, string>): number {
  if (!outcome) return ACCENT.playing;
  if (!outcome.winner) return ACCENT.quiet;
  return outcome.winner === computer ? ACCENT.lost : ACCENT.won;
}

/** The board of a game that has begun. */
export function duelBoard<State, Side extends string>(view: DuelView<State, Side>): Board {
  const { id, revision, look, showing, style } = view;
  return {
    id,
    revision,
    title: look.title,
    draw: style === 'image' ? () => look.picture(showing) : undefined,
    message(picture) {
      const parts = [
        seatLines(view),
        picture ? [] : [look.text(showing)],
        [...look.notes(showing), ...statusLines(view)],
      ];
      const description = parts.map((lines) => lines.join('\n')).join('\n');
      const footer = { text: termsOf(view).join(' · ') };
      return embedMessage({ title: look.title, color: accentOf(view), description, footer }, picture, rowsOf(view));
    },
  };
}
