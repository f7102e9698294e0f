import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { words } from '../words.js';
import { type Session, seatOf, useSession } from './session.js';

function resultText({ snapshot, t }: Session, winner: string | null): string {
  if (winner === null) return t(words.result.none, { kind: snapshot.noWinner });
  if (snapshot.own.length !== 1) return t(words.result.wins, { side: seatOf(snapshot, winner).name });
  return t(snapshot.own.includes(winner) ? words.result.won : words.result.lost);
}

/** Lies over the board for a moment when a game ends before the viewer's eyes. The status line says the same. */
export function ResultBanner(): JSX.Element | null {
  const session = useSession();
  const { outcome } = session.snapshot.view;
  const [wasRunning] = useState(!outcome);
  if (!outcome || !wasRunning) return null;
  return (
    <p class="banner" aria-hidden="true">
      {resultText(session, outcome.winner)}
    </p>
  );
}
