import { words } from '../../games/common-words.js';
import { relativeTime } from '../../games/time.js';
import { button, buttonRows } from '../controls.js';
import { ACCENT, type Board } from '../message.js';
import { mention } from '../text.js';
import type { Scene } from './look.js';
import { seatLines, seatName, termsOf } from './parts.js';

const { offer } = words.duel;

/** A challenge that waits for its answer. Only its first posting `pings` the guest. */
export function offerBoard<State, Side extends string>(
  scene: Scene<State, Side>,
  { expiresAt, isRematch }: { readonly expiresAt: number; readonly isRematch: boolean },
  pings: boolean,
): Board {
  const { rules, look, hostSide, state, idOf, t } = scene;
  const guest = scene.guest.as === 'user' ? scene.guest.id : undefined;
  const [host, game] = [seatName(scene, hostSide), look.title];
  const description = [
    ...seatLines(scene),
    t(offer.starts, { side: look.sideNames[rules.turn(state)] }),
    '',
    ...termsOf(scene).map((term) => `- ${term}`),
    '',
    t(offer.expires, { when: relativeTime(expiresAt), command: rules.name }),
  ].join('\n');
  const message = {
    content: guest
      ? t(isRematch ? offer.rematch : offer.toGuest, { guest: mention(guest), host, game })
      : t(offer.toAnyone, { host, game }),
    embeds: [{ title: t(isRematch ? offer.rematchTitle : offer.title, { game }), color: ACCENT.playing, description }],
    rows: buttonRows([
      button(idOf('accept'), t(offer.accept), 'good'),
      ...(guest ? [button(idOf('decline'), t(offer.decline), 'danger')] : []),
      button(idOf('withdraw'), t(offer.withdraw)),
    ]),
    ping: guest && pings ? [guest] : [],
  };
  return { title: t(game), message: () => message };
}
