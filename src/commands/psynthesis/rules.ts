import { ACCENT, embedMessage, type Illustrated } from '../../render/message.js';
import { lessonPicture } from '../../render/psynthesis/lesson.js';

const HOW_TO_PLAY = [
  '**Grow trees and harvest them for points.** Each round the sun moves on, and gives every lit tree its size in ⚡. A shadow is as long as its tree is tall.',
  'Spend ⚡ in this order, or save it:',
  '1. **Activate** (buy) the pieces you need.',
  '2. **Plant** a seed, as far from a tree as that is tall.',
  '3. **Grow** a piece with an active one of the next size, or **harvest** a full-grown tree. The centre scores most.',
  '-# Each cell acts once a turn. The board offers only legal actions, and says what to do next.',
];

export const RULES: Illustrated = {
  draw: lessonPicture,
  message: (picture) =>
    embedMessage({ title: 'PSynthesisPP', color: ACCENT.playing, description: HOW_TO_PLAY.join('\n') }, picture),
};
