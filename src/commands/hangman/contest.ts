// The buttons that only a contest has.
import { scoresOf } from '../../games/hangman/contest/scores.js';
import { isContest } from '../../games/hangman/contest/state.js';
import { words } from '../../games/hangman/words.js';
import { type ActionCall, type Handled, NOT_RUNNING, playMove, roomOf } from '../../kit.js';
import { parseRoundId } from '../../render/hangman/round-id.js';
import { channelMode } from './modes.js';

export function askForNextRound(call: ActionCall): Handled {
  const { id, round = 0 } = parseRoundId(call.args[0]);
  return playMove(call, channelMode, { kind: 'next', round }, { id });
}

/** For those whom the board has no room for. */
export async function tellPlace(call: ActionCall): Handled {
  const table = await roomOf(call, channelMode).find(call.args[0] ?? '');
  if (!table || !isContest(table)) return NOT_RUNNING;
  const scores = scoresOf(table);
  const own = scores.find(({ id }) => id === call.user.id);
  if (!own) return call.tell(call.t(words.contest.noPlace));
  return call.tell(call.t(words.contest.place, { place: own.place, count: scores.length, points: own.points }));
}
