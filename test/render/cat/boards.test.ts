import sharp from 'sharp';
import { describe, expect, it } from 'vitest';
import { seeds } from '../../../bench/cat/players.js';
import { createCourse, leap, nextTurn, playMarks, safeMark } from '../../../src/games/cat/index.js';
import { storyView } from '../../../src/games/cat/view.js';
import { ENGLISH } from '../../../src/games/words.js';
import { storyPicture } from '../../../src/render/cat/picture.js';
import { replayPicture } from '../../../src/render/cat/replay.js';
import { describeLeap, describeStory } from '../../../src/render/cat/sentences.js';
import { textBoard } from '../../../src/render/cat/text-board.js';
import { markFromWords } from './reader.js';

/** The story after each jump of a faultless game. */
function storiesOf(seed, goal) {
  const stories = [playMarks(createCourse(seed, 'channel'), [])];
  while (stories.at(-1).run.progress.score < goal) {
    const { turn, leaps } = stories.at(-1);
    const made = leap(turn, safeMark(turn));
    const next = nextTurn(made.after);
    stories.push({ leaps: [...leaps, made], turn: next, run: next.run });
  }
  return stories;
}

function crashed({ turn, leaps }, offset) {
  const made = leap(turn, turn.marks[safeMark(turn).number - 1 + offset]);
  return { leaps: [...leaps, made], turn, run: made.after };
}

const altOf = (story) => describeStory(storyView(story), ENGLISH);
const textOf = (story) => textBoard(storyView(story), ENGLISH);
const lastLeapOf = (story) => describeLeap(storyView(story).last, ENGLISH);

const stories = seeds(60).flatMap((seed) => storiesOf(seed, 130));
const onSecondMark = stories.find(({ leaps, turn }) => leaps.length > 3 && safeMark(turn).number === 2);

describe('in words', () => {
  it.each([
    ['the alt text', altOf],
    ['the text style', textOf],
  ])('%s is enough to find the safe mark', (_name, write) => {
    const misread = stories.filter((story) => markFromWords(write(story)) !== safeMark(story.turn).number);
    expect(misread.map(write)).toEqual([]);
  });

  it('fits a phone and Discord, and draws every mark', () => {
    for (const story of [...stories, ...storiesOf(1, 1500)]) {
      const drawing = textOf(story).split('```')[1].trim().split('\n');
      expect(Math.max(...drawing.map((row) => row.length))).toBeLessThanOrEqual(30);
      expect(drawing.at(-1).replaceAll('=', '')).toBe(`@${'12345'.slice(0, story.turn.marks.length)}`);
      expect(altOf(story).length).toBeLessThan(900);
    }
  });

  it('draws a crash as the jump that was made, with one X and every mark', () => {
    for (const story of stories) {
      const safe = safeMark(story.turn).number;
      for (const { number } of story.turn.marks.filter((mark) => mark.number !== safe)) {
        const rows = textOf(crashed(story, number - safe))
          .split('```')[1]
          .split('\n')
          .slice(3, -1);
        const [sky, ground] = [rows.slice(0, -1), rows.at(-1)];
        expect(sky.join('').replace(/[^X]/g, '')).toBe('X');
        expect(ground.replaceAll('=', '')).toBe(`@${'12345'.slice(0, story.turn.marks.length)}`);
        expect(sky.map((row) => row.slice(0, ground.indexOf(String(number)))).join('')).not.toContain('.');
      }
    }
  });

  it('says which way a jump missed, and which mark was right', () => {
    expect(lastLeapOf(crashed(onSecondMark, -1))).toMatch(/^Mark 1 was too early.*Mark 2 was the one/);
    expect(lastLeapOf(crashed(onSecondMark, 1))).toMatch(/^Mark 3 was too late.*Mark 2 was the one/);
  });
});

describe('in pictures', () => {
  it('draws a run at any speed', async () => {
    for (const story of storiesOf(2, 1500).filter((_, index) => index % 150 === 0)) {
      const { data } = await storyPicture(storyView(story), ENGLISH);
      expect(await sharp(data).metadata()).toMatchObject({ format: 'png', width: 720, height: 480 });
    }
  });

  it('replays the last three jumps after the still, in a loop', async () => {
    const { data } = await replayPicture(crashed(onSecondMark, 1), ENGLISH);
    const { pages, loop, format } = await sharp(data).metadata();
    expect({ format, loop, pages }).toEqual({ format: 'gif', loop: 0, pages: 43 });
  });

  it('gives a still when many runs end at once, and replays again afterwards', async () => {
    const story = crashed(
      stories.find(({ leaps, turn }) => !leaps.length && safeMark(turn).number === 2),
      1,
    );
    const pictures = await Promise.all(seeds(4).map(() => replayPicture(story, ENGLISH)));
    expect(pictures.map(({ name }) => name)).toEqual(['replay.gif', 'replay.gif', 'cat.png', 'cat.png']);
    expect((await replayPicture(story, ENGLISH)).name).toBe('replay.gif');
  });
});
