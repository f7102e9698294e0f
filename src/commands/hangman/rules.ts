import { DEFAULT_LIVES } from '../../games/hangman/game.js';
import { ACCENT, type Message } from '../../render/message.js';

const HOW_TO_PLAY = [
  `Guess several words at once, together. Each word has its own ${DEFAULT_LIVES} lives and its own tried letters.`,
  '- Tap a letter to guess it on the marked word. The blue buttons switch words.',
  '- A hit shows the letter wherever it stands in that word. A miss costs that word a life.',
  '- **J K V…** takes any letter that has no key, in any alphabet. Case and accents do not matter.',
  '- **Solve** tries the whole word, at the price of a life if it is wrong.',
  '- Solve every word to win. The game is lost as soon as one word has no lives left.',
];

const COMMANDS = [
  '`/hangman start` begins. Add `custom:true` to type secret words for the others.',
  '`/hangman guess` and `/hangman solve` do what the buttons do.',
  '`/hangman daily` is the same for the whole server, and played alone.',
  '`/hangman board` brings the board back, and `/hangman stop` ends the game.',
];

export const RULES: Message = {
  embeds: [
    {
      title: 'Multi-Hangman',
      color: ACCENT.playing,
      description: HOW_TO_PLAY.join('\n'),
      fields: [{ name: 'Commands', value: COMMANDS.join('\n') }],
    },
  ],
};
