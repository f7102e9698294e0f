// What the panel says while no cell is chosen: the last turn, what can be done now, and the plan.
import type { JSX } from 'preact';
import type { Language } from '../../../src/games/words.js';
import { coachLine, tipLine } from './coach.js';
import { type Planning, TakeBackButton } from './offer-button.js';
import { Text } from './text.js';
import { touchWords } from './words.js';

interface Props {
  readonly news: readonly string[];
  readonly planning: Planning | undefined;
  readonly t: Language;
}

export function TurnCard({ news, planning, t }: Props): JSX.Element {
  const tip = planning && tipLine(planning.plan, t);
  const steps = planning?.plan.offers.map((offer, index) => (
    <TakeBackButton key={index} planning={planning} offer={offer} t={t} />
  ));
  const told = news.map((line) => (
    <p key={line} class="psy-news">
      <Text text={line} t={t} />
    </p>
  ));
  return (
    <section class="card psy-card">
      {steps?.length ? (
        <fieldset class="psy-steps" aria-label={t(touchWords.plan.title)}>
          {steps}
        </fieldset>
      ) : (
        told
      )}
      <p>
        <Text text={planning ? coachLine(planning.plan, t) : t(touchWords.coach.look)} t={t} />
      </p>
      {steps?.length ? told : null}
      {tip && (
        <p class="muted">
          <Text text={tip} t={t} />
        </p>
      )}
    </section>
  );
}
