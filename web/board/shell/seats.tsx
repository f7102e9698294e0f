import type { JSX } from 'preact';
import { HOUR, MINUTE, SECOND } from '../../../src/games/time.js';
import type { Language } from '../../../src/games/words.js';
import type { LayoutProps } from '../game.js';
import { words } from '../words.js';
import { useSecondsLeft, useSession } from './session.js';

/** From here on the clock is red, and a screen reader is told. */
export const HURRY_SECONDS = 30;

/** A name of more characters may not fit one line on a phone. */
const LONG_NAME = 12;

function clockText(left: number, t: Language): string {
  if (left >= 2 * HOUR) return t(words.clock.hours, { hours: Math.floor(left / HOUR) });
  return `${Math.floor(left / MINUTE)}:${String((left % MINUTE) / SECOND).padStart(2, '0')}`;
}

function Clock(): JSX.Element | null {
  const { t } = useSession();
  const seconds = useSecondsLeft();
  if (seconds === undefined) return null;
  return (
    <span class={seconds <= HURRY_SECONDS ? 'clock hurry' : 'clock'} role="timer" aria-label={t(words.clock.name)}>
      {clockText(seconds * SECOND, t)}
    </span>
  );
}

/** Who plays which side. The one on turn is lit, and has the clock. */
export function Seats({ holdings }: Pick<LayoutProps<string>, 'holdings'>): JSX.Element {
  const { snapshot, board, t } = useSession();
  const { sides, own, turn, view } = snapshot;
  return (
    <ul class="seats" aria-label={t(words.seats.name)}>
      {sides.map(({ side, name, mark, player }) => (
        <li key={side} class={side === view.outcome?.winner ? 'seat won' : 'seat'} aria-current={side === turn}>
          <span class="mark" role="img" aria-label={name}>
            {board ? <board.Mark side={side} /> : mark}
          </span>
          <span class="player">
            <bdi class={player.length > LONG_NAME ? 'long' : undefined}>{player}</bdi>
            {own.length === 1 && own[0] === side && <small>{t(words.seats.you)}</small>}
          </span>
          <div class="holdings">{holdings?.(side) ?? <span aria-hidden="true">{name}</span>}</div>
          {side === turn && <Clock />}
        </li>
      ))}
    </ul>
  );
}
