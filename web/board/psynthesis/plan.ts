// A turn that is planned in any order, and put into the order of the rules.
import { type Action, byPhase } from '../../../src/games/psynthesis/action.js';
import type { Game } from '../../../src/games/psynthesis/game.js';
import { actionFault } from '../../../src/games/psynthesis/legality.js';
import { actionsSoFar, gameOf, type Match } from '../../../src/games/psynthesis/match.js';
import { afterActivating, type Offer, pieceFor, pricerOf, stocked } from '../../../src/games/psynthesis/offers.js';
import { phraseOf } from '../../../src/games/refusal.js';
import { type Phrase, phrase } from '../../../src/games/words.js';
import { touchWords, words } from './words.js';

export interface Plan {
  /** What the player chose, in the order in which they did. */
  readonly offers: readonly Offer[];
  /** Its steps are those actions and the activations that they need, in the order of the phases. */
  readonly match: Match;
  /** The game after them. */
  readonly game: Game;
}

/** An action that could join a plan, or why it cannot. One that only lacks energy has both. */
export type Choice =
  { readonly offer: Offer; readonly fault?: undefined } | { readonly offer?: Offer; readonly fault: Phrase };

function withOffers(match: Match, offers: readonly Offer[]): Plan {
  const steps = offers
    .flatMap(({ action, activates }): Action[] =>
      activates === undefined ? [action] : [{ kind: 'activate', size: activates }, action],
    )
    .sort(byPhase);
  return { offers, match: { ...match, steps }, game: gameOf({ ...match, steps }) };
}

/** What forbids an action, whatever the supplies and the energy. */
function boardFault(game: Game, action: Action): Phrase | undefined {
  if (action.kind === 'activate') return undefined;
  const fault = actionFault({ ...stocked(game), phase: 'activate' }, action);
  if (fault && fault.refused !== 'not-enough-energy') return phraseOf(fault);
  // Planting comes before harvesting, so a cell that the plan clears is still taken then.
  const isCleared = action.kind === 'plant' && game.used.includes(action.to);
  return isCleared ? phrase(words.illegal.used, { cell: action.to }) : undefined;
}

function offerOf({ match }: Plan, action: Action): Offer | undefined {
  if (action.kind !== 'activate') return pricerOf(match)(action);
  const earlier = afterActivating(match);
  return gameOf(earlier).players[match.start.turn].passive[action.size] ? pricerOf(earlier)(action) : undefined;
}

/** For a turn after Prepare. Placing a starting tree is a turn by itself, and needs no plan. */
export function choiceOf(plan: Plan, action: Action): Choice {
  const { game } = plan;
  const { energy, passive } = game.players[game.turn];
  const fault = boardFault(game, action);
  if (fault) return { fault };
  const offer = offerOf(plan, action);
  if (!offer) {
    const size = action.kind === 'activate' ? action.size : (pieceFor(game, action) ?? 0);
    return { fault: phrase(passive[size] ? touchWords.why.returned : words.illegal.noPassive, { size }) };
  }
  if (offer.price <= energy) return { offer };
  return { offer, fault: phrase(touchWords.why.short, { missing: offer.price - energy }) };
}

/** The plan with one more action, or as it was if that is not allowed. */
export function withAction(plan: Plan, action: Action): Plan {
  const choice = choiceOf(plan, action);
  return choice.fault ? plan : withOffers(plan.match, [...plan.offers, choice.offer]);
}

/** A plan from the start of the turn, with those of the actions that are allowed. */
export function planOf(match: Match, actions: readonly Action[]): Plan {
  return actions.reduce(withAction, withOffers(match, []));
}

export function chosenIn({ offers }: Plan): Action[] {
  return offers.map(({ action }) => action);
}

/** Takes one action back, with the activation that it needed. The others are priced again. */
export function without(plan: Plan, offer: Offer): Plan {
  return planOf(plan.match, chosenIn(plan).toSpliced(plan.offers.indexOf(offer), 1));
}

/** The turn as far as it was played with buttons. An activation that an action used is part of that action. */
export function begunPlan(match: Match): Plan {
  const actions = actionsSoFar(match);
  const withoutActivations = actions.filter(({ kind }) => kind !== 'activate');
  const onBoard = planOf(match, withoutActivations);
  const spare = actions.filter((action) => action.kind === 'activate');
  for (const { activates } of onBoard.offers) {
    const bought = spare.findIndex(({ size }) => size === activates);
    if (bought >= 0) spare.splice(bought, 1);
  }
  return spare.reduce(withAction, onBoard);
}
