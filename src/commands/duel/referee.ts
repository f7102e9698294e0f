import { isRefusal, type Refusal, refuse } from '../../games/refusal.js';
import type { Board } from '../../render/message.js';
import { type Duel, isComputersTurn, isPublic, playersOf, seatOf, sideOf } from '../../tables/duel/table.js';
import { advanced, COMPUTERS_TURN, isOutdated, NO_PROPOSAL, OUTDATED, turnFault } from '../../tables/duel/turns.js';
import { NOT_RUNNING, Rooms } from '../../tables/rooms.js';
import type { ActionCall, Call, Caller } from '../call.js';
import type { Handled, Services } from '../command.js';
import { ComputerTurns } from './computer-turns.js';
import type { DuelGame } from './game.js';
import { Reminders } from './reminders.js';
import { boardOf } from './view.js';

/** What a control names: its table, the revision that it was drawn for, and its own arguments. */
export interface Pressed {
  readonly id: string;
  readonly revision: number;
  readonly args: readonly string[];
}

export function pressedOf({ args: [id = '', revision, ...args] }: ActionCall): Pressed {
  return { id, revision: Number(revision), args };
}

/** Decides what a seated player's request does to their table. Giving the same table back saves nothing. */
export type Decision<State, Side extends string> = (
  table: Duel<State, Side>,
  side: Side,
  now: number,
) => Duel<State, Side> | Refusal;

/** Puts a board before the players, and gives its link if it has one. */
type Show = (board: Board) => Promise<string | undefined>;

const NOT_ACCEPTED = refuse(
  'no-game',
  'That game has not begun: the challenge is still waiting for a press on **Accept**.',
);

/** Whether a typed command was refused because its caller sits at no table. */
export function isSeatless(answer: unknown): boolean {
  return isRefusal(answer) && answer.refused === 'no-game';
}

/** Stands between the players and one game's tables: it checks seats and turns, saves, and shows what came of it. */
export class Referee<State, Side extends string> {
  readonly services: Services;
  readonly game: DuelGame<State, Side>;
  readonly rooms: Rooms<Duel<State, Side>>;
  /** The answer to a typed command from someone who sits at no table. */
  readonly noGame: Refusal;
  readonly #computer: ComputerTurns<State, Side>;
  readonly #reminders: Reminders<State, Side>;

  constructor(services: Services, game: DuelGame<State, Side>) {
    const { name } = game.kind;
    this.services = services;
    this.game = game;
    this.rooms = new Rooms(services, game.kind);
    this.noGame = refuse(
      'no-game',
      `You are not playing ${game.look.title} in this channel. \`/${name} solo\` or \`/${name} challenge\` starts a game.`,
    );
    this.#computer = new ComputerTurns(game, this.rooms, services.log);
    this.#reminders = new Reminders(services, game, this.rooms);
  }

