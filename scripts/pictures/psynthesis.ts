// Draws the pictures of docs/players/psynthesis.md, from a seeded game.

import { search } from '../../src/games/psynthesis/computer/search.js';
import { chooseTurn, finishTurn, type Match, newMatch } from '../../src/games/psynthesis/index.js';
import { historyOf } from '../../src/games/psynthesis/review/history.js';
import { reviewOf } from '../../src/games/psynthesis/review/review.js';
import { seededRandom } from '../../src/games/random.js';
import { isRefusal } from '../../src/games/refusal.js';
import { ENGLISH } from '../../src/games/words.js';
import { lessonPicture } from '../../src/render/psynthesis/lesson.js';
import { psynthesisLook } from '../../src/render/psynthesis/look.js';
import { chartPicture } from '../../src/render/psynthesis/review/chart.js';
import { savePicture } from './save.js';

const ROUNDS_PLAYED = 10;
const random = seededRandom(3);

function playOn(match: Match, rounds: number): Match {
  if (match.start.round === rounds) return match;
  const next = finishTurn(match, chooseTurn(match.start, 'medium', random));
  if (isRefusal(next)) throw new Error(next.message);
  return playOn(next, rounds);
}

const state = playOn(newMatch({ size: 3, revolutions: 3 }), ROUNDS_PLAYED);
await savePicture(
  'psynthesis',
  await psynthesisLook.picture?.({ state, outcome: undefined, computer: undefined, focus: undefined, t: ENGLISH }),
);
await savePicture('psynthesis-lesson', await lessonPicture(ENGLISH));

const review = await reviewOf(historyOf(playOn(state, 18)), ['red'], async (game, work) => search(game, work, 0));
if (isRefusal(review)) throw new Error(review.message);
await savePicture('psynthesis-review', await chartPicture(review, ENGLISH));
