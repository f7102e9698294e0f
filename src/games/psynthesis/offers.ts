// Actions as the board offers them: one that lacks its active piece brings the activation with it.
// That activation joins the turn's first phase, even later on, so the record is one that the rules allow.
import { isRefusal, type Refusal, refuse } from '../refusal.js';
import { type Action, priceOf } from './action.js';
import { type Game, PHASES } from './game.js';
import { actionFault, legalActions } from './legality.js';
import { actionsSoFar, gameOf, type Match, takeActions, takeSteps, undo } from './match.js';
import { words } from './words.js';

export interface Offer {
  readonly action: Action;
  /** With the activation. */
  readonly price: number;
  /** The size of the piece that has to be activated for it. */
  readonly activates: number | undefined;
}

/** The size of the active piece that an action uses up. */
export function pieceFor(game: Game, action: Action): number | undefined {
  if (action.kind === 'plant') return 0;
  const size = action.kind === 'grow' ? game.pieces[action.cell]?.size : undefined;
  return size === undefined || size === game.size ? undefined : size + 1;
}

function missingPiece(game: Game, action: Action): number | undefined {
  const size = pieceFor(game, action);
  return size === undefined || game.players[game.turn].active[size] ? undefined : size;
}

/** The turn up to its last activation. */
export function afterActivating(match: Match): Match {
  return { ...match, steps: match.steps.filter(({ kind }) => kind === 'activate') };
}

/** Prices actions, whether or not they are legal. There is no offer for one whose piece has run out. */
export function pricerOf(match: Match): (action: Action) => Offer | undefined {
  // A piece that has left the board in this turn came back too late to be activated, or to lower a price.
  const [game, earlier] = [gameOf(match), gameOf(afterActivating(match))];
  return (action) => {
    const [size, price] = [missingPiece(game, action), priceOf(game, action)];
    if (size === undefined) return { action, price, activates: undefined };
    if (!earlier.players[game.turn].passive[size]) return undefined;
    return { action, price: price + priceOf(earlier, { kind: 'activate', size }), activates: size };
  };
}

/** The game with an active piece of every size, in which only the other rules forbid an action. */
export function stocked(game: Game): Game {
  const player = game.players[game.turn];
  const active = player.active.map((count) => count || 1);
  return { ...game, players: { ...game.players, [game.turn]: { ...player, active } } };
}

/** All that the player on turn can do and pay for. */
export function offersOf(match: Match): Offer[] {
  const [game, offerOf] = [gameOf(match), pricerOf(match)];
  return legalActions(stocked(game))
    .flatMap((action) => offerOf(action) ?? [])
    .filter(({ price }) => price <= game.players[game.turn].energy);
}

/** The reason must be about this action, and not about an earlier one that its activation left unpaid. */
function whyNot(match: Match, action: Action): Match | Refusal {
  const [alone, offer] = [takeActions(match, [action]), pricerOf(match)(action)];
  if (!offer || !isRefusal(alone) || alone.refused !== 'no-active-piece' || action.kind === 'activate') return alone;
  const [{ price }, { energy }] = [offer, gameOf(match).players[match.start.turn]];
  return action.kind === 'plant'
    ? refuse('not-enough-energy', words.illegal.cannotPayPlant, { cell: action.to, price, energy })
    : refuse('not-enough-energy', words.illegal.cannotPayGrow, { cell: action.cell, price, energy });
}

/** Takes an action, with the activation that it needs. */
export function takeOffer(match: Match, action: Action): Match | Refusal {
  const size = missingPiece(gameOf(match), action);
  if (size === undefined) return takeActions(match, [action]);
  const earlier = afterActivating(match);
  const taken = takeSteps(earlier, [{ kind: 'activate', size }, ...match.steps.slice(earlier.steps.length), action]);
  return isRefusal(taken) ? whyNot(match, action) : taken;
}

/** Whether one of these offers would leave nothing to do. No action opens up another, so only they need be tried. */
export function usesUpTurn(match: Match, offers: readonly Offer[], { action: taken }: Offer): boolean {
  const next = takeOffer(match, taken);
  if (isRefusal(next) || next.start !== match.start) return false;
  const [game, offerOf] = [stocked(gameOf(next)), pricerOf(next)];
  const isStillOffered = ({ action }: Offer): boolean =>
    PHASES.indexOf(action.kind) >= PHASES.indexOf(game.phase) &&
    (offerOf(action)?.price ?? Infinity) <= game.players[game.turn].energy &&
    !actionFault(game, action);
  return !offers.some(isStillOffered);
}

/** Takes back the last action, and the activation that it could not have done without. */
export function undoOffer(match: Match): Match | Refusal {
  const [undone, last] = [undo(match), actionsSoFar(match).at(-1)];
  if (isRefusal(undone) || !last) return undone;
  const size = pieceFor(gameOf(undone), last);
  if (size === undefined || gameOf(match).players[match.start.turn].active[size]) return undone;
  const bought = undone.steps.findLastIndex((step) => step.kind === 'activate' && step.size === size);
  return { ...undone, steps: undone.steps.filter((_, index) => index !== bought) };
}
