import type { JSX } from 'preact';
import type { Offer } from '../../../src/games/psynthesis/offers.js';
import type { Language } from '../../../src/games/words.js';
import { labelOf } from '../../../src/render/psynthesis/labels.js';
import { chosenIn, type Plan, planOf } from './plan.js';
import { Cross } from './shapes.js';
import { spoken, Text } from './text.js';
import { touchWords } from './words.js';

/** What the panel's parts need of the turn that is being planned. */
export interface Planning {
  readonly plan: Plan;
  add(offer: Offer): void;
  takeBack(offer: Offer): void;
}

/** An action reads as it did when it was chosen, or as it would be chosen now. */
export function labelIn(plan: Plan, offer: Offer, t: Language): string {
  const index = plan.offers.indexOf(offer);
  const { game } = index < 0 ? plan : planOf(plan.match, chosenIn(plan).slice(0, index));
  return labelOf(game, offer.action, t, offer.price);
}

interface Props {
  readonly planning: Planning;
  readonly offer: Offer;
  readonly t: Language;
}

export function AddButton({ planning, offer, isAllowed, t }: Props & { readonly isAllowed: boolean }): JSX.Element {
  const label = labelIn(planning.plan, offer, t);
  return (
    <button
      type="button"
      class={isAllowed ? 'good' : undefined}
      aria-label={spoken(label, t)}
      aria-disabled={!isAllowed}
      onClick={() => isAllowed && planning.add(offer)}
    >
      <Text text={label} t={t} />
    </button>
  );
}

export function TakeBackButton({ planning, offer, t }: Props): JSX.Element {
  const label = labelIn(planning.plan, offer, t);
  return (
    <button
      type="button"
      class="psy-step"
      aria-label={spoken(t(touchWords.plan.takeBack, { action: label }), t)}
      onClick={() => planning.takeBack(offer)}
    >
      <Text text={label} t={t} />
      <Cross />
    </button>
  );
}
