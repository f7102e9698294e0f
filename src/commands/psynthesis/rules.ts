import { ACCENT, embedMessage, type Illustrated } from '../../render/message.js';
import { lessonPicture } from '../../render/psynthesis/lesson.js';

const HOW_TO_PLAY = [
  '**Grow trees and harvest them. Most points after the last round win.** Each round the sun moves on, and gives every lit tree its size in ⚡. A shadow is as long as its tree is tall.',
  'Spend ⚡ in this order, or save it:',
  '1. **Activate** (buy) pieces from your passive supply. Planting and growing each use one up.',
  '2. **Plant** a seed, exactly as far from your tree as that is tall.',
  '3. **Grow** a piece, swapping in an active one of the next size, or **harvest** a full-grown tree. The centre scores most.',
  '-# Each cell acts once a turn. The board offers only legal actions, and suggests one.',
];

export const RULES: Illustrated = {
  draw: lessonPicture,
  message: (picture) =>
    embedMessage({ title: 'PSynthesisPP', color: ACCENT.playing, description: HOW_TO_PLAY.join('\n') }, picture),
};
