import { type Game, hintFor, play } from '../../games/felli/index.js';
import { isRefusal, type Refusal } from '../../games/refusal.js';
import { type PuzzleView, puzzleBoard, puzzleShare } from '../../render/felli/daily-board.js';
import type { Board } from '../../render/message.js';
import { DAILY_CLOSED, Dailies } from '../../tables/daily.js';
import { OUTDATED } from '../../tables/duel/turns.js';
import { type DailyFelli, dailyFelliTables, dealPuzzle, judgeMove } from '../../tables/felli/daily.js';
import type { ActionCall, Call } from '../call.js';
import type { Handled, Services } from '../command.js';
import type { DailyGame } from '../daily.js';
import { solutionFor } from './game.js';

function viewOf(table: DailyFelli): PuzzleView {
  return { ...table, streak: dailyFelliTables.streak(table), best: hintFor(table.game, solutionFor(table.game)) };
}

export interface DailyPuzzle extends DailyGame<DailyFelli> {
  /** Plays a move in the puzzle as the caller saw it, and answers the call. */
  play(call: Call, seen: DailyFelli, move: (game: Game) => Game | Refusal): Handled;
  press(call: ActionCall): Handled;
}

export function dailyPuzzle(services: Services): DailyPuzzle {
  const dailies = new Dailies(services, dailyFelliTables);
  const board = (table: DailyFelli): Board => puzzleBoard(viewOf(table), services.clock.now());

  async function catchUp(call: Call, id: string): Handled {
    const table = await dailies.find(call.place.scope, call.user.id, id);
    if (table) await call.showBoard(board(table));
    return table && !dailyFelliTables.isOver(table) ? OUTDATED : DAILY_CLOSED;
  }

  async function playMove(call: Call, seen: DailyFelli, move: (game: Game) => Game | Refusal): Handled {
    const played = move(seen.game);
    if (isRefusal(played)) return played;
    // Judged before the lock is taken, and saved only if no other move came first.
    const changes = judgeMove(seen, played);
    const table = await dailies.move(call.place.scope, call.user.id, seen.id, (latest) =>
      latest.game.moves.length === seen.game.moves.length ? { ...latest, ...changes } : OUTDATED,
    );
    return isRefusal(table) ? catchUp(call, seen.id) : call.showBoard(board(table));
  }

  return {
    dailies,
    defaultStyle: 'image',
    deal: dealPuzzle,
    board,
    share: (table) => puzzleShare(viewOf(table)),
    play: playMove,
    async press(call) {
      const [id = '', turns, move = ''] = call.args;
      const table = await dailies.peek(call.place.scope, call.user.id);
      const isCurrent = table?.id === id && table.game.moves.length === Number(turns);
      return isCurrent ? playMove(call, table, (game) => play(game, move)) : catchUp(call, id);
    },
  };
}
