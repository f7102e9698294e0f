import { createHash } from 'node:crypto';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { cellsOf, viewOf } from '../../../src/games/psynthesis/index.js';
import { createLanguage, ENGLISH } from '../../../src/games/words.js';
import { lessonPicture } from '../../../src/render/psynthesis/lesson.js';
import { pasteForest } from '../../../src/render/psynthesis/meadow.js';
import { boardPicture } from '../../../src/render/psynthesis/picture.js';
import { altText } from '../../../src/render/psynthesis/sentences.js';
import { textBoard } from '../../../src/render/psynthesis/text-board.js';
import { position, SIZES } from '../../games/psynthesis/support.js';

const pieces = { a1: 'r2', c3: 'b1', e5: 'r0' };
const game = position(2, pieces, { energy: 7, points: 19 }, { used: ['e5'], phase: 'grow' });

function fullBoard(size) {
  const codes = cellsOf(size).map((cell, index) => [cell, `${'rb'[index % 2]}${(index >> 1) % (size + 1)}`]);
  return viewOf(position(size, Object.fromEntries(codes), { energy: 999 }));
}

test('the text board tells the whole state', () => {
  expect(textBoard(viewOf(game), ENGLISH)).toMatchInlineSnapshot(`
    "\`\`\`
    Size          0  1  2
    Red  active   1  3  0
         passive  3  3  2
         price    1  2  3
    Blue active   1  3  0
         passive  3  3  2
         price    1  2  3
    \`\`\`
    **Sun** lower left ↗ shades c3
    **Next sun** left → shades no tree
    **Red** 19 points, 7 energy (next sun +2)
    size 2: a1; seeds: e5
    **Blue** 0 points, 0 energy (next sun +1)
    size 1: c3
    **Used** e5
    **Harvest**, centre first: 20 20 18
    \`\`\`
         e3  e4 (0)*
       d2  d3  d4~ d5
     c1  c2 [1]~ c4  c5
       b1  b2~ b3  b4
        (2)  a2  a3
    \`\`\`
    -# \`(2)\` Red, \`[2]\` Blue, size 0 is a seed · \`~\` shadow · \`*\` used"
  `);
});

test('the alt text tells the position', () => {
  expect(altText(viewOf(game), ENGLISH)).toMatchInlineSnapshot(
    `"PSynthesisPP, size 2. Round 1 of 6. Red to grow. Sun lower left, next left. Red has 19 points, 7 energy and size 2: a1; seeds: e5. Blue has 0 points, 0 energy and size 1: c3. Red's supply, from seeds up: active 1 3 0, passive 3 3 2, prices 1 2 3. Blue's supply, from seeds up: active 1 3 0, passive 3 3 2, prices 1 2 3. Harvest points from the centre out: 20 20 18. Used this turn: e5. Trees in shadow: c3."`,
  );
});

test.each(SIZES)('a full board of size %i fits a phone and the limit of alt text', (size) => {
  const blocks = textBoard(fullBoard(size), ENGLISH).split('```');
  const lines = [blocks[1], blocks[3]].flatMap((block) => block.split('\n'));
  expect(Math.max(...lines.map((line) => line.length))).toBeLessThanOrEqual(30);
  const alt = altText(fullBoard(size), ENGLISH);
  expect(alt.length).toBeLessThanOrEqual(1024);
  expect(alt.split(/[ ;.]/)).toEqual(expect.arrayContaining([...cellsOf(size)]));
});

test('every fact changes the picture, whatever was drawn before', async () => {
  const red = (change) => ({ ...game, players: { ...game.players, red: { ...game.players.red, ...change } } });
  const variants = [
    game,
    ...[{ energy: 8 }, { points: 20 }, { active: [0, 3, 0] }, { passive: [2, 3, 2] }].map(red),
    ...[
      { round: 1 },
      { revolutions: 2 },
      { turn: 'blue' },
      { phase: 'plant' },
      { used: [] },
      { harvests: [0, 0, 1] },
    ].map((change) => ({ ...game, ...change })),
    ...['red', 'blue', 'ended'].map((result) => ({ ...game, result })),
    ...[
      { owner: 'blue', size: 2 },
      { owner: 'red', size: 1 },
    ].map((a1) => ({ ...game, pieces: { ...game.pieces, a1 } })),
  ];
  // Of the pixels, as a file's palette also holds the colours of earlier pictures.
  async function digest(each) {
    const { data } = await boardPicture(viewOf(each), ENGLISH);
    const pixels = await sharp(data).raw().toBuffer();
    return createHash('sha1').update(pixels).digest('hex');
  }
  const digests = await Promise.all(variants.map(digest));
  expect(new Set(digests).size).toBe(variants.length);
  expect(await digest(game)).toBe(digests[0]);
});

test("a tree's own shadow does not dim the name of its cell", () => {
  const layers = [];
  const grid = { size: 2, pitch: 100, centre: { x: 0, y: 0 } };
  pasteForest(({ key }) => layers.push(key.split(/[ ,]/)[0]), grid, viewOf(position(2, { e5: 'r1' })), {}, ENGLISH);
  expect(layers.slice(0, 3)).toEqual(['soil', 'cast', 'e5']);
});

test('a picture that was drawn in one language is not reused for another', async () => {
  const other = createLanguage('de', ({ key, english }) =>
    /picture.price|lesson.growing/.test(key) ? 'Preis' : english,
  );
  for (const draw of [lessonPicture, (t) => boardPicture(viewOf(game), t)]) {
    const english = await draw(ENGLISH);
    expect((await draw(other)).data.equals(english.data)).toBe(false);
  }
});
