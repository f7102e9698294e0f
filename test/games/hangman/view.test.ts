import { expect, test } from 'vitest';
import { dailyRules } from '../../../src/games/hangman/daily.js';
import { newGame, play } from '../../../src/games/hangman/game.js';
import { channelRules } from '../../../src/games/hangman/mode.js';
import { viewOf } from '../../../src/games/hangman/view.js';

// In Cyrillic, a secret's letters cannot be mistaken for those of a field's name.
const game = [
  { kind: 'letter', text: 'о', word: 1 },
  { kind: 'letter', text: 'я', word: 1 },
  { kind: 'answer', text: 'звезда', word: 1 },
].reduce((before, guess) => play(before, guess).game, newGame(['молоко', 'звезда']));

const lettersIn = (view) => [...new Set(JSON.stringify(view).match(/\p{Script=Cyrillic}/gu))].sort().join('');

test.each([
  ['game', (game) => viewOf(game)],
  ['channel', (game) => channelRules.view({ game })],
  ['daily', (game) => dailyRules.view({ game })],
])('a %s view holds only the letters that were guessed, until the game is over', (_, view) => {
  expect(lettersIn(view(game))).toBe('ОЯ');
  expect(lettersIn(view({ ...game, stopped: true }))).toBe('АВДЕЗКЛМОЯ');
});
