import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { MOST_DRAWING, MOST_WAITING, PictureQueue } from '../../../src/bot/picture-queue.js';
import { channel } from '../../../src/playground/index.js';
import { felliLook } from '../../../src/render/felli/look.js';
import { recordLog } from '../../support/log.js';
import { startParlor } from '../../support/parlor.js';

test('past the bound on waiting pictures a board goes as text, and the others still get theirs', async () => {
  const { alice, logged } = await startParlor();
  const start = (number: number) => alice.in(channel(`rush-${number}`)).command('felli hotseat');
  const { message: board } = await start(-1);
  let release: (picture: unknown) => void;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  const drawing = vi.spyOn(felliLook, 'picture').mockReturnValue(held);

  const rush = [];
  while (rush.length <= MOST_DRAWING + MOST_WAITING) {
    rush.push(start(rush.length));
    if (rush.length % 20 > 0) continue;
    expect((await alice.command('help')).text).toContain('Parlor');
    // Each command is deferred 1.8 s later, and a busy machine cannot defer them all at once.
    await sleep(400);
  }
  const first = await Promise.any(rush);
  const late = await alice.in(board.channel).press(board, /^\w\d[-x]\w\d$/);
  expect(drawing).toHaveBeenCalledTimes(MOST_DRAWING);
  release({ name: 'felli.png', data: Buffer.from(board.attachments[0].bytes), alt: 'A board' });

  for (const { message } of [first, late]) {
    expect(message.attachments).toEqual([]);
    expect(message.embeds[0].description).toContain('```');
  }
  const boards = (await Promise.all(rush)).map(({ message }) => message);
  expect(boards.filter(({ attachments }) => attachments.length === 1)).toHaveLength(MOST_DRAWING + MOST_WAITING);
  expect(logged.entries().filter(({ msg }) => msg.includes('Too many pictures'))).toHaveLength(1);
  expect((await alice.in(board.channel).press(board, /^\w\d[-x]\w\d$/)).message.attachments).toHaveLength(1);
});

test('the event loop turns between pictures, even if none of them waits for anything', async () => {
  const queue = new PictureQueue(recordLog().log);
  let drawn = 0;
  const all = Array.from({ length: 30 }, () => queue.draw(async () => void drawn++));
  for (let before = 0; drawn < all.length; before = drawn) {
    await nextTurn();
    expect(drawn - before).toBeLessThanOrEqual(MOST_DRAWING);
  }
});
