import { createContext } from 'preact';
import { useContext, useEffect, useState } from 'preact/hooks';
import type { Reply, Request, Snapshot } from '../../../src/games/duel/protocol.js';
import { SECOND } from '../../../src/games/time.js';
import type { Language } from '../../../src/games/words.js';
import type { AnyGame } from '../games.js';

/** What every part of the shell knows of the table, and can do there. */
export interface Session {
  readonly snapshot: Snapshot;
  readonly board: AnyGame | undefined;
  /** The viewer's side, which in a hot-seat game is the one on turn. */
  readonly side: string | undefined;
  readonly isAway: boolean;
  /** A request waits for its answer. */
  readonly isBusy: boolean;
  readonly t: Language;
  /** The server's time. */
  now(): number;
  /** Shows a refusal or notes by itself. */
  send<Answer>(request: Request): Promise<Reply<Answer>>;
  announce(text: string): void;
}

export const SessionContext = createContext<Session | undefined>(undefined);

export function useSession(): Session {
  const session = useContext(SessionContext);
  if (!session) throw new Error('Only the parts of a table have a session');
  return session;
}

export function seatOf({ sides }: Snapshot, side: string | null | undefined): Snapshot['sides'][number] {
  return sides.find((seat) => seat.side === side) ?? { side: '', name: '', mark: '', player: '' };
}

/** The whole seconds that are left of the turn, kept current, while a clock runs. */
export function useSecondsLeft(): number | undefined {
  const { snapshot, now } = useSession();
  const deadline = snapshot.turn === undefined ? undefined : snapshot.view.clock?.deadline;
  const left = deadline === undefined ? undefined : Math.max(0, deadline - now());
  const [, setTicks] = useState(0);
  useEffect(() => {
    if (!left) return;
    const timer = setTimeout(() => setTicks((ticks) => ticks + 1), left % SECOND || SECOND);
    return () => clearTimeout(timer);
  });
  return left && Math.ceil(left / SECOND);
}
