import fc from 'fast-check';
import sharp from 'sharp';
import { expect, it } from 'vitest';
import { Gif } from '../../src/render/indexed/gif.js';

const [WIDTH, HEIGHT] = [7, 5];
const color = fc.constantFrom([0, 0, 0, 255], [255, 0, 0, 255], [0, 255, 0, 255], [255, 255, 255, 255]);
const changes = fc.array(fc.tuple(fc.nat(WIDTH * HEIGHT - 1), color), { maxLength: 3 });

it('plays back the frames that it was given, whichever pixels changed', async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(changes, { minLength: 2, maxLength: 6 }), async (steps) => {
      const gif = new Gif(WIDTH, HEIGHT);
      const surface = Buffer.alloc(4 * WIDTH * HEIGHT, Buffer.from([0, 0, 255, 255]));
      const frames = steps.map((step) => {
        for (const [pixel, rgba] of step) surface.set(rgba, 4 * pixel);
        gif.add(surface, 60);
        return Buffer.from(surface);
      });
      const decoded = sharp(await gif.encode(), { animated: true });
      expect((await decoded.metadata()).delay).toEqual(steps.map(() => 60));
      expect(await decoded.ensureAlpha().raw().toBuffer()).toEqual(Buffer.concat(frames));
    }),
    { numRuns: 40 },
  );
});
