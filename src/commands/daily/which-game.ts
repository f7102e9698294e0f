// A typed command names no table, so it may be meant for the daily puzzle, or for a game that has just ended.
import { words } from '../../games/common-words.js';
import { isRefusal, phraseOf, refuse } from '../../games/refusal.js';
import { OUTDATED, type Table } from '../../games/table.js';
import { SECOND } from '../../games/time.js';
import type { Phrase } from '../../games/words.js';
import type { Aim } from '../../tables/room-handle.js';
import type { ActionCall, Call, Caller, Handled } from '../call.js';
import type { Action, SlashRoute } from '../command.js';
import type { Game, Mode } from '../game.js';
import { mayPlay, playMove, roomOf, showTable } from '../play-move.js';
import { GameQuestions } from './game-question.js';
import { type Candidates, LastAnswers } from './last-answers.js';

const { which } = words.daily;
/** A move that comes this soon after a game has ended may have been typed while it ran. */
const TIME_TO_TYPE = 30 * SECOND;

/** One typed move, as the channel's game and the daily puzzle would each take it. */
export interface TypedMove<Move, DailyMove, Seated extends Table = Table> {
  readonly mode: Mode<Seated, Move>;
  readonly move: Move;
  readonly inDaily: DailyMove;
  /** What to ask first, if the table may have moved on while the caller typed. */
  doubt?(table: Seated): Phrase | undefined;
}

/** The subcommands that change the channel's game. */
export interface Subcommands<Move> {
  readonly mode: Mode<Table, Move>;
  /** Those that call `playTyped`. */
  readonly moves: readonly string[];
  /** Those that the puzzle lacks and that cannot be undone, each with the move that it makes. */
  readonly final: Readonly<Record<string, NoInfer<Move>>>;
}

export interface WhichGame<Daily, DailyMove> {
  /** Plays it in the channel's game or in the caller's daily puzzle. If it is not clear which, the caller is asked. */
  playTyped<Move, Seated extends Table = Table>(call: Call, typed: TypedMove<Move, DailyMove, Seated>): Handled;
  /** The table that a typed move is most likely for. It takes no lock: for autocomplete. */
  peekTyped<Seated extends Table>(caller: Caller, mode: Mode<Seated>): Promise<Seated | Daily | undefined>;
  /** The game, with `final` subcommands that ask when in doubt. Anything but a typed move ends the last answer. */
  beside<Whole extends Game, Move>(subcommands: Subcommands<Move>, game: Whole): Whole;
  readonly answer: Action;
  /** Drops the caller's last answer, and their moves that wait for one. */
  forget(caller: Caller): void;
}

function ownTable<Seated extends Table>(
  { user }: Caller,
  mode: Mode<Seated>,
  running: readonly Seated[],
): Seated | undefined {
  const table = mode.tableOf(running, user.id);
  return !isRefusal(table) && mayPlay(mode, table, user.id) ? table : undefined;
}

/** Whether the caller has had to do with a table here since they last moved in the puzzle. */
async function hasBeenAtTable(call: Call, mode: Mode, running: readonly Table[], puzzle: Table): Promise<boolean> {
  const { id } = call.user;
  if (running.some((table) => mayPlay(mode, table, id))) return true;
  const here = roomOf(call, mode);
  const ended = [await here.lastFinished(id), await here.lastFinished()];
  return ended.some((table) => table && mayPlay(mode, table, id) && table.touchedAt + TIME_TO_TYPE > puzzle.touchedAt);
}

/** Whether this table, at which the caller has done nothing, may have taken another's place while they typed. */
async function mayBeUnseen(call: Call, mode: Mode, table: Table): Promise<boolean> {
  if (mode.players(table).includes(call.user.id)) return false;
  const ended = await roomOf(call, mode).lastFinished();
  if (!ended || !mayPlay(mode, ended, call.user.id)) return false;
  return call.services.clock.now() < ended.touchedAt + TIME_TO_TYPE;
}

const mapValues = <Value>(record: Readonly<Record<string, Value>>, change: (value: Value, key: string) => Value) =>
  Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value, key)]));

