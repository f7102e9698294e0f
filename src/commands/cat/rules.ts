import { CAT_STATES, createCourse, LEVEL_POINTS, playMarks, TRAITS } from '../../games/cat/index.js';
import { TITLE } from '../../render/cat/board.js';
import { storyPicture } from '../../render/cat/picture.js';
import { points, STATE_NAMES } from '../../render/cat/words.js';
import { ACCENT, embedMessage, type Illustrated } from '../../render/message.js';

const EXAMPLE_SEED = 2;

const HOW_TO_PLAY = [
  'The cat runs by itself, and touching an obstacle ends the run.',
  ...CAT_STATES.map((state) => {
    const traits = TRAITS[state];
    return `- **${STATE_NAMES[state]}** jumps ${traits.height} high, for ${points(traits.points)} an obstacle.`;
  }),
  `Every ${LEVEL_POINTS} points bring 20% more speed, and the state is drawn again.`,
];

const IN_THE_CHANNEL = [
  '`/cat start` begins. The arch shows a jump from where the cat stands.',
  'Slide it in your mind to each numbered mark: from exactly one, the whole obstacle fits under it.',
  'Press that mark, or type `/cat jump`. There is no clock, but the marks close in.',
  '`/cat reset` starts again, `/cat quit` stops, and `/cat board` brings your run back.',
];

const LIVE = '`/cat live` gives you a link to play in real time: Space jumps, R resets, Escape quits. It ranks apart.';

const embed = {
  title: TITLE,
  color: ACCENT.playing,
  description: HOW_TO_PLAY.join('\n'),
  fields: [
    { name: 'In the channel', value: IN_THE_CHANNEL.join('\n') },
    { name: 'Live', value: LIVE },
  ],
};

export const RULES: Illustrated = {
  draw: () => storyPicture(playMarks(createCourse(EXAMPLE_SEED, 'channel'), [])),
  message: (picture) => embedMessage(embed, picture),
};
