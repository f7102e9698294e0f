// A typed move names no table, so from a player with an unfinished daily puzzle it can mean two games.
import { randomUUID } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { words } from '../games/common-words.js';
import { isRefusal, phraseOf, refuse } from '../games/refusal.js';
import { OUTDATED, type Table } from '../games/table.js';
import { MINUTE, SECOND } from '../games/time.js';
import { button, buttonRows, controlId } from '../render/controls.js';
import type { Aim } from '../tables/room-handle.js';
import type { ActionCall, Call, Caller, Handled } from './call.js';
import type { Action } from './command.js';
import type { Mode } from './game.js';
import { mayPlay, playMove, roomOf, showTable } from './play.js';

const { which } = words.daily;
/** A move that comes this soon after a game has ended may have been typed while it ran. */
const TIME_TO_TYPE = 30 * SECOND;
const QUESTION_LASTS = 15 * MINUTE;

/** One typed move, as the channel's game and the daily puzzle would each take it. */
export interface TypedMove<Move, DailyMove> {
  readonly mode: Mode<Table, Move>;
  readonly move: Move;
  readonly inDaily: DailyMove;
}

export interface WhichGame<DailyMove> {
  /** Plays it in the channel's game or in the caller's daily puzzle. If it could mean either, the caller is asked. */
  playTyped<Move>(call: Call, typed: TypedMove<Move, DailyMove>): Handled;
  readonly answer: Action;
  /** Drops the caller's moves that wait for an answer. */
  forget(caller: Caller): void;
}

/** Whether the caller has had to do with a table here since they last moved in the puzzle. */
async function hasBeenAtTable(call: Call, mode: Mode, running: readonly Table[], puzzle: Table): Promise<boolean> {
  const { id } = call.user;
  if (running.some((table) => mayPlay(mode, table, id))) return true;
  const here = roomOf(call, mode);
  const ended = [await here.lastFinished(id), await here.lastFinished()];
  return ended.some((table) => table && mayPlay(mode, table, id) && table.touchedAt + TIME_TO_TYPE > puzzle.touchedAt);
}

/** The question makes way for what came of the move. */
async function playChosen<Move>(call: ActionCall, mode: Mode<Table, Move>, move: Move, aim: Aim): Handled {
  const table = await roomOf(call, mode).act(call.user, move, aim);
  if (isRefusal(table)) return call.replace(call.t(table === OUTDATED ? which.movedOn : phraseOf(table)));
  await call.replace(call.t(which.played, { game: mode.title }));
  return showTable(call, mode, table, call.postBoard);
}

export function whichGame<DailyMove>(command: string, dailyMode: Mode<Table, DailyMove>): WhichGame<DailyMove> {
  /** In memory alone: a move can hold a secret word, which no button's id may. */
  const waiting = new LRUCache<string, Action>({ max: 1000, ttl: QUESTION_LASTS });
  const keyOf = ({ place, user }: Caller, question = ''): string => `${place.scope}/${user.id}/${question}`;

  async function playInDaily(call: Call, move: DailyMove): Handled {
    const played = await playMove(call, dailyMode, move);
    // They may have meant a game in another channel.
    return isRefusal(played) ? refuse(played.refused, which.inDaily, { reason: phraseOf(played) }) : played;
  }

  function ask<Move>(call: Call, typed: TypedMove<Move, DailyMove>, puzzle: Table, table: Table | undefined): Handled {
    const question = randomUUID();
    waiting.set(keyOf(call, question), async (press) => {
      const [, choice] = press.args;
      if (choice === 'table' && table)
        return playChosen(press, typed.mode, typed.move, { id: table.id, seen: table.revision });
      if (choice !== 'daily') return press.replace(press.t(which.dropped));
      const hasMovedOn = (await roomOf(press, dailyMode).find(puzzle.id))?.revision !== puzzle.revision;
      return hasMovedOn
        ? press.replace(press.t(which.movedOn))
        : playChosen(press, dailyMode, typed.inDaily, { id: puzzle.id });
    });
    const choices = table ? (['table', 'daily', 'neither'] as const) : (['daily', 'neither'] as const);
    const buttons = choices.map((choice) =>
      button(
        controlId(command, 'meant', question, choice),
        call.t(which.choice[choice]),
        choice === 'neither' ? 'plain' : 'primary',
      ),
    );
    return call.tell({ content: call.t(table ? which.question : which.onlyDaily), rows: buttonRows(buttons) });
  }

  return {
    async playTyped(call, typed) {
      const { mode, move } = typed;
      const [puzzle] = (await roomOf(call, dailyMode).peek()).tables;
      if (!puzzle) return playMove(call, mode, move);
      const running = await roomOf(call, mode).running();
      const table = mode.tableOf(running, call.user.id);
      if (!isRefusal(table)) return ask(call, typed, puzzle, table);
      const isInDoubt = await hasBeenAtTable(call, mode, running, puzzle);
      return isInDoubt ? ask(call, typed, puzzle, undefined) : playInDaily(call, typed.inDaily);
    },
    answer(call) {
      const key = keyOf(call, call.args[0]);
      const play = waiting.get(key);
      waiting.delete(key);
      return play ? play(call) : call.tell(call.t(which.lapsed));
    },
    forget(caller) {
      for (const key of [...waiting.keys()]) if (key.startsWith(keyOf(caller))) waiting.delete(key);
    },
  };
}
