import sharp from 'sharp';
import { expect, test } from 'vitest';
import { POINTS, pieceAt, playedMove } from '../../../src/games/felli/index.js';
import { ENGLISH } from '../../../src/games/words.js';
import { CROWN, PIECE_COLOURS, spotOf } from '../../../src/render/felli/design.js';
import { felliPicture } from '../../../src/render/felli/picture.js';
import { altText, textBoard } from '../../../src/render/felli/text.js';
import { gameOf, KING_GAME } from '../../games/felli/games.js';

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

const KINGS = { variant: 'promotion', white: 'a5 b4 c4 e1', black: 'c3 c5 b2', kings: 'a5 b4 c4 c3 c5' };

test('a star marks each king in the text board, which keeps its columns', () => {
  expect(
    textBoard({ game: gameOf({ ...KINGS, moves: 'c4xc2' }) }, ENGLISH)
      .split('\n')
      .slice(1, -2),
  ).toEqual([
    '5  W* ---- B* ---- .',
    '     \\     |     /',
    '4      W* (.)- .',
    '         \\ | /',
    '3          x',
    '         / | \\',
    '2      B -[W*] .',
    '     /     |     \\',
    '1  . ----- . ----- W',
  ]);
});

test('the alt text names the kings, and tells a promotion only as it happens', () => {
  const after = (turns) =>
    altText({ game: gameOf({ variant: 'promotion', moves: KING_GAME.split(' ').slice(0, turns).join(' ') }) }, ENGLISH);
  expect(after(5)).toContain(
    "White has a king on e5. White played c3xe5, taking d4. White's piece on e5 became a king.",
  );
  expect(after(9)).toContain('White has a king on b2. White played e5-b2. Black to move.');
  expect(altText({ game: gameOf(KINGS) }, ENGLISH)).toContain(
    'White has kings on a5, b4 and c4. Black has kings on c3 and c5.',
  );
  expect(altText({ game: gameOf({ ...KINGS, moves: 'e1-d2 c5-e5 a5-c5 e5-d4 c5-a5' }) }, ENGLISH)).not.toContain(
    'became',
  );
});

test('the picture crowns the kings, and no other piece', async () => {
  const { data, info } = await sharp((await felliPicture({ game: gameOf(KINGS) }, ENGLISH)).data)
    .raw()
    .toBuffer({ resolveWithObject: true });
  const crowned = POINTS.filter((point) => {
    const { x, y } = spotOf(point);
    const at = ((y - 20) * info.width + x) * info.channels;
    return CROWN.face === `#${data.toString('hex', at, at + 3)}`;
  });
  expect(crowned.sort()).toEqual(KINGS.kings.split(' ').sort());
});
