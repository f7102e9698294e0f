// What can happen at a table once it has begun.
import { type ZodType, z } from 'zod';
import { words } from '../common-words.js';
import { type Attempt, COMPUTER } from '../mode.js';
import { isRefusal, type Refusal, refuse } from '../refusal.js';
import { NOT_RUNNING, OUTDATED } from '../table.js';
import { relativeTime, SECOND } from '../time.js';
import { type DuelRules, opposite } from './rules.js';
import { type AnyDuelTable, type Duel, type DuelSpec, deadlineOf, sideOf } from './table.js';

/** `play` is an entry of a record, or one of the game's own `plays`. */
export type DuelMove<Side extends string, Play> =
  | { readonly kind: 'play'; readonly play: Play | string }
  /** In a hot-seat game, `as` is the side that was asked: the turn may have passed since. */
  | { readonly kind: 'resign'; readonly as?: Side | undefined }
  | { readonly kind: 'answer'; readonly agrees: boolean }
  /** `look` changes nothing: it is refused wherever a play would be. */
  | { readonly kind: 'propose' | 'withdraw' | 'claim' | 'hint' | 'look' }
  /** The computer's, at the deadline of a tournament's game. */
  | { readonly kind: 'time-up' };

export function duelMoveSchema<Side extends string, Play>(
  spec: DuelSpec<unknown, Side, Play>,
): ZodType<DuelMove<Side, Play>> {
  // A record can hold entries that a player may not simply make, such as an agreed end.
  const entry = spec.plays && !spec.rules.legal ? z.never() : z.string();
  return z.discriminatedUnion('kind', [
    z.object({ kind: z.literal('play'), play: z.union([entry, spec.plays?.schema ?? z.never()]) }),
    z.object({ kind: z.literal('resign'), as: z.literal(spec.rules.sides).optional() }),
    z.object({ kind: z.literal('answer'), agrees: z.boolean() }),
    z.object({ kind: z.enum(['propose', 'withdraw', 'claim', 'hint', 'look', 'time-up']) }),
  ]);
}

const { refusal } = words.duel;
/** A deadline that is noticed later than this has passed while the bot was away. */
const MISSED_AFTER = 30 * SECOND;
const AGREED = { kind: 'agreed' } as const;

/** Whether the position has changed since a control was drawn. A hint or a draw offer does not change it. */
function isOutdated({ stateRevision, revision }: AnyDuelTable, seen: number | undefined): boolean {
  // A board is ahead of its table once an older backup has been restored.
  return seen !== undefined && !(seen >= stateRevision && seen <= revision);
}

/** The table after an action of the side on turn. Finishing a turn restarts the clock, and turns down an offer. */
function advanced<State, Side extends string>(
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

/** Offers to stop with no winner. Only another person is asked; the computer answers at once. */
function proposed<State, Side extends string>(
  { rules, computer }: DuelSpec<State, Side, unknown>,
  table: Duel<State, Side>,
  side: Side,
): Duel<State, Side> | Refusal {
  const { seating, proposer, state } = table;
  if (proposer === side) return refuse('already-offered', refusal.offerStands);
  if (seating.mode === 'challenge' && !proposer) return { ...table, proposer: side };
  const agrees =
    seating.mode !== 'solo' || (computer.agrees?.(state, opposite(rules.sides, side)) ?? rules.noWinner === 'ended');
  return agrees ? { ...table, ending: AGREED } : refuse('declined', refusal.computerDeclines);
}

/** Nobody loses a tournament's game for a move that they could not make: that turn's clock starts again. */
function afterDeadline<State, Side extends string>(
  table: Duel<State, Side>,
  turn: Side,
  now: number,
): Duel<State, Side> {
  const deadline = deadlineOf(table);
  if (deadline === undefined || now < deadline) return table;
  if (now > deadline + MISSED_AFTER) return { ...table, turnBegan: { at: now, revision: table.revision + 1 } };
  return { ...table, ending: { kind: 'timeout', by: turn } };
}

function claimFault(table: AnyDuelTable, isOwnTurn: boolean, now: number): Refusal | undefined {
  const deadline = deadlineOf(table);
  if (deadline === undefined) return refuse('no-clock', refusal.noClock);
  if (isOwnTurn) return refuse('own-turn', refusal.ownTurn);
  return now < deadline ? refuse('too-early', refusal.tooEarly, { when: relativeTime(deadline) }) : undefined;
}

export function actAtDuel<State, Side extends string, Play>(
  spec: DuelSpec<State, Side, Play>,
  table: Duel<State, Side>,
  move: DuelMove<Side, Play>,
  { actor, seen, room }: Attempt<Duel<State, Side>>,
): Duel<State, Side> | Refusal {
  const { rules, plays } = spec;
  const { seating, state, hostSide, proposer } = table;
  if (!table.begun) return NOT_RUNNING;
  const side = actor.id === COMPUTER.id ? opposite(rules.sides, hostSide) : sideOf(rules, table, actor.id);
  if (!side) return refuse('bystander', refusal.bystander, { command: rules.name });
  const turn = rules.turn(state);

  if (move.kind === 'resign') {
    return { ...table, ending: { kind: 'resign', by: (seating.mode === 'hotseat' && move.as) || side } };
  }
  if (move.kind === 'time-up') return afterDeadline(table, turn, room.now);
  if (move.kind === 'claim') {
    if (table.event) return refuse('no-claims', refusal.noClaims);
    return claimFault(table, turn === side, room.now) ?? { ...table, ending: { kind: 'timeout', by: turn } };
  }
  if (move.kind === 'withdraw') {
    return proposer === side ? { ...table, proposer: null } : refuse('no-proposal', refusal.noOwnOffer);
  }
  if (move.kind === 'hint' && seating.mode === 'challenge') return refuse('no-hints', refusal.noHints);
  // Nobody plays in, or agrees to anything about, a position that they have not seen.
  if (isOutdated(table, seen)) return OUTDATED;
  if (move.kind === 'propose') return proposed(spec, table, side);
  if (move.kind === 'answer') {
    if (proposer === side) return refuse('own-proposal', refusal.ownOffer);
    return proposer
      ? { ...table, proposer: null, ending: move.agrees ? AGREED : null }
      : refuse('no-proposal', refusal.noOffer);
  }
  if (turn !== side) {
    return seating.mode === 'solo'
      ? refuse('computers-turn', refusal.computersTurn)
      : refuse('not-your-turn', refusal.notYourTurn);
  }
  if (move.kind !== 'play') return move.kind === 'hint' && !table.hinted ? { ...table, hinted: true } : table;
  const next =
    typeof move.play === 'string' ? rules.play(state, move.play) : (plays?.apply(state, move.play) ?? NOT_RUNNING);
  return isRefusal(next) ? next : advanced(rules, table, next, room.now);
}
