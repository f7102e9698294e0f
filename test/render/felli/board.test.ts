import sharp from 'sharp';
import { expect, test } from 'vitest';
import { POINTS, pieceAt, playedMove } from '../../../src/games/felli/index.js';
import { ENGLISH } from '../../../src/games/words.js';
import { PIECE_COLOURS, spotOf } from '../../../src/render/felli/design.js';
import { felliPicture } from '../../../src/render/felli/picture.js';
import { altText, textBoard } from '../../../src/render/felli/text.js';
import { gameOf } from '../../games/felli/games.js';

const game = gameOf({ moves: 'b2-c3 d4xb2' });

test('the text board marks the last move and the piece that it took', () => {
  expect(textBoard({ game }, ENGLISH).split('\n')).toEqual([
    '```',
    '5  B ----- B ----- B',
    '     \\     |     /',
    '4      B - B -(.)',
    '         \\ | /',
    '3          x',
    '         / | \\',
    '2     [B]- W - W',
    '     /     |     \\',
    '1  W ----- W ----- W',
    '   a   b   c   d   e',
    '```',
  ]);
});

test('the alt text gives the position, the last move and the turn or the result', () => {
  expect(altText({ game }, ENGLISH)).toBe(
    'Felli board. White: a1, c1, c2, d2, e1. Black: a5, b2, b4, c4, c5, e5. Black played d4xb2, taking c3. White to move.',
  );
  expect(altText({ game, outcome: { winner: 'black', reason: 'resign' } }, ENGLISH)).toMatch(/ Black wins\.$/);
  expect(altText({ game, outcome: { winner: null, reason: 'agreed' } }, ENGLISH)).toMatch(/ Draw\.$/);
});

test('the picture has each piece on its point', async () => {
  const { data, info } = await sharp((await felliPicture({ game }, ENGLISH)).data)
    .raw()
    .toBuffer({ resolveWithObject: true });
  const shown = POINTS.map((point) => {
    const { x, y } = spotOf(point);
    const at = ((y + 20) * info.width + x) * info.channels;
    return ['white', 'black'].find((side) => PIECE_COLOURS[side].face === `#${data.toString('hex', at, at + 3)}`);
  });
  expect(shown).toEqual(POINTS.map((point) => pieceAt(game.position, point)));
});

test('the last move, a suggestion and each result change the picture', async () => {
  const scenes = [
    { game },
    { game: { ...game, moves: [] } },
    { game, suggested: playedMove('a1xc3') },
    ...['white', 'black', null].map((winner) => ({ game, outcome: { winner, reason: 'resign' } })),
  ];
  const pictures = await Promise.all(scenes.map((scene) => felliPicture(scene, ENGLISH)));
  expect(new Set(pictures.map(({ data }) => data.toString('base64'))).size).toBe(scenes.length);
});
