import { type Game, livesLeft } from '../../games/hangman/game.js';
import { parseLetter } from '../../games/hangman/letters.js';
import { isSolved, isTried, tilesOf } from '../../games/hangman/word.js';
import { counted } from '../../render/text.js';
import type { Typing } from '../call.js';
import type { Choice } from '../command.js';

/** Discord shows 25 choices, so the rarest letter comes last. */
const BY_FREQUENCY = [...'EARIOTNSLCUDPMHGBFYWKVXZJQ'];
const LONGEST_MASK = 70;

function wordChoices(game: Game, typed: string): Choice[] {
  const open = game.words.flatMap((word, index) => {
    if (isSolved(word)) return [];
    const mask = tilesOf(word).reduce((text, { shown }) => (text.length < LONGEST_MASK ? text + shown : text), '');
    return { name: `${index + 1}: ${mask} (${counted(livesLeft(game, word), 'life', 'lives')})`, value: index + 1 };
  });
  const named = open.filter(({ value }) => String(value) === typed.trim());
  return named.length > 0 ? named : open;
}

function letterChoices(game: Game, typed: string, number: number | null): Choice[] {
  const chosen = game.words[Number(number) - 1];
  const words = chosen ? [chosen] : game.words.filter((word) => !isSolved(word));
  // With no choice on offer, Discord sends what was typed, and the refusal explains it.
  const letters = typed.trim() === '' ? BY_FREQUENCY : [parseLetter(typed) ?? []].flat();
  return letters
    .filter((letter) => words.some((word) => !isTried(word, letter)))
    .map((letter) => ({ name: letter, value: letter }));
}

/** Open words, and untried letters. Neither depends on what is hidden. */
export function suggestions(game: Game, { option, text, options }: Typing): Choice[] {
  return option === 'word' ? wordChoices(game, text) : letterChoices(game, text, options.getInteger('word'));
}
