import sharp from 'sharp';
import { expect, test } from 'vitest';
import { collagePng } from '../../src/render/collage.js';

const paint =
  (color, ...box) =>
  (pen) => {
    pen.fillStyle = color;
    pen.fillRect(...box);
  };
const backdrop = { key: 'test', width: 4, height: 2, scale: 1, draw: paint('#0000ff', 0, 0, 4, 2) };
const square = (color) => ({ key: color, reach: { x: 1, y: 1 }, draw: paint(color, -1, -1, 2, 2) });

async function pixelsOf(compose) {
  const data = await sharp(await collagePng(backdrop, compose))
    .removeAlpha()
    .raw()
    .toBuffer();
  return data.toString('hex').match(/.{6}/g);
}

test('a sprite over the edge is cut off, and leaves no trace in the next picture', async () => {
  const [red, blue] = ['ff0000', '0000ff'];
  expect(await pixelsOf((paste) => paste(square('#ff0000'), { x: 4, y: 0 }))).toEqual([
    blue,
    blue,
    blue,
    red,
    blue,
    blue,
    blue,
    blue,
  ]);
  expect(new Set(await pixelsOf(() => {}))).toEqual(new Set([blue]));
});

test('a translucent sprite is blended', async () => {
  expect((await pixelsOf((paste) => paste(square('#ffff0080'), { x: 1, y: 1 })))[0]).toBe('7f7f7f');
});

test('pictures that are encoded at the same time do not share pixels', async () => {
  const colors = ['ff0000', '00ff00', 'ffffff', '000000', 'ffff00', '00ffff'];
  const pictures = await Promise.all(
    colors.map((color) => pixelsOf((paste) => paste(square(`#${color}`), { x: 1, y: 1 }))),
  );
  expect(pictures.map(([corner]) => corner)).toEqual(colors);
});
