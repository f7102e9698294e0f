import { opposite } from '../../games/duel.js';
import { controlId } from '../controls.js';
import { counted, mention, plain } from '../text.js';
import type { DuelView, IdOf, SeatedAs } from './look.js';

/** How each kind of game speaks of stopping with no winner. */
export const AGREEMENT = {
  draw: {
    command: 'draw',
    description: 'Offer a draw, or accept one',
    offer: 'Offer draw',
    atOnce: 'Draw',
    accept: 'Accept draw',
    offers: 'offers a draw',
    question: 'End this game as a draw?',
    result: 'A draw',
  },
  ended: {
    command: 'end',
    description: 'End the game with no winner. Between two people, both must agree',
    offer: 'Offer to end',
    atOnce: 'End game',
    accept: 'Agree to end',
    offers: 'offers to end the game with no winner',
    question: 'End this game with no winner?',
    result: 'No winner',
  },
} as const;

export function capitalised(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

export function idsOf({ rules, id, revision }: DuelView<unknown, string>): IdOf {
  return (action, ...args) => controlId(rules.name, action, id, revision, ...args);
}

export function seatName(seat: SeatedAs): string {
  if (seat.as === 'open') return '*anyone*';
  if (seat.as === 'computer') return `**Computer** (${seat.level})`;
  if (seat.as === 'user' && !seat.name) return mention(seat.id);
  return `**${plain(seat.name ?? '')}**`;
}

/** A side's mark and its player. */
export function playerName<Side extends string>(view: DuelView<unknown, Side>, side: Side): string {
  return `${view.look.marks[side]} ${seatName(view.seat(side))}`;
}

/** Who plays which side, a line each. */
export function seatLines<Side extends string>(view: DuelView<unknown, Side>): string[] {
  return view.rules.sides.map((side) => `${view.look.marks[side]} ${capitalised(side)}: ${seatName(view.seat(side))}`);
}

export function pairing<Side extends string>(view: DuelView<unknown, Side>): string {
  return [view.hostSide, opposite(view.rules.sides, view.hostSide)].map((side) => playerName(view, side)).join(' v ');
}

function duration(milliseconds: number): string {
  const minutes = milliseconds / 60_000;
  if (minutes < 60) return counted(minutes, 'minute');
  return minutes < 24 * 60 ? counted(minutes / 60, 'hour') : counted(minutes / (24 * 60), 'day');
}

/** The game's settings, the clock, and whether the result counts. */
export function termsOf({ look, showing, clock, mode, counts }: DuelView<unknown, string>): string[] {
  const stakes = { challenge: counts ? ['Rated'] : ['Not rated'], solo: counts ? [] : ['Not counted'], hotseat: [] };
  return [
    ...look.terms(showing.state, showing.t),
    ...(clock ? [`${duration(clock.limit)} a turn`] : []),
    ...stakes[mode],
  ];
}
