import { words } from '../common-words.js';
import type { Job } from '../mode.js';
import { DAY, HOUR, MINUTE } from '../time.js';
import { opposite } from './rules.js';
import { closingTimeOf, type Duel, type DuelSpec, isPublic, playerAt } from './table.js';

/** An edit notifies nobody, so a player who lets a turn wait this long is pinged. */
const PING_AFTER = 2 * MINUTE;
const WARN_BEFORE = 2 * HOUR;

/** An offer expires, the computer moves, and two people are reminded. Each notice lapses when the next is due. */
export function jobsOf<State, Side extends string>(
  { rules, computer }: DuelSpec<State, Side, unknown>,
  table: Duel<State, Side>,
): Job[] {
  const { begun, seating, state, hostSide, turnBegan, stateRevision } = table;
  if (!begun) return isPublic(table) ? [{ kind: 'close', at: closingTimeOf(table) }] : [];
  const turn = rules.turn(state);
  if (seating.mode === 'solo' && turn !== hostSide) {
    return [{ kind: 'work', at: turnBegan.at, isSlow: computer.slowLevels.includes(seating.level) }];
  }
  const [mover, waiter] = [turn, opposite(rules.sides, turn)].map((side) => playerAt(table, side));
  if (seating.mode !== 'challenge' || !mover || !waiter || table.event?.isHeld) return [];

  const deadline = turnBegan.at + seating.clock;
  const hasLongClock = seating.clock >= DAY;
  const warnAt = hasLongClock ? deadline - WARN_BEFORE : deadline;
  const notice = (name: keyof typeof words.duel.notice, to: string, at: number, until: number): Job => ({
    kind: 'notice',
    key: `${name}/${turnBegan.revision}`,
    says: words.duel.notice[name],
    to,
    at,
    until,
  });
  // Someone in the middle of a turn knows that it is theirs.
  const ping = stateRevision <= turnBegan.revision ? [notice('turn', mover, turnBegan.at + PING_AFTER, warnAt)] : [];
  const reminders = hasLongClock ? [...ping, notice('warning', mover, warnAt, deadline)] : ping;
  if (table.event) return [...reminders, { kind: 'work', at: deadline, isSlow: true }];
  return hasLongClock ? [...reminders, notice('claim', waiter, deadline, closingTimeOf(table))] : reminders;
}
