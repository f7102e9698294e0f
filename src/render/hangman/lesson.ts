import { DEFAULT_LIVES } from '../../games/hangman/game.js';
import { words } from '../../games/hangman/words.js';
import type { Language } from '../../games/words.js';
import { ACCENT, type Message } from '../message.js';

/** Multi-Hangman in one screen. */
export function lesson(t: Language): Message {
  const embed = {
    title: t(words.title),
    color: ACCENT.playing,
    description: t(words.lesson.howToPlay, { lives: DEFAULT_LIVES }),
    fields: [{ name: t(words.lesson.commandsTitle), value: t(words.lesson.commands) }],
  };
  return { embeds: [embed] };
}
