import { parseLetter } from '../../games/hangman/letters.js';
import { type GameView, unsolved } from '../../games/hangman/view.js';
import { isTried } from '../../games/hangman/word.js';
import { words } from '../../games/hangman/words.js';
import type { Choice, Language, Typing } from '../../kit.js';

/** Discord shows 25 choices, so the rarest letter comes last. */
const BY_FREQUENCY = [...'EARIOTNSLCUDPMHGBFYWKVXZJQ'];
const LONGEST_MASK = 70;

function wordChoices(game: GameView, typed: string, t: Language): Choice[] {
  const open = unsolved(game).map(({ number, tiles, livesLeft }) => {
    const mask = tiles.reduce((text, { shown }) => (text.length < LONGEST_MASK ? text + shown : text), '');
    return { name: t(words.suggestion, { number, tiles: mask, lives: livesLeft }), value: number };
  });
  const named = open.filter(({ value }) => String(value) === typed.trim());
  return named.length > 0 ? named : open;
}

function letterChoices(game: GameView, typed: string, number: number | null): Choice[] {
  const chosen = game.words[Number(number) - 1];
  const targets = chosen ? [chosen] : unsolved(game);
  // With no choice on offer, Discord sends what was typed, and the refusal explains it.
  const letters = typed.trim() === '' ? BY_FREQUENCY : [parseLetter(typed) ?? []].flat();
  return letters
    .filter((letter) => targets.some((word) => !isTried(word, letter)))
    .map((letter) => ({ name: letter, value: letter }));
}

/** Open words, and untried letters. */
export function suggestions(game: GameView, { option, text, options, t }: Typing): Choice[] {
  return option === 'word' ? wordChoices(game, text, t) : letterChoices(game, text, options.getInteger('word'));
}
