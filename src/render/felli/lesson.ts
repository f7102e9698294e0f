import { afterMove, playedMove, QUIET_LIMIT, startGame } from '../../games/felli/index.js';
import { words } from '../../games/felli/words.js';
import type { Language } from '../../games/words.js';
import { ACCENT, type Illustrated } from '../message.js';
import { withBoard } from './look.js';

const EXAMPLE = ['b2-c3', 'd4xb2'].map(playedMove).reduce(afterMove, startGame({ variant: 'simple', first: 'white' }));

/** Felli in one screen. */
export function lesson(t: Language): Illustrated {
  return withBoard({ game: EXAMPLE }, t, 'image', {
    title: t(words.title),
    color: ACCENT.playing,
    description: t(words.lesson.howToPlay, { turns: QUIET_LIMIT }),
    fields: [{ name: t(words.lesson.commandsTitle), value: t(words.lesson.commands) }],
  });
}
