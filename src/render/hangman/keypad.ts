import { type Game, openWords } from '../../games/hangman/game.js';
import { type Button, button, buttonRows, controlId } from '../controls.js';
import type { Row } from '../message.js';

/** The 20 commonest letters of English. They never change, so they say nothing about a secret. */
const KEYS = [...'ABCDEFGHILMNOPRSTUWY'];

/** The board that a keypad belongs to. */
export interface KeypadOwner {
  readonly id: string;
  readonly revision: number;
  readonly game: Game;
}

/** The channel's game and the daily one have the same keys, under different actions. */
export type ActionPrefix = '' | 'daily-';

/** The word that the keys play: the one asked for if it is open, or else the next open one. */
export function chosenWord(game: Game, asked: number | undefined): number | undefined {
  const open = openWords(game);
  return open.find((number) => number >= (asked ?? 1)) ?? open[0];
}

/**
 * Every key carries its word, so a guess never lands on another. It carries no revision: Discord fails a press whose
 * id has left the message, which would lose the slower of any two taps.
 */
export function keypad({ id, game }: KeypadOwner, chosen: number, prefix: ActionPrefix): Row[] {
  const idOf = (action: string, ...args: (string | number)[]): string =>
    controlId('hangman', prefix + action, id, ...args);
  const word = game.words[chosen - 1];
  const keys = KEYS.map((letter) => {
    const look = word?.hits.includes(letter) ? 'good' : word?.misses.includes(letter) ? 'danger' : 'plain';
    return button(idOf('key', chosen, letter), letter, look, look !== 'plain');
  });
  const open = openWords(game);
  const others = [...open.filter((number) => number > chosen), ...open.filter((number) => number < chosen)];
  const switchTo = (number: number | undefined, label: string): Button[] =>
    number === undefined ? [] : [button(idOf('word', number), label, 'primary')];
  const [next, previous] = [others[0], others.length > 1 ? others.at(-1) : undefined];
  const tools = [
    ...switchTo(previous, `‹ ${previous}`),
    ...switchTo(next, previous ? `${next} ›` : `Word ${next} ›`),
    button(idOf('other', chosen), 'J K V…'),
    button(idOf('solve', chosen), 'Solve', 'good'),
  ];
  return [...buttonRows(keys), ...buttonRows(tools)];
}
