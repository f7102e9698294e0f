// Draws the pictures of the cat runner from a seeded game.

import { writeFileSync } from 'node:fs';
import { CAT_STATES, createCourse, playMarks, type Story, safeMark } from '../../src/games/cat/index.js';
import { storyView } from '../../src/games/cat/view.js';
import { ENGLISH } from '../../src/games/words.js';
import { drawPng } from '../../src/render/canvas.js';
import { storyPicture } from '../../src/render/cat/picture.js';
import { replayPicture } from '../../src/render/cat/replay.js';
import { drawBackdrop } from '../../src/render/cat/scene/backdrop.js';
import { drawCatAt } from '../../src/render/cat/scene/stage.js';
import { savePicture } from './save.js';

const course = createCourse(3, 'channel');
const choices: number[] = [];
const story = (...more: number[]): Story => playMarks(course, [...choices, ...more]);
const safe = (): number => safeMark(story().turn)?.number ?? 1;
while (story().run.progress.score < 24) choices.push(safe());

const size = { width: 720, height: 240, ground: 200 };
const states = await drawPng(size.width, size.height, (pen) => {
  drawBackdrop(pen, { ...size, unit: 8, scroll: 0, hour: 0 });
  const camera = { left: 0, ground: size.ground, scale: 22, scaleX: 22 };
  for (const [index, state] of CAT_STATES.entries()) {
    drawCatAt(pen, camera, { x: 8 + 10.5 * index, y: 0 }, { state, action: 'run', beat: 0.15 + 0.3 * index });
  }
});

await savePicture('cat-states', { data: states });
await savePicture('cat-turn', await storyPicture(storyView(story()), ENGLISH));
const replay = await replayPicture(story(safe() === 1 ? 2 : safe() - 1), ENGLISH);
writeFileSync('docs/pictures/cat-replay.gif', replay.data);
