import { CAT_STATES, LEVEL_POINTS, TRAITS } from '../../games/cat/index.js';
import { storyOf, storyView } from '../../games/cat/view.js';
import { words } from '../../games/cat/words.js';
import type { Language } from '../../games/words.js';
import { ACCENT, embedMessage, type Illustrated } from '../message.js';
import { storyPicture } from './picture.js';

const EXAMPLE = { seed: 2, choices: [] };

/** How to play, in one screen. */
export function lesson(t: Language): Illustrated {
  const states = CAT_STATES.map((state) => {
    const { height, points } = TRAITS[state];
    return t(words.lesson.state, { state, height, points });
  });
  const embed = {
    title: t(words.title),
    color: ACCENT.playing,
    description: t(words.lesson.howToPlay, { states: states.join('\n'), points: LEVEL_POINTS }),
    fields: [
      { name: t(words.lesson.channelTitle), value: t(words.lesson.channel) },
      { name: t(words.lesson.liveTitle), value: t(words.lesson.live) },
    ],
  };
  return {
    draw: () => storyPicture(storyView(storyOf(EXAMPLE)), t),
    message: (picture) => embedMessage(embed, picture),
  };
}
