// Boards go as PNGs with a palette, joined from strips that earlier pictures may have made.
import { inflateSync } from 'node:zlib';
import fc from 'fast-check';
import sharp from 'sharp';
import { describe, expect, test, vi } from 'vitest';
import { historyOf } from '../../src/games/felli/index.js';
import { chooseTurn, finishTurn, newMatch } from '../../src/games/psynthesis/index.js';
import { seededRandom } from '../../src/games/random.js';
import { ENGLISH } from '../../src/games/words.js';
import { drawPng, FLAT } from '../../src/render/canvas.js';
import * as collage from '../../src/render/collage.js';
import { felliPicture } from '../../src/render/felli/picture.js';
import { ColorTable } from '../../src/render/indexed/color-table.js';
import { joinStrips, stripOf } from '../../src/render/indexed/png.js';
import { psynthesisLook } from '../../src/render/psynthesis/look.js';

const { collagePng } = collage;
const pixelsOf = (png) => sharp(png).removeAlpha().raw().toBuffer();

/** A picture's size, and how far its pixels are from those of the same picture in full colour. */
async function measure(draw) {
  const { data } = await draw();
  vi.spyOn(collage, 'collagePng').mockImplementationOnce((backdrop, compose) =>
    collagePng({ ...backdrop, isFlat: false }, compose),
  );
  const full = (await draw()).data;
  expect(full.length).toBeGreaterThan(2 * data.length);
  const [shown, exact] = [await pixelsOf(data), await pixelsOf(full)];
  let [worst, sum] = [0, 0];
  for (let at = 0; at < exact.length; at++) {
    const error = Math.abs(shown[at] - exact[at]);
    worst = Math.max(worst, error);
    sum += error;
  }
  return { bytes: data.length, worst, mean: sum / exact.length };
}

test("each picture of a game of Felli is under 25 kB, and only its edges' colours are rounded", async () => {
  const moves = 'b2-c3 d4xb2 a1xc3 e5-d4 c3xe5 c4-c3 c1-a1 c3-c4 e5-b2'.split(' ');
  for (const game of historyOf({ settings: { variant: 'promotion', first: 'white' }, moves })) {
    const { bytes, worst, mean } = await measure(() => felliPicture({ game }, ENGLISH));
    expect(bytes).toBeLessThan(25_000);
    expect(worst).toBeLessThan(32);
    expect(mean).toBeLessThan(1);
  }
});

test.each([3, 5])('the colours of a whole game of PSynthesisPP fit one palette, at size %i', async (size) => {
  const random = seededRandom(size);
  let state = newMatch({ size, revolutions: 2 });
  for (let turn = 0; state.start.result === null; turn++) {
    state = finishTurn(state, chooseTurn(state.start, 'easy', random));
    const draw = () => psynthesisLook.picture({ state, t: ENGLISH });
    if (turn % 7 > 0) await draw();
    else {
      const { worst, mean } = await measure(draw);
      expect(worst).toBeLessThan(32);
      expect(mean).toBeLessThan(1.5);
    }
  }
});

test('strips join into one zlib stream, with the right checksum', () => {
  const row = fc.array(fc.integer(), { minLength: 1, maxLength: 600, size: 'max' });
  fc.assert(
    fc.property(fc.array(row, { minLength: 1 }), (rows) => {
      const colors = new ColorTable();
      const bitmaps = rows.map((pixels) => ({ width: pixels.length, height: 1, pixels: Int32Array.from(pixels) }));
      const png = joinStrips(
        1,
        1,
        colors,
        bitmaps.map((bitmap) => stripOf(bitmap, colors)),
      );
      const stream = [];
      for (let at = 8; at < png.length; at += 12 + png.readUInt32BE(at)) {
        const data = png.subarray(at + 8, at + 8 + png.readUInt32BE(at));
        if (png.toString('latin1', at + 4, at + 8) === 'IDAT') stream.push(data);
      }
      const expected = Buffer.concat(bitmaps.map((bitmap) => colors.entriesOf(bitmap, 1)));
      expect(inflateSync(Buffer.concat(stream)).equals(expected)).toBe(true);
    }),
    { numRuns: 30 },
  );
});

test('a table that is full gives the nearest colour that it has', () => {
  const colors = Array.from(
    { length: 512 },
    (_, n) => 0xff000000 | ((n & 7) << 5) | ((n & 56) << 10) | ((n & 448) << 15),
  );
  const table = new ColorTable();
  const entries = table.entriesOf({ width: 512, height: 1, pixels: Int32Array.from(colors) });
  const shown = (n) => [...table.bytes.subarray(3 * entries[n], 3 * entries[n] + 3)];
  expect(table.bytes.length).toBeLessThanOrEqual(3 * 256);
  expect([shown(9), shown(448)]).toEqual([
    [32, 32, 0],
    [0, 0, 96],
  ]);
});

test('a picture starts blank, whatever the one before did with its pen, and may draw another meanwhile', async () => {
  await drawPng(8, 8, (pen) => {
    pen.fillRect(0, 0, 8, 8);
    pen.rect(0, 0, 1, 1);
    pen.clip();
    pen.translate(5, 5);
    Object.assign(pen, { globalAlpha: 0.5, fillStyle: '#00ff00' }).save();
  });
  const png = await drawPng(8, 8, (pen) => {
    pen.restore();
    pen.fillStyle = '#ff0000';
    pen.fillRect(0, 0, 8, 4);
    void drawPng(3, 3, (other) => other.fillRect(0, 0, 3, 3), FLAT);
  });
  expect((await sharp(png).raw().toBuffer()).toString('hex')).toBe('ff0000ff'.repeat(32) + '00000000'.repeat(32));
});

describe.each([{}, FLAT])('with the colouring %j', (coloring) => {
  const red = (pen) => Object.assign(pen, { fillStyle: '#ff0000' }).fillRect(0, 0, 99, 99);

  test.each([
    [1, 1],
    [3, 33],
    [10.5, 7.9],
  ])('a picture of %d by %d has its whole pixels', async (width, height) => {
    const pixels = await pixelsOf(await drawPng(width, height, red, coloring));
    expect(pixels.toString('hex')).toBe('ff0000'.repeat(Math.floor(width) * Math.floor(height)));
  });

  test('an empty picture, or one that throws, is refused and harms no other', async () => {
    await expect(drawPng(0, 5, red, coloring)).rejects.toThrow();
    await expect(drawPng(5, 0, red, coloring)).rejects.toThrow();
    await expect(drawPng(5, 5, () => JSON.parse(''), coloring)).rejects.toThrow(SyntaxError);
    expect((await pixelsOf(await drawPng(1, 1, red, coloring))).toString('hex')).toBe('ff0000');
  });
});
