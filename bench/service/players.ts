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
  /** A game that ends is then followed by the next at once, and its start is measured like a move. */
  readonly countsStarts?: boolean;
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

/** Games as `/hangman start` deals them, each to its end. */
export const WHOLE_HANGMAN: Play = {
  start: (actor) => actor.raw.command('hangman start'),
  move: pressOneOf(/^hangman:key:/),
  hasPicture: false,
  countsStarts: true,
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
export type Press = 'moved' | 'late';

/** One answered interaction. */
export interface Step {
  readonly press: Press;
  readonly waitMs: number;
  /** The size of its picture, or 0. */
  readonly bytes: number;
}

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

  async start(): Promise<Step> {
    const began = performance.now();
    const outcome = await this.play.start(this.actor);
    if (outcome.privateText) throw new Error(`No game: ${outcome.privateText}`);
    return this.#stepTo(outcome.message, outcome, began);
  }

  /** `undefined` once the game is over. It throws unless the move reached the board, so that no refusal counts as one. */
  async move(): Promise<Step | undefined> {
    const began = performance.now();
    const outcome = this.#board && (await this.play.move(this.actor, this.#board, this.#random));
    this.#board = undefined;
    if (!outcome) return undefined;
    if (!outcome.updated || outcome.privateText) throw new Error(`Not a move: ${outcome.failure ?? outcome.text}`);
    return this.#stepTo(outcome.updated, outcome, began);
  }

  /** Makes a move, in a new game if need be. */
  async playOn(): Promise<Step> {
    return (await this.move()) ?? this.start().then(() => this.playOn());
  }

  #stepTo(board: Message, { deferred }: Outcome, began: number): Step {
    this.#board = board;
    const bytes = board.attachments[0]?.bytes.length ?? 0;
    const isLate = deferred || bytes > 0 !== this.play.hasPicture;
    return { press: isLate ? 'late' : 'moved', waitMs: performance.now() - began, bytes };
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
