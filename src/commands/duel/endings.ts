import { opposite } from '../../games/duel.js';
import { isRefusal, refuse } from '../../games/refusal.js';
import { button, buttonRows } from '../../render/controls.js';
import { AGREEMENT, capitalised, idsOf } from '../../render/duel/words.js';
import { relativeTime } from '../../render/text.js';
import { deadlineOf, sideOf } from '../../tables/duel/table.js';
import { answerProposal, isOutdated, OUTDATED, propose } from '../../tables/duel/turns.js';
import type { ActionCall, Call } from '../call.js';
import type { Handled } from '../command.js';
import { oneOf } from '../options.js';
import { type Decision, type Pressed, pressedOf, type Referee } from './referee.js';
import { viewOf } from './view.js';

const DECLINED = refuse('declined', 'The computer declines, and plays on.');

/** The ways to end a game off the board. A button that would end it at once asks first; a typed command does not. */
export class Endings<State, Side extends string> {
  readonly #referee: Referee<State, Side>;

  constructor(referee: Referee<State, Side>) {
    this.#referee = referee;
  }

  resign(call: Call): Handled {
    return this.#referee.respond(call, undefined, (table, by) => ({ ...table, ending: { kind: 'resign', by } }));
  }

  async askToResign(call: ActionCall): Handled {
    const { game } = this.#referee;
    const word = game.look.givingUp;
    return this.#ask(
      call,
      (table) => table,
      (side) => ({
        question: `${capitalised(word)} this game as ${capitalised(side)}? ${capitalised(opposite(game.kind.rules.sides, side))} will win.`,
        label: `Yes, ${word}`,
        action: 'resign-yes',
      }),
    );
  }

  confirmResign(call: ActionCall): Handled {
    const asked = oneOf(this.#referee.game.kind.rules.sides, pressedOf(call).args[0]);
    return this.#confirm(call, (table, side) => {
      // In a hot-seat game the turn may have passed since the question was put.
      const by = table.seating.mode === 'hotseat' ? (asked ?? side) : side;
      return { ...table, ending: { kind: 'resign', by } };
    });
  }

  /** Offers to stop with no winner. Only another person is asked; the computer answers at once. */
  propose(call: Call): Handled {
    return this.#referee.respond(call, undefined, this.#proposal);
  }

  async proposeByButton(call: ActionCall): Handled {
    const pressed = pressedOf(call);
    const table = await this.#referee.find(call, pressed);
    if (table?.seating.mode === 'challenge')
      return this.#referee.respond(call, pressed, this.#asSeen(pressed, propose));
    const { question } = AGREEMENT[this.#referee.game.kind.rules.noWinner];
    const wouldEnd: Decision<State, Side> = (running, side, now) => {
      const ended = this.#proposal(running, side, now);
      return isRefusal(ended) ? ended : running;
    };
    return this.#ask(call, wouldEnd, () => ({ question, label: 'Yes, end it', action: 'propose-yes' }));
  }

  confirmProposal(call: ActionCall): Handled {
    return this.#confirm(call, this.#proposal);
  }

  answerProposal(call: ActionCall, agrees: boolean): Handled {
    const pressed = pressedOf(call);
    const answer = this.#asSeen(pressed, (table, side) => answerProposal(table, side, agrees));
    return this.#referee.respond(call, pressed, answer);
  }

  claim(call: Call, pressed?: Pressed): Handled {
    return this.#referee.respond(call, pressed, (table, side, now) => {
      const deadline = deadlineOf(table);
      const by = this.#referee.game.kind.rules.turn(table.state);
      if (deadline === undefined)
        return refuse('no-clock', 'Only a challenge has a clock, so there is nothing to claim.');
      if (by === side)
        return refuse('own-turn', 'It is your turn. A win is claimed when the opponent runs out of time.');
      if (now < deadline)
        return refuse('too-early', `Your opponent still has time. You can claim the win ${relativeTime(deadline)}.`);
      return { ...table, ending: { kind: 'timeout', by } };
    });
  }

  readonly #proposal: Decision<State, Side> = (table, side) => {
    const { computer, kind } = this.#referee.game;
    if (table.seating.mode === 'challenge') return propose(table, side);
    const declines = table.seating.mode === 'solo' && !computer.agrees(table.state, opposite(kind.rules.sides, side));
    return declines ? DECLINED : { ...table, ending: { kind: 'agreed' } };
  };

  /** Nobody agrees to anything about a position that they have not seen. */
  #asSeen(pressed: Pressed, decision: Decision<State, Side>): Decision<State, Side> {
    return (table, side, now) => (isOutdated(table, pressed.revision) ? OUTDATED : decision(table, side, now));
  }

  /** Puts a private question, if `check` lets the caller through. */
  async #ask(
    call: ActionCall,
    check: Decision<State, Side>,
    wording: (side: Side) => { question: string; label: string; action: string },
  ): Handled {
    const { game } = this.#referee;
    const pressed = pressedOf(call);
    const table = await this.#referee.decide(call, pressed, check);
    if (isRefusal(table)) return this.#referee.explain(call, pressed, table);
    const side = sideOf(game.kind.rules, table, call.user.id) ?? table.hostSide;
    const { question, label, action } = wording(side);
    const idOf = idsOf(viewOf(game, table));
    const buttons = [button(idOf(action, side), label, 'danger'), button(idOf('play-on'), 'Keep playing')];
    return call.tell({ content: question, rows: buttonRows(buttons) });
  }

  async #confirm(call: ActionCall, decision: Decision<State, Side>): Handled {
    const table = await this.#referee.decide(call, pressedOf(call), decision);
    if (isRefusal(table)) return call.replace(table.message);
    await call.replace('The game is over.');
    return this.#referee.present(call, table, (board) => this.#referee.reach(call, board));
  }
}
