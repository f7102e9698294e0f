import { useEffect } from 'preact/hooks';
import { words } from '../words.js';
import { HURRY_SECONDS } from './seats.js';
import { useSecondsLeft, useSession } from './session.js';
import { summaryOf } from './summary.js';

/** Tells screen readers, and the tab's title, what the status line shows. It follows the board, so a move comes first. */
export function Narrator(): null {
  const session = useSession();
  const { snapshot, side, isAway, announce, t } = session;
  const seconds = useSecondsLeft();
  const summary = summaryOf(session, seconds === 0);
  const headline = isAway ? t(words.page.reconnecting) : summary.headline;
  const mustHurry = side === snapshot.turn && !!seconds && seconds <= HURRY_SECONDS;

  useEffect(() => {
    announce(headline);
    document.title = t(words.page.title, { status: headline, game: snapshot.title });
  }, [headline]);
  useEffect(() => {
    if (summary.detail) announce(summary.detail);
  }, [summary.detail]);
  useEffect(() => {
    if (mustHurry) announce(t(words.clock.hurry, { seconds }));
  }, [mustHurry]);
  return null;
}
