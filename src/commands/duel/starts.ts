import { isRefusal, type Refusal, refuse } from '../../games/refusal.js';
import { button, buttonRows } from '../../render/controls.js';
import { namesInRematchId } from '../../render/duel/board.js';
import { idsOf } from '../../render/duel/words.js';
import type { Board } from '../../render/message.js';
import { nameOf } from '../../render/text.js';
import { ALREADY_BEGUN, type Arrangement, accept, cancel, OFFER_GONE, open, rematch } from '../../tables/duel/seats.js';
import { type Duel, isPublic, playersOf } from '../../tables/duel/table.js';
import { readServerSettings } from '../../tables/server-settings.js';
import type { ActionCall, Call } from '../call.js';
import type { Handled } from '../command.js';
import type { Asked } from './game.js';
import { pressedOf, type Referee } from './referee.js';
import { type Company, HOTSEAT_NAMES, isFitName, newSeed, setupOf } from './setup.js';
import { boardOf, viewOf } from './view.js';

const ownGame = ({ seating }: Duel<unknown, string>): string =>
  seating.mode === 'solo' ? 'solo game' : 'hot-seat game';

/** Everything up to a game's first move: challenges and their answers, one-person games, and rematches. */
export class Starts<State, Side extends string> {
  readonly #referee: Referee<State, Side>;

  constructor(referee: Referee<State, Side>) {
    this.#referee = referee;
  }

  async open(call: Call, options: Asked, company: Company | Refusal): Handled {
    if (isRefusal(company)) return company;
    const setup = await setupOf(this.#referee, call, options, company);
    const arranged = await this.#referee.rooms.change(call.place, (room) => open(room, setup));
    return isRefusal(arranged) ? arranged : this.#show(call, arranged, call.postBoard);
  }

  async accept(call: ActionCall): Handled {
    const { id } = pressedOf(call);
    const arranged = await this.#referee.rooms.change(call.place, (room) => accept(room, id, call.user));
    return isRefusal(arranged) ? this.#turnAway(call, arranged) : this.#show(call, arranged, call.showBoard);
  }

  /** The press that ends the caller's own game in favour of the new one. It is made on a private message. */
  async switchOver(call: ActionCall): Handled {
    const { id, args } = pressedOf(call);
    const allowsNames = await this.#allowsNames(call);
    const arranged = await this.#referee.rooms.change(call.place, (room) => {
      const waiting = room.find(id);
      // The switch may have been turned off while the game waited for this press.
      if (waiting && !isPublic(waiting) && !allowsNames)
        room.put({ ...waiting, names: { [call.user.id]: call.user.name } });
      return accept(room, id, call.user, args[0]);
    });
    if (isRefusal(arranged)) return arranged;
    return this.#show(call, arranged, async (board) => {
      await call.replace('Your earlier game has ended, and the new one has begun.');
      return call.postBoard(board);
    });
  }

  /** Decline and Withdraw. Each does what is right for whoever presses it. */
  async cancel(call: ActionCall): Handled {
    const { rooms, game } = this.#referee;
    const offer = await rooms.change(call.place, (room) => cancel(room, pressedOf(call).id, call.user.id));
    if (isRefusal(offer)) return this.#turnAway(call, offer);
    const verb = offer.host === call.user.id ? 'withdrew' : 'declined';
    const line = `${nameOf({ [call.user.id]: call.user.name }, call.user.id)} ${verb} the ${game.look.title} challenge.`;
    // Through the board's lane, so that it cannot be overtaken by an earlier edit.
    return call.showBoard({
      ...boardOf(game, offer),
      revision: offer.revision + 1,
      message: () => ({ content: line }),
    });
  }

  async rematch(call: ActionCall): Handled {
    const { rooms, game } = this.#referee;
    const { id, args } = pressedOf(call);
    const finished = await rooms.find(call.place, id);
    if (!finished || !game.kind.isOver(finished)) {
      return refuse('no-rematch', `That game is no longer kept. \`/${game.kind.name} challenge\` starts a new one.`);
    }
    const typed = namesInRematchId(args).slice(0, HOTSEAT_NAMES.length);
    const keepsNames = typed.length > 0 && typed.every(isFitName) && (await this.#allowsNames(call));
    const names = keepsNames ? Object.fromEntries(typed.map((name, index) => [HOTSEAT_NAMES[index], name])) : {};
    const arranged = await rooms.change(call.place, (room) =>
      rematch(game.kind.rules, room, { ...finished, names }, call.user, newSeed(this.#referee)),
    );
    return isRefusal(arranged) ? arranged : this.#show(call, arranged, call.postBoard);
  }

  async #allowsNames({ place }: Call): Promise<boolean> {
    return (await readServerSettings(this.#referee.services, place.scope)).customNames;
  }

  async #show(call: Call, arranged: Arrangement<State, Side>, show: (board: Board) => Promise<string>): Handled {
    const { table, dropped, inTheWay } = arranged;
    const { game } = this.#referee;
    const retire = async (): Promise<void> => {
      for (const old of dropped) {
        await call.retireBoard(
          old.id,
          `-# ${game.look.title}: this ${old.begun ? 'game' : 'challenge'} made way for a new one.`,
        );
      }
    };
    if (table.begun) {
      return this.#referee.announce(call, table, async (board) => {
        const link = await show(board);
        await retire();
        return link;
      });
    }
    if (table.seating.mode === 'challenge' && table.host === call.user.id) {
      await show(boardOf(game, table, { pings: true }));
      if (inTheWay) await call.tell(`Your ${ownGame(inTheWay)} here goes on until this challenge is accepted.`);
    } else if (inTheWay) {
      const id = idsOf(viewOf(game, table))('switch', inTheWay.id);
      await call.tell({
        content: `You still have a ${ownGame(inTheWay)} here, which \`/${game.kind.name} board\` brings back.`,
        rows: buttonRows([button(id, 'End it and start the new game', 'danger')]),
      });
    }
    return retire();
  }

  /** Answers a press on a challenge that is not as it was drawn. */
  async #turnAway(call: ActionCall, refusal: Refusal): Handled {
    if (refusal !== OFFER_GONE && refusal !== ALREADY_BEGUN) return refusal;
    const { rooms, game } = this.#referee;
    const table = await rooms.find(call.place, pressedOf(call).id);
    if (!table) {
      await call.replace(`-# This ${game.look.title} challenge is no longer open.`);
      return refusal;
    }
    await call.showBoard(boardOf(game, table));
    return playersOf(table).includes(call.user.id)
      ? ALREADY_BEGUN
      : refuse('taken', 'Someone else has accepted that challenge.');
  }
}
