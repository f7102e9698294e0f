import { ACCENT, embedMessage, type Illustrated } from '../../render/message.js';
import { lessonPicture } from '../../render/psynthesis/lesson.js';

const HOW_TO_PLAY = [
  '**Grow trees and harvest them. Most points wins**, then most energy, then Blue.',
  'Start with a few trees on the outer ring. Each round the sun moves on, and every lit tree earns its size in energy ⚡. A shadow is as long as its tree is tall.',
  '',
  'On your turn, do any of these, **in this order**:',
  '1. **Activate**: buy pieces from your passive supply. Only active pieces can be used.',
  '2. **Plant** a seed (1⚡), exactly as far from a tree as that tree is tall.',
  '3. **Grow** a piece, swapping it for an active one of the next size. A full-grown tree is **harvested** instead, for more points near the centre.',
  '',
  'Each cell acts once a turn, and unspent energy keeps. The buttons offer only what is legal.',
  '-# `/psynthesis solo size:2 revolutions:2 level:easy` is a quick first game. To type a whole turn: `/psynthesis move 1+0; a1-b2; c3`.',
];

export const RULES: Illustrated = {
  draw: lessonPicture,
  message: (picture) =>
    embedMessage({ title: 'PSynthesisPP', color: ACCENT.playing, description: HOW_TO_PLAY.join('\n') }, picture),
};
