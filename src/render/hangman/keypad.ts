import { keysFor } from '../../games/hangman/alphabets.js';
import { type GameView, type TableView, unsolved } from '../../games/hangman/view.js';
import { words } from '../../games/hangman/words.js';
import type { Language } from '../../games/words.js';
import { type Button, button, buttonRows, controlId } from '../controls.js';
import type { Row } from '../message.js';

/** The channel's game and the daily one have the same keys, under different actions. */
export type ActionPrefix = '' | 'daily-';

const openNumbers = (game: GameView): number[] => unsolved(game).map(({ number }) => number);

/** The word that the keys play: the one asked for if it is open, or else the next open one. */
export function chosenWord(game: GameView, asked: number | undefined): number | undefined {
  const open = openNumbers(game);
  return open.find((number) => number >= (asked ?? 1)) ?? open[0];
}

/**
 * Every key carries its word, so a guess never lands on another. It carries no revision: Discord fails a press whose
 * id has left the message, which would lose the slower of any two taps.
 */
export function keypad({ id, game }: TableView, t: Language, chosen: number, prefix: ActionPrefix): Row[] {
  const idOf = (action: string, ...args: (string | number)[]): string =>
    controlId('hangman', prefix + action, id, ...args);
  const word = game.words[chosen - 1];
  const { letters, others: keyless, isRightToLeft } = keysFor(word?.scripts ?? [], word?.language);
  const keyId = idOf('key', chosen, '');
  const keys = letters.map((letter) => {
    const look = word?.hits.includes(letter) ? 'good' : word?.misses.includes(letter) ? 'danger' : 'plain';
    return button(keyId + letter, letter, look, look !== 'plain');
  });
  const open = openNumbers(game);
  const otherWords = [...open.filter((number) => number > chosen), ...open.filter((number) => number < chosen)];
  const switchTo = (number: number, label: string): Button => button(idOf('word', number), label, 'primary');
  const [next, previous] = [otherWords[0], otherWords.length > 1 ? otherWords.at(-1) : undefined];
  const lastRow = [
    ...(previous ? [switchTo(previous, `‹ ${previous}`)] : []),
    ...(next ? [switchTo(next, previous ? `${next} ›` : t(words.keys.nextWord, { number: next }))] : []),
    button(idOf('other', chosen), keyless.length > 0 ? `${keyless.join(' ')}…` : t(words.keys.letter)),
    button(idOf('solve', chosen), t(words.keys.solve), 'good'),
  ];
  const rows = buttonRows(keys).map((row) =>
    isRightToLeft ? { ...row, components: row.components.toReversed() } : row,
  );
  return [...rows, ...buttonRows(lastRow)];
}
