// Draws the pictures of docs/psynthesis.md, from a seeded game.

import { chooseTurn, finishTurn, type Match, newMatch } from '../../src/games/psynthesis/index.js';
import { seededRandom } from '../../src/games/random.js';
import { isRefusal } from '../../src/games/refusal.js';
import { ENGLISH } from '../../src/games/words.js';
import { lessonPicture } from '../../src/render/psynthesis/lesson.js';
import { psynthesisLook } from '../../src/render/psynthesis/look.js';
import { savePicture } from './save.js';

const ROUNDS_PLAYED = 10;
const random = seededRandom(3);

function playOn(match: Match): Match {
  if (match.start.round === ROUNDS_PLAYED) return match;
  const next = finishTurn(match, chooseTurn(match.start, 'medium', random));
  if (isRefusal(next)) throw new Error(next.message);
  return playOn(next);
}

const state = playOn(newMatch({ size: 3, revolutions: 3 }));
await savePicture(
  'psynthesis',
  await psynthesisLook.picture?.({ state, outcome: undefined, computer: undefined, focus: undefined, t: ENGLISH }),
);
await savePicture('psynthesis-lesson', await lessonPicture(ENGLISH));
