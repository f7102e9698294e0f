// Draws the pictures of docs/players/hangman.md and docs/players/standings.md.

import { type Game, newGame, play } from '../../src/games/hangman/index.js';
import { viewOf } from '../../src/games/hangman/view.js';
import { isRefusal } from '../../src/games/refusal.js';
import { ENGLISH } from '../../src/games/words.js';
import { drawHangman } from '../../src/render/hangman/picture.js';
import { type Figure, statsCard } from '../../src/render/standings/card.js';
import { savePicture } from './save.js';

function guessAll(game: Game, word: number, letters: string): Game {
  return [...letters].reduce((before, text) => {
    const played = play(before, { kind: 'letter', text, word });
    if (isRefusal(played)) throw new Error(played.message);
    return played.game;
  }, game);
}

const figures = (values: Record<string, string>): Figure[] =>
  Object.entries(values).map(([label, value]) => ({ label, value }));

const game = guessAll(guessAll(newGame(['hedgehog', 'flamingo']), 1, 'eah'), 2, 'aeotn');
await savePicture('hangman', await drawHangman(viewOf(game), ENGLISH, 2));

const sample = statsCard(
  'Sample',
  [
    {
      title: 'Multi-Hangman',
      standing: '#2 of 14',
      figures: figures({ points: '204', 'games won': '21/30', streak: '3', 'best streak': '9' }),
      notes: ['260 letters found, 56 misses'],
    },
    {
      title: 'Felli',
      standing: '#1 of 4',
      figures: figures({ rating: '1204', streak: '2', 'best streak': '3' }),
      notes: ['Against people: 5 won, 1 drawn, 1 lost', 'Against medium: 4 won, 2 drawn, 3 lost'],
    },
  ],
  'image',
);
await savePicture('stats', await sample.draw?.());
