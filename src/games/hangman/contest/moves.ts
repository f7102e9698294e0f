import type { Actor, Attempt } from '../../mode.js';
import { isRefusal, type Refusal, refuse } from '../../refusal.js';
import { OUTDATED } from '../../table.js';
import { relativeTime, SECOND } from '../../time.js';
import { type Guess, play } from '../game.js';
import type { Move } from '../schema.js';
import { type HangmanTable, mayStop, seatFault, withTurn } from '../table.js';
import { words } from '../words.js';
import { afterGuess, endContest, endRound, nextRound } from './rounds.js';
import { livesOf } from './scores.js';
import { type ContestTable, isContest } from './state.js';

/** No press takes a round's words away sooner than this. */
const TIME_TO_READ = 5 * SECOND;
/** A guess that comes this soon after a round has ended may have been typed while it ran. */
const TIME_TO_TYPE = 30 * SECOND;

function livesFault(table: ContestTable, { id }: Actor): Refusal | undefined {
  const { phase, until } = table.contest;
  if (phase !== 'round' || livesOf(table, id) > 0) return undefined;
  return refuse('out-of-lives', words.contest.outOfLives, { when: relativeTime(until) });
}

function guessAt(table: ContestTable, actor: Actor, guess: Guess, now: number): ContestTable | Refusal {
  const { phase, round } = table.contest;
  if (phase === 'pause') return refuse('between-rounds', words.contest.waitsForPress);
  if (phase !== 'round') return refuse('between-rounds', words.contest.betweenRounds, { round });
  const played = livesFault(table, actor) ?? play(table.game, guess);
  return isRefusal(played) ? played : afterGuess(withTurn(table, actor, played), actor.id, now);
}

function askForNextRound(table: ContestTable, { id }: Actor, endedRound: number, now: number): ContestTable | Refusal {
  const { phase, round, since, until } = table.contest;
  // The clock or another player was first, and the press shows what came of that.
  if (phase === 'round' || endedRound !== round) return table;
  const isEarly = phase === 'break' && !table.solo && now < since + TIME_TO_READ;
  return isEarly ? refuse('too-soon', words.contest.tooSoon, { when: relativeTime(until) }) : nextRound(table, now, id);
}

function afterTimeUp(table: ContestTable, now: number): ContestTable {
  const { phase, until } = table.contest;
  if (now < until) return table;
  return phase === 'round' ? endRound(table, now) : nextRound(table, now);
}

export function actAtContest(
  table: ContestTable,
  move: Move,
  { actor, seen, room: { now } }: Attempt<HangmanTable, string>,
): ContestTable | Refusal {
  if (move.kind === 'time') return afterTimeUp(table, now);
  if (move.kind === 'stop') {
    return mayStop(table, actor, now) ? endContest(table, 'stopped') : refuse('not-yours', words.contest.notYours);
  }
  const fault = seatFault(table, actor);
  if (fault) return fault;
  if (move.kind === 'next') return askForNextRound(table, actor, move.round, now);
  if (!('text' in move)) return livesFault(table, actor) ?? table;
  // A key or a form names its round. A typed guess that waited behind a question names a revision.
  const { round, firstRevision } = table.contest;
  if (move.round !== undefined && move.round !== round) {
    return refuse('other-round', words.contest.otherRound, { round: move.round });
  }
  return seen !== undefined && seen < firstRevision ? OUTDATED : guessAt(table, actor, move, now);
}

/** Whether a round may have begun while this player typed a guess at the one before. */
export function mayHaveMissedRound(table: HangmanTable, userId: string, now: number): boolean {
  if (!isContest(table)) return false;
  const { phase, lastEnd } = table.contest;
  const hasSeen = lastEnd.seenBy.includes(userId) || table.tallies.some(({ id }) => id === userId);
  return phase === 'round' && now < lastEnd.at + TIME_TO_TYPE && !hasSeen;
}
