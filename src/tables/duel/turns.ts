// What happens at a table once it has begun. Each function gives the table to put back in the room.
import type { DuelRules } from '../../games/duel.js';
import { type Refusal, refuse } from '../../games/refusal.js';
import type { Duel } from './table.js';

export const OUTDATED = refuse('outdated', 'That board was out of date, so nothing was played. It is up to date now.');
export const COMPUTERS_TURN = refuse('computers-turn', 'The computer had not moved yet, so nothing was played.');
const NOT_YOUR_TURN = refuse('not-your-turn', 'It is not your turn: wait for your opponent to move.');
export const NO_PROPOSAL = refuse('no-proposal', 'Your opponent has no offer open.');

/** Whether the position has changed since a control was drawn. A typed command has no revision. */
export function isOutdated({ stateRevision, revision }: Duel<unknown, string>, drawnFor: number | undefined): boolean {
  // A board is ahead of its table once an older backup has been restored.
  return drawnFor !== undefined && !(drawnFor >= stateRevision && drawnFor <= revision);
}

/** Why a side cannot move now, if it cannot. */
export function turnFault<State, Side extends string>(
  rules: DuelRules<State, Side>,
  table: Duel<State, Side>,
  side: Side,
): Refusal | undefined {
  if (rules.turn(table.state) === side) return undefined;
  return table.seating.mode === 'solo' ? COMPUTERS_TURN : NOT_YOUR_TURN;
}

/** The table after an action of the side on turn. Finishing a turn restarts the clock, and turns down an offer. */
export function advanced<State, Side extends string>(
  rules: DuelRules<State, Side>,
  table: Duel<State, Side>,
  state: State,
  now: number,
): Duel<State, Side> {
  const revision = table.revision + 1;
  const moved = { ...table, state, stateRevision: revision };
  if (rules.turnNumber(state) === rules.turnNumber(table.state)) return moved;
  const proposer = table.proposer === rules.turn(table.state) ? table.proposer : null;
  return { ...moved, turnBegan: { at: now, revision }, proposer };
}

/** Offers to stop with no winner, which ends the game if the other side has offered the same. */
export function propose<State, Side extends string>(table: Duel<State, Side>, side: Side): Duel<State, Side> | Refusal {
  if (table.proposer === side)
    return refuse('already-offered', 'Your offer stands until your opponent answers or moves.');
  return table.proposer ? { ...table, ending: { kind: 'agreed' } } : { ...table, proposer: side };
}

export function answerProposal<State, Side extends string>(
  table: Duel<State, Side>,
  side: Side,
  agrees: boolean,
): Duel<State, Side> | Refusal {
  if (table.proposer === side) return refuse('own-proposal', 'That is your own offer: your opponent has to answer it.');
  if (!table.proposer) return NO_PROPOSAL;
  return { ...table, proposer: null, ending: agrees ? { kind: 'agreed' } : null };
}
