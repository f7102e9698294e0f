import { keysFor } from '../../games/hangman/alphabets.js';
import { isTried, parseLetter } from '../../games/hangman/tries.js';
import { type GameView, hasLives, unsolved, type WordView } from '../../games/hangman/view.js';
import { words } from '../../games/hangman/words.js';
import type { Choice, Language, Typing } from '../../kit.js';
import { inDirection } from '../../render/hangman/text-board.js';

const LONGEST_MASK = 60;

function wordChoices(game: GameView, typed: string, t: Language): Choice[] {
  const open = unsolved(game).map((word) => {
    const { number, tiles, livesLeft } = word;
    const mask = tiles.reduce((text, { shown }) => (text.length < LONGEST_MASK ? text + shown : text), '');
    const shown = inDirection(word, mask);
    const name = hasLives(game)
      ? t(words.suggestion, { number, tiles: shown, lives: livesLeft })
      : t(words.contest.suggestion, { number, tiles: shown });
    return { name, value: number };
  });
  const named = open.filter(({ value }) => String(value) === typed.trim());
  return named.length > 0 ? named : open;
}

/** Discord shows 25 choices, so the rarest come last. With none, it sends what was typed, and the refusal explains it. */
function untriedLetters(word: WordView, typed: string): string[] {
  const offered = typed.trim() === '' ? keysFor(word.scripts, word.language).alphabet : [typed];
  const glyphs = offered.flatMap((letter) => parseLetter(word, letter) ?? []);
  return glyphs.filter((glyph) => !isTried(word, glyph)).map(({ shown }) => shown);
}

function letterChoices(game: GameView, typed: string, number: number | null): Choice[] {
  const chosen = game.words[Number(number) - 1];
  const letters = (chosen ? [chosen] : unsolved(game)).flatMap((word) => untriedLetters(word, typed));
  return [...new Set(letters)].map((letter) => ({ name: letter, value: letter }));
}

/** Open words, and untried letters. */
export function suggestions(game: GameView, { option, text, options, t }: Typing): Choice[] {
  return option === 'word' ? wordChoices(game, text, t) : letterChoices(game, text, options.getInteger('word'));
}
