import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Action } from '../../../src/games/psynthesis/action.js';
import type { Cell } from '../../../src/games/psynthesis/board.js';
import { actionsSoFar } from '../../../src/games/psynthesis/match.js';
import type { Language } from '../../../src/games/words.js';
import { canActOnBoard, coachLine } from './coach.js';
import type { Planning } from './offer-button.js';
import type { Plan } from './plan.js';
import { spoken, Text } from './text.js';
import { touchWords, words } from './words.js';

interface Props {
  readonly planning: Planning;
  /** The cell that was chosen for a starting tree. */
  readonly placing: Cell | undefined;
  readonly maySend: boolean;
  readonly t: Language;
  send(actions: readonly Action[]): void;
  announce(text: string): void;
}

interface SendProps {
  readonly label: string;
  readonly isAllowed: boolean;
  /** It is the natural thing to press next. */
  readonly isDue: boolean;
  readonly t: Language;
  onClick(): void;
}

function SendButton({ label, isAllowed, isDue, t, onClick }: SendProps): JSX.Element {
  return (
    <button
      type="button"
      class={isDue ? 'psy-send primary' : 'psy-send'}
      aria-label={spoken(label, t)}
      aria-disabled={!isAllowed}
      onClick={onClick}
    >
      <Text text={label} t={t} />
    </button>
  );
}

/** Undo, and the one button that sends anything. */
export function TurnButtons({ planning, placing, maySend, t, send, announce }: Props): JSX.Element {
  const { plan } = planning;
  const [askedAbout, setAskedAbout] = useState<Plan>();
  if (plan.game.phase === 'prepare') {
    const label = placing ? t(words.action.prepare, { cell: placing }) : t(touchWords.plan.place);
    const place = (): void => (placing ? send([{ kind: 'prepare', cell: placing }]) : announce(coachLine(plan, t)));
    return <SendButton label={label} isAllowed={maySend && placing !== undefined} isDue t={t} onClick={place} />;
  }
  const last = plan.offers.at(-1);
  const price = plan.offers.reduce((sum, offer) => sum + offer.price, 0);
  const passLabel = askedAbout === plan ? t(touchWords.plan.confirmPass) : t(words.controls.endTurn);
  // A turn cannot be undone, and a slip or a double tap would give a whole one away.
  const mustAsk = !last && askedAbout !== plan && canActOnBoard(plan);
  const end = (): void => {
    if (mustAsk && maySend) {
      setAskedAbout(plan);
      announce(t(touchWords.plan.confirmPassAloud));
    } else send(actionsSoFar(plan.match));
  };
  return (
    <>
      <button type="button" aria-disabled={!last} onClick={() => last && planning.takeBack(last)}>
        {t(words.controls.undo)}
      </button>
      <SendButton
        label={last ? t(touchWords.plan.send, { count: plan.offers.length, price }) : passLabel}
        isAllowed={maySend}
        isDue={!mustAsk}
        t={t}
        onClick={end}
      />
    </>
  );
}
