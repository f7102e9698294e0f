import { CAT, FELLI, HANGMAN, HANGMAN_PICTURE, mixedSeats, PSYNTHESIS, PSYNTHESIS_SOLO } from './players.js';
import { report } from './report.js';
import { startParlor, using } from './rig.js';

/** Half the moves have a picture. The cat's include the replay that ends each run. */
const MIX = [
  [HANGMAN, 50],
  [HANGMAN_PICTURE, 5],
  [FELLI, 26],
  [PSYNTHESIS, 16],
  [PSYNTHESIS_SOLO, 2],
  [CAT, 1],
] as const;
const STEPS = 1000;
const MARKS = 10;

export function memory(): Promise<void> {
  return using([startParlor()], async ({ discord, usage }) => {
    const all = mixedSeats(discord, MIX);
    const marks: number[] = [];
    let late = 0;
    for (let step = 1; step <= STEPS; step++) {
      const moves = await Promise.all(all.map((seat) => seat.playOn()));
      late += moves.filter(({ press }) => press === 'late').length;
      if (step % (STEPS / MARKS) === 0) marks.push(Math.round((await usage()).rssMb));
    }
    report(`Resident MB at each tenth of ${STEPS * all.length} moves`, marks.join(' '), 'level');
    report('Peak resident MB', `${Math.round((await usage()).peakMb)}; ${late} late moves`, 'under 300');
  });
}