export function whichGame<Daily extends Table, DailyMove>(
  command: string,
  dailyMode: Mode<Daily, DailyMove>,
): WhichGame<Daily, DailyMove> {
  const questions = new GameQuestions(command);
  const lastAnswers = new LastAnswers();
  const puzzleOf = async (caller: Caller): Promise<Daily | undefined> =>
    (await roomOf(caller, dailyMode).peek()).tables[0];

  async function playInDaily(call: Call, move: DailyMove, { id }: Table): Handled {
    const played = await playMove(call, dailyMode, move, { id });
    // They may have meant a game in another channel.
    return isRefusal(played) ? refuse(played.refused, which.inDaily, { reason: phraseOf(played) }) : played;
  }

  function askAboutMove<Move>(
    call: Call,
    typed: TypedMove<Move, DailyMove>,
    { table, puzzle }: Candidates,
    question: Phrase | undefined,
  ): Handled {
    /** Plays the move, and replaces the question with what came of it. */
    async function play<Chosen>(press: ActionCall, mode: Mode<Table, Chosen>, move: Chosen, aim: Aim): Handled {
      const moved = await roomOf(press, mode).act(press.user, move, aim);
      if (isRefusal(moved)) return press.replace(press.t(moved === OUTDATED ? which.movedOn : phraseOf(moved)));
      lastAnswers.keep(press, { table, puzzle }, mode.private ? 'daily' : 'table');
      const isChoiceKept = table && puzzle && !mode.isOver(moved);
      await press.replace(press.t(isChoiceKept ? which.playedAndKept : which.played, { game: mode.title, command }));
      return showTable(press, mode, moved, press.postBoard);
    }
    const usual = table ? which.question : which.onlyDaily;
    return questions.ask(call, question ?? usual, {
      table: table && ((press) => play(press, typed.mode, typed.move, { id: table.id, seen: table.revision })),
      daily:
        puzzle &&
        (async (press) =>
          (await roomOf(press, dailyMode).find(puzzle.id))?.revision === puzzle.revision
            ? play(press, dailyMode, typed.inDaily, { id: puzzle.id })
            : press.replace(press.t(which.movedOn))),
    });
  }

  async function playTyped<Move>(call: Call, typed: TypedMove<Move, DailyMove>): Handled {
    const { mode, move, inDaily } = typed;
    const [puzzle, running] = await Promise.all([puzzleOf(call), roomOf(call, mode).running()]);
    const table = ownTable(call, mode, running);
    const candidates = { table, puzzle };
    const meant = lastAnswers.of(call, candidates);
    const doubt = table && meant !== 'daily' ? typed.doubt?.(table) : undefined;
    if (doubt) return askAboutMove(call, typed, candidates, doubt);
    if (meant) lastAnswers.keep(call, candidates, meant);
    else {
      const isNew = table !== undefined && (await mayBeUnseen(call, mode, table));
      const isInDoubt = isNew || (puzzle && (table || (await hasBeenAtTable(call, mode, running, puzzle))));
      if (isInDoubt) return askAboutMove(call, typed, candidates, isNew ? which.newGame : undefined);
    }
    return puzzle && meant !== 'table'
      ? playInDaily(call, inDaily, puzzle)
      : playMove(call, mode, move, { id: table?.id });
  }

  function askingFirst<Move>({ run }: SlashRoute, mode: Mode<Table, Move>, move: Move): SlashRoute['run'] {
    return async (call) => {
      const table = await roomOf(call, mode).check(call.user, move);
      if (isRefusal(table)) return run(call);
      const isNew = await mayBeUnseen(call, mode, table);
      if (!isNew && !(await puzzleOf(call))) return run(call);
      return questions.ask(call, isNew ? which.newGame : which.notForDaily, {
        async table(press) {
          const now = await roomOf(press, mode).check(press.user, move);
          if (isRefusal(now) || now.id !== table.id) return press.replace(press.t(which.movedOn));
          await press.replace(press.t(which.confirmed, { game: mode.title }));
          const { options, userOption, hasOption, fileOption } = call;
          return run({ ...press, showBoard: press.postBoard, options, userOption, hasOption, fileOption });
        },
      });
    };
  }

  /** After any other command or press, the player may mean the other game. */
  function droppingLastAnswer<Own extends Call>(handle: (call: Own) => Handled): (call: Own) => Handled {
    return (call) => {
      lastAnswers.drop(call);
      return handle(call);
    };
  }

  return {
    playTyped,
    async peekTyped(caller, mode) {
      const [puzzle, { tables }] = await Promise.all([puzzleOf(caller), roomOf(caller, mode).peek()]);
      const table = ownTable(caller, mode, tables);
      return lastAnswers.of(caller, { table, puzzle }) === 'daily' ? puzzle : (table ?? puzzle);
    },
    beside: ({ mode, moves, final }, game) => ({
      ...game,
      routes: mapValues(game.routes, (route, name) => {
        if (moves.includes(name)) return route;
        const move = final[name];
        return { ...route, run: droppingLastAnswer(move === undefined ? route.run : askingFirst(route, mode, move)) };
      }),
      actions: mapValues(game.actions ?? {}, droppingLastAnswer),
    }),
    answer: questions.answer,
    forget(caller) {
      questions.forget(caller);
      lastAnswers.drop(caller);
    },
  };
}
