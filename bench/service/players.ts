import { pick, type Random, seededRandom } from '../../src/games/random.js';
import {
  type Actor,
  buttonsOf,
  channel,
  type Message,
  menusOf,
  type Outcome,
  player,
  type StandIn,
} from '../../src/playground/index.js';

/** How a channel plays one kind of game, by random presses. */
export interface Play {
  /** Ends whatever the channel was playing, and gives a fresh board. */
  start(actor: Actor): Promise<Message>;
  /** `undefined` when the game is over. */
  move(actor: Actor, board: Message, random: Random): Promise<Outcome> | undefined;
  /** Few enough that hardly any game ends. */
  readonly movesPerRound: number;
}

/** Presses one of the buttons, or chooses from one of the menus, whose id fits. */
function pressOneOf(pattern: RegExp): Play['move'] {
  return (actor, board, random) => {
    const presses = buttonsOf(board).flatMap(({ custom_id: id, disabled }) =>
      id && !disabled && pattern.test(id) ? [() => actor.raw.press(board, id)] : [],
    );
    const choices = menusOf(board).map(
      ({ custom_id: id, options }) =>
        () =>
          actor.select(board, pick(options, random).value, id),
    );
    const moves = [...presses, ...choices];
    return moves.length > 0 ? pick(moves, random)() : undefined;
  };
}

/** `ending` clears away the game before, if there is one. */
function startAfter(ending: string, command: string, options = {}): Play['start'] {
  return async (actor) => {
    await actor.command(ending);
    return (await actor.command(command, options)).message;
  };
}

export const FLOOR: Play = {
  start: async (actor) => (await actor.raw.command('floor')).message,
  move: pressOneOf(/^key/),
  movesPerRound: 9,
};

/** The default board of two words. With ten lives, nine guesses cannot lose. */
export const HANGMAN: Play = {
  start: startAfter('hangman stop', 'hangman start', { lives: 10 }),
  move: pressOneOf(/^hangman:key:/),
  movesPerRound: 9,
};

export const FELLI: Play = {
  start: startAfter('felli resign', 'felli hotseat'),
  move: pressOneOf(/^felli:move:/),
  movesPerRound: 12,
};

/** Long rounds, so that the board is not always nearly empty. */
export const PSYNTHESIS: Play = {
  start: startAfter('psynthesis surrender', 'psynthesis hotseat', { size: 3 }),
  move: pressOneOf(/^psynthesis:(choose|done):/),
  movesPerRound: 30,
};

export const CAT: Play = {
  start: startAfter('cat quit', 'cat start'),
  move: pressOneOf(/^cat:jump:/),
  movesPerRound: 1,
};

/** One channel and its player. */
export class Seat {
  readonly actor: Actor;
  readonly play: Play;
  readonly #random: Random;
  #board: Message | undefined;

  constructor(discord: StandIn, play: Play, number: number) {
    this.actor = discord.actor(player(`Player ${number}`), channel(`channel-${number}`));
    this.play = play;
    this.#random = seededRandom(number);
  }

  async start(): Promise<void> {
    this.#board = await this.play.start(this.actor);
  }

  /** False if the game is over. It throws unless the move reached the board, so that no refusal is timed as one. */
  async move(): Promise<boolean> {
    const outcome = this.#board && (await this.play.move(this.actor, this.#board, this.#random));
    if (!outcome) return false;
    if (!outcome.updated || outcome.privateText) throw new Error(`Not a move: ${outcome.failure ?? outcome.text}`);
    this.#board = outcome.updated;
    return true;
  }

  /** Makes a move, in a new game if need be. */
  async playOn(): Promise<void> {
    while (!(await this.move())) await this.start();
  }
}

export function seats(discord: StandIn, play: Play, count: number, first = 0): Seat[] {
  return Array.from({ length: count }, (_, index) => new Seat(discord, play, first + index));
}
