// What the player on turn can do at a cell, and where they can do nothing, why not.
import { type Action, priceOf, targetOf } from '../../../src/games/psynthesis/action.js';
import { type Cell, cellsOf, distance } from '../../../src/games/psynthesis/board.js';
import type { Game } from '../../../src/games/psynthesis/game.js';
import { actionFault } from '../../../src/games/psynthesis/legality.js';
import type { Offer } from '../../../src/games/psynthesis/offers.js';
import { phraseOf } from '../../../src/games/refusal.js';
import { type Phrase, phrase } from '../../../src/games/words.js';
import { type Choice, choiceOf, type Plan } from './plan.js';
import { touchWords, words } from './words.js';

const { why, choice: hints } = touchWords;

export interface CellChoices {
  /** Each has a price, and a fault if it cannot be paid. */
  readonly choices: readonly (Choice & { readonly offer: Offer })[];
  /** The plan's action that uses this cell. */
  readonly planned?: Offer;
  /** What the player can do next, or why they cannot. */
  readonly notes: readonly Phrase[];
  /** What goes with the choices. */
  readonly details?: readonly Phrase[];
}

export function ownCells(game: Game): Cell[] {
  return cellsOf(game.size).filter((cell) => game.pieces[cell]?.owner === game.turn);
}

/** The empty cells that a tree's seeds fly to. */
export function reachOf(game: Game, from: Cell): Cell[] {
  const size = game.pieces[from]?.size;
  return cellsOf(game.size).filter((to) => !game.pieces[to] && distance(from, to) === size);
}

/** Those on which it can plant now. */
export function plantableCells(plan: Plan, from: Cell): Cell[] {
  return reachOf(plan.game, from).filter((to) => !choiceOf(plan, { kind: 'plant', from, to }).fault);
}

/** The pieces that can grow, or be harvested, now. */
export function readyCells(plan: Plan): Cell[] {
  return ownCells(plan.game).filter((cell) => !choiceOf(plan, { kind: 'grow', cell }).fault);
}

export function startingCells(game: Game): Cell[] {
  return cellsOf(game.size).filter((cell) => !actionFault(game, { kind: 'prepare', cell }));
}

const usesCell = (action: Action, cell: Cell): boolean =>
  targetOf(action) === cell || (action.kind === 'plant' && action.from === cell);

function activationNotes({ game }: Plan, { action, price, activates }: Offer): Phrase[] {
  if (activates === undefined) return [];
  return [phrase(hints.activates, { price: price - priceOf(game, action), size: activates })];
}

/** The choices of one cell differ only in the tree that plants, so the first one's notes hold for all. */
function withNotes(plan: Plan, choices: readonly Choice[]): CellChoices {
  const priced = choices.filter((choice): choice is Choice & { offer: Offer } => choice.offer !== undefined);
  const { offer, fault } = priced[0] ?? choices[0] ?? {};
  return { choices: priced, notes: fault ? [fault] : [], details: offer ? activationNotes(plan, offer) : [] };
}

function plantingNote(plan: Plan, from: Cell, canGrow: boolean): Phrase {
  const choices = reachOf(plan.game, from).map((to) => choiceOf(plan, { kind: 'plant', from, to }));
  const best = choices.find(({ offer }) => offer) ?? choices[0];
  if (!best) return why.noRoom;
  if (!best.fault) return phrase(canGrow ? hints.plantToo : hints.plant, { price: best.offer.price });
  return best.offer
    ? phrase(why.shortToPlant, { price: best.offer.price })
    : phrase(why.cannotPlant, { reason: best.fault });
}

function atOwnPiece(plan: Plan, cell: Cell): CellChoices {
  const growth = choiceOf(plan, { kind: 'grow', cell });
  const found = withNotes(plan, [growth]);
  if (!plan.game.pieces[cell]?.size) return found;
  return { ...found, notes: [...found.notes, plantingNote(plan, cell, !growth.fault)] };
}

/** Names the piece that has the least growing to do before it reaches the cell. */
function outOfReach(game: Game, to: Cell): Phrase {
  const lack = (cell: Cell): number => distance(cell, to) - (game.pieces[cell]?.size ?? 0);
  const [from] = ownCells(game)
    .filter((cell) => lack(cell) > 0 && distance(cell, to) <= game.size)
    .sort((a, b) => lack(a) - lack(b));
  return from ? phrase(why.wouldReach, { from, size: distance(from, to) }) : why.outOfReach;
}

function atEmptyCell(plan: Plan, to: Cell, source: Cell | undefined): CellChoices {
  const { game } = plan;
  const trees = source ? [source] : ownCells(game).filter((from) => distance(from, to) === game.pieces[from]?.size);
  const [from] = trees;
  if (!from) return { choices: [], notes: [outOfReach(game, to)] };
  const free = trees.filter((tree) => !game.used.includes(tree));
  if (free.length === 0) return { choices: [], notes: [phrase(why.busy, { from })] };
  const plantings = free.map((tree) => choiceOf(plan, { kind: 'plant', from: tree, to }));
  const found = withNotes(plan, plantings);
  return found.notes.length > 0 ? found : { ...found, notes: [hints.usesSource] };
}

/** `source` is the tree that the player touched just before, if it can plant on this cell. */
export function choicesAt(plan: Plan, cell: Cell, source: Cell | undefined): CellChoices {
  const { game } = plan;
  if (game.phase === 'prepare') {
    const fault = actionFault(game, { kind: 'prepare', cell });
    return { choices: [], notes: [fault ? phraseOf(fault) : hints.placeIt] };
  }
  const planned = plan.offers.find(({ action }) => usesCell(action, cell));
  if (planned) return { choices: [], planned, notes: [phrase(words.illegal.used, { cell })] };
  const piece = game.pieces[cell];
  if (!piece) return atEmptyCell(plan, cell, source);
  return piece.owner === game.turn ? atOwnPiece(plan, cell) : { choices: [], notes: [why.opponents] };
}