  /** Plays an action of the side on turn, and answers the call. A typed command passes no `pressed`. */
  async play(call: Call, pressed: Pressed | undefined, act: (state: State) => State | Refusal): Handled {
    return this.respond(call, pressed, this.#acting(pressed, act));
  }

  /** Plays an action whose button is not on the board, such as a hint's. That message then says what came of it. */
  async playAside(call: ActionCall, act: (state: State) => State | Refusal): Handled {
    const pressed = pressedOf(call);
    const table = await this.decide(call, pressed, this.#acting(pressed, act));
    if (table === OUTDATED) return call.replace('The game has moved on since, so nothing was played.');
    if (isRefusal(table)) return call.replace(table.message);
    await call.replace('-# Played.');
    return this.announce(call, table, (board) => this.reach(call, board));
  }

  #acting(pressed: Pressed | undefined, act: (state: State) => State | Refusal): Decision<State, Side> {
    return this.onTurn(pressed, (table, _side, now) => {
      const state = act(table.state);
      return isRefusal(state) ? state : advanced(this.game.kind.rules, table, state, now);
    });
  }

  /** Shows the player on turn another view of the same position, such as a menu's next page. */
  async browse(call: Call, pressed: Pressed, focus: string): Handled {
    const table = await this.decide(call, pressed, this.onTurn(pressed));
    return isRefusal(table) ? this.explain(call, pressed, table) : call.showBoard(boardOf(this.game, table, { focus }));
  }

  /** The caller's game, if they have one. It takes no lock: for autocomplete. */
  async peek({ place, user }: Caller): Promise<{ readonly state: State; readonly isOnTurn: boolean } | undefined> {
    const table = seatOf(await this.rooms.peek(place), user.id);
    const { rules } = this.game.kind;
    return table && { state: table.state, isOnTurn: sideOf(rules, table, user.id) === rules.turn(table.state) };
  }

  /** A decision that only the side on turn may make, on the position that they saw. */
  onTurn(pressed: Pressed | undefined, decision: Decision<State, Side> = (table) => table): Decision<State, Side> {
    return (table, side, now) => {
      if (isOutdated(table, pressed?.revision)) return OUTDATED;
      return turnFault(this.game.kind.rules, table, side) ?? decision(table, side, now);
    };
  }

  /** Makes and saves a decision at the pressed table, or at the caller's own. */
  decide(
    { place, user }: Caller,
    pressed: Pressed | undefined,
    decision: Decision<State, Side>,
  ): Promise<Duel<State, Side> | Refusal> {
    const { rules, name } = this.game.kind;
    return this.rooms.change(place, (room) => {
      const table = pressed ? room.find(pressed.id) : seatOf(room.tables, user.id);
      if (!table?.begun) return pressed ? NOT_RUNNING : this.#whyNoSeat(room.tables, user.id);
      const side = sideOf(rules, table, user.id);
      if (!side) return refuse('bystander', `This is not your game, so you can only watch. Try \`/${name} solo\`.`);
      const changed = decision(table, side, room.now);
      return isRefusal(changed) || changed === table ? changed : room.put(changed);
    });
  }

  #whyNoSeat(tables: readonly Duel<State, Side>[], userId: string): Refusal {
    return tables.some((table) => isPublic(table) && playersOf(table).includes(userId)) ? NOT_ACCEPTED : this.noGame;
  }

  /** Makes a decision, and answers with the board or the refusal. */
  async respond(call: Call, pressed: Pressed | undefined, decision: Decision<State, Side>): Handled {
    const table = await this.decide(call, pressed, decision);
    return isRefusal(table) ? this.explain(call, pressed, table) : this.announce(call, table, call.showBoard);
  }

  /** Answers with a refusal. If the caller was looking at something that is no longer so, they get the board too. */
  async explain(call: Call | ActionCall, pressed: Pressed | undefined, refusal: Refusal): Handled {
    if (![OUTDATED, COMPUTERS_TURN, NO_PROPOSAL, NOT_RUNNING].some((behind) => behind === refusal)) return refusal;
    const table = await this.find(call, pressed);
    if (!table) {
      if ('replace' in call) await call.replace(`-# ${this.game.look.title}: this table is closed.`);
      return refusal;
    }
    return this.present(call, table, async (board) => {
      const link = await call.showBoard(board);
      await call.tell(refusal.message);
      return link;
    });
  }

  /** The pressed table, running or finished, or else the one at which the caller sits. */
  async find({ place, user }: Caller, pressed: Pressed | undefined): Promise<Duel<State, Side> | undefined> {
    return pressed ? this.rooms.find(place, pressed.id) : seatOf(await this.rooms.running(place), user.id);
  }

  /** Presents a table that this call has just changed. */
  announce(call: Call, table: Duel<State, Side>, show: Show): Handled {
    return this.present(call, table, async (board) => {
      const link = await show(board);
      if (link) this.#reminders.schedule(call, table, link);
      return link;
    });
  }

  /** Shows a table, and sees that the computer takes its turn if it has one. */
  async present(call: Call, table: Duel<State, Side>, show: Show): Handled {
    const { game } = this;
    const isSlow = table.seating.mode === 'solo' && game.computer.slowLevels.includes(table.seating.level);
    const waits = isSlow && isComputersTurn(game.kind.rules, table);
    if (waits) await show(boardOf(game, table));
    const latest = await this.#computer.take(call.place, table);
    if (!waits) await show(boardOf(game, isRefusal(latest) ? table : latest));
    else if (!isRefusal(latest) && latest !== table) await this.reach(call, boardOf(game, latest));
    return isRefusal(latest) ? latest : undefined;
  }

  /** Updates a table's board from a call that was not made on it, or posts it afresh if it is out of reach. */
  async reach(call: Call, board: Board): Promise<string | undefined> {
    return (await call.refreshBoard(board)) ? undefined : call.postBoard(board);
  }

  close(): void {
    this.#reminders.close();
  }
}
