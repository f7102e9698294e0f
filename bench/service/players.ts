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
  /** Gives a fresh board. */
  start(actor: Actor): Promise<Outcome>;
  /** `undefined` when the board offers no move. */
  move(actor: Actor, board: Message, random: Random): Promise<Outcome> | undefined;
  readonly hasPicture: boolean;
  /** Each round is then a new game, too short to end. Otherwise games run on from round to round, to their end. */
  readonly startsEachRound?: boolean;
}

/** Presses a button whose id fits, or chooses from such a menu. Turning a menu's page is no move. */
function pressOneOf(pattern: RegExp): Play['move'] {
  return (actor, board, random) => {
    const presses = buttonsOf(board).flatMap(({ custom_id: id, disabled }) =>
      id && !disabled && pattern.test(id) ? [() => actor.raw.press(board, id)] : [],
    );
    const choices = menusOf(board).flatMap(({ custom_id: id, options }) => {
      const values = options.map(({ value }) => value).filter((value) => !value.startsWith('browse'));
      return pattern.test(id) && values.length > 0 ? [() => actor.raw.select(board, id, [pick(values, random)])] : [];
    });
    const moves = [...presses, ...choices];
    return moves.length > 0 ? pick(moves, random)() : undefined;
  };
}

export const FLOOR: Play = {
  start: (actor) => actor.raw.command('floor'),
  move: pressOneOf(/^key/),
  hasPicture: false,
};

/** The default board of two words. With ten lives, a round's nine guesses cannot lose. */
export const HANGMAN: Play = {
  async start(actor) {
    await actor.command('hangman stop');
    return actor.command('hangman start', { lives: 10 });
  },
  move: pressOneOf(/^hangman:key:/),
  hasPicture: false,
  startsEachRound: true,
};

export const HANGMAN_PICTURE: Play = {
  start: (actor) => actor.command('hangman start', { lives: 10, style: 'image' }),
  move: pressOneOf(/^hangman:key:/),
  hasPicture: true,
};

export const FELLI: Play = {
  start: (actor) => actor.command('felli hotseat'),
  move: pressOneOf(/^felli:move:/),
  hasPicture: true,
};

const [act, endTurn] = [pressOneOf(/^psynthesis:choose:/), pressOneOf(/^psynthesis:done:/)];

/** A turn ends only when nothing else can be done, so that the board fills up. */
export const PSYNTHESIS: Play = {
  start: (actor) => actor.command('psynthesis hotseat', { size: 3 }),
  move: (...turn) => act(...turn) ?? endTurn(...turn),
  hasPicture: true,
};

export const PSYNTHESIS_SOLO: Play = {
  ...PSYNTHESIS,
  start: (actor) => actor.command('psynthesis solo', { size: 3, level: 'easy' }),
};

export const CAT: Play = {
  start: (actor) => actor.command('cat start'),
  move: pressOneOf(/^cat:jump:/),
  hasPicture: true,
};

/** A `late` move was made, but was deferred or lost its picture. */
export type Press = 'moved' | 'late' | 'over';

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

  get isPlaying(): boolean {
    return this.#board !== undefined;
  }

  async start(): Promise<void> {
    const outcome = await this.play.start(this.actor);
    if (outcome.privateText) throw new Error(`No game: ${outcome.privateText}`);
    this.#board = outcome.message;
  }

  /** It throws unless the move reached the board, so that no refusal is counted as one. */
  async move(): Promise<Press> {
    const outcome = this.#board && (await this.play.move(this.actor, this.#board, this.#random));
    this.#board = outcome?.updated;
    if (!outcome) return 'over';
    if (!outcome.updated || outcome.privateText) throw new Error(`Not a move: ${outcome.failure ?? outcome.text}`);
    return outcome.deferred || outcome.updated.attachments.length > 0 !== this.play.hasPicture ? 'late' : 'moved';
  }

  /** Makes a move, in a new game if need be, and resolves to how long its answer took. */
  async playOn(): Promise<{ readonly press: Press; readonly waitMs: number }> {
    const start = performance.now();
    const press = await this.move();
    if (press !== 'over') return { press, waitMs: performance.now() - start };
    await this.start();
    return this.playOn();
  }
}

export function seats(discord: StandIn, play: Play, count: number, first = 0): Seat[] {
  return Array.from({ length: count }, (_, index) => new Seat(discord, play, first + index));
}

/** So many channels for each kind of play. */
export function mixedSeats(discord: StandIn, mix: readonly (readonly [Play, number])[]): Seat[] {
  const plays = mix.flatMap(([play, count]) => Array.from({ length: count }, () => play));
  return plays.map((play, number) => new Seat(discord, play, number));
}
