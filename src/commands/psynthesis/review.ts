// A review is private. A button carries the list of costly turns, so that a turn's page needs no second review.
import { COLORS, type Color, type Match, opponentOf } from '../../games/psynthesis/index.js';
import { historyOf } from '../../games/psynthesis/review/history.js';
import { mistakeAt, reviewOf, type Searcher } from '../../games/psynthesis/review/review.js';
import { words } from '../../games/psynthesis/words.js';
import {
  type ActionCall,
  type Call,
  DAY,
  type Duel,
  type Handled,
  isRefusal,
  lastFinished,
  pressOf,
  privateScene,
  RETENTION,
  refuse,
  roomOf,
  type Scene,
  whileWanted,
} from '../../kit.js';
import { mistakeMessage, overviewMessage, type ReviewDisplay } from '../../render/psynthesis/review/messages.js';
import { askForVerdict } from './computer.js';
import { psynthesisDuel } from './duel.js';

type MatchTable = Duel<Match, Color>;

const { mode } = psynthesisDuel;
const NO_GAME = refuse('no-review', words.review.none, { days: RETENTION / DAY });

/** A review gives good turns away, so a running game has none. */
function finishedScene(call: Call, table: MatchTable | undefined): Scene<Match, Color> | undefined {
  const scene = table && privateScene(call, mode, table);
  return scene?.outcome && scene;
}

/** The caller's own side. Someone who played both, or neither, gets every side that a person played. */
function sidesFor({ user }: Call, { host, guest, hostSide, computer }: Scene<Match, Color>): Color[] {
  if (host.as === 'user' && host.id === user.id) return [hostSide];
  if (guest.as === 'user' && guest.id === user.id) return [opponentOf(hostSide)];
  return COLORS.filter((side) => side !== computer);
}

/** The overview's buttons open a page below it, and a page's own buttons turn that page. */
function displayOf(
  { style, t, idOf }: Scene<Match, Color>,
  turns: readonly number[],
  how: 'open' | 'turn',
): ReviewDisplay {
  return { style, t, turns, idOf: (turn) => idOf('review-turn', turn, turns.join('-'), how) };
}

function withSearcher<Result>(call: Call, work: (search: Searcher) => Promise<Result>): Promise<Result> {
  return whileWanted(call, (asker) => work((game, effort) => askForVerdict(game, effort, asker)));
}

async function review(call: Call, table: MatchTable | undefined): Handled {
  const scene = finishedScene(call, table);
  if (!scene) return NO_GAME;
  const history = historyOf(scene.state);
  if (history.length === 0) return refuse('no-review', words.review.noTurns);
  const found = await withSearcher(call, (search) => reviewOf(history, sidesFor(call, scene), search));
  if (isRefusal(found)) return found;
  const turns = found.mistakes.map(({ index }) => index);
  return call.tell(overviewMessage(found, displayOf(scene, turns, 'open')));
}

function pressedTable(call: ActionCall): Promise<MatchTable | undefined> {
  return roomOf(call, mode).find(pressOf(call).id);
}

export const reviewLast = async (call: Call): Handled => review(call, await lastFinished(call, mode));

export const reviewPressed = async (call: ActionCall): Handled => review(call, await pressedTable(call));

export async function showTurn(call: ActionCall): Handled {
  const scene = finishedScene(call, await pressedTable(call));
  if (!scene) return NO_GAME;
  const [turn, list = '', how] = pressOf(call).args;
  const mistake = await withSearcher(call, (search) => mistakeAt(historyOf(scene.state), Number(turn), search));
  // A later release may judge the turn differently.
  if (!mistake) return refuse('no-review', words.review.outdated);
  if (isRefusal(mistake)) return mistake;
  const page = mistakeMessage(mistake, displayOf(scene, list.split('-').map(Number), 'turn'));
  return how === 'turn' ? call.replace(page) : call.tell(page);
}
