import { opposite } from '../../games/duel.js';
import { button, buttonRows } from '../controls.js';
import { ACCENT, type Board } from '../message.js';
import { mention, relativeTime } from '../text.js';
import type { DuelView } from './look.js';
import { capitalised, idsOf, seatLines, seatName, termsOf } from './words.js';

interface Offer {
  readonly expiresAt: number;
  readonly isRematch: boolean;
  /** Only the first posting notifies the guest. */
  readonly pings: boolean;
}

/** A challenge that waits for its answer. */
export function offerBoard<State, Side extends string>(view: DuelView<State, Side>, offer: Offer): Board {
  const { id, revision, rules, look, hostSide, showing } = view;
  const idOf = idsOf(view);
  const seat = view.seat(opposite(rules.sides, hostSide));
  const guest = seat.as === 'user' ? seat.id : undefined;
  const asks = offer.isRematch ? 'offers you a rematch of' : `challenges ${guest ? 'you' : 'anyone'} to`;
  const description = [
    ...seatLines(view),
    `${capitalised(rules.turn(showing.state))} starts.`,
    '',
    ...termsOf(view).map((term) => `- ${term}`),
    '',
    `Expires ${relativeTime(offer.expiresAt)}. New to the game? \`/help game:${rules.name}\``,
  ].join('\n');
  const message = {
    content: `${guest ? `${mention(guest)}, ` : ''}${seatName(view.seat(hostSide))} ${asks} ${look.title}.`,
    embeds: [
      { title: `${look.title} ${offer.isRematch ? 'rematch' : 'challenge'}`, color: ACCENT.playing, description },
    ],
    rows: buttonRows([
      button(idOf('accept'), 'Accept', 'good'),
      ...(guest ? [button(idOf('decline'), 'Decline', 'danger')] : []),
      button(idOf('withdraw'), 'Withdraw'),
    ]),
    ping: guest && offer.pings ? [guest] : [],
  };
  return { id, revision, title: look.title, message: () => message };
}
