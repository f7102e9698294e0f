import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { MOST_DRAWING, MOST_WAITING, PictureQueue } from '../../../src/bot/picture-queue.js';
import { channel } from '../../../src/playground/index.js';
import { felliPicture } from '../../../src/render/felli/picture.js';
import { recordLog } from '../../support/log.js';
import { startParlor } from '../../support/parlor.js';

vi.mock('../../../src/render/felli/picture.js', { spy: true });

test('past the bound on waiting pictures a board goes as text, and the others still get theirs', async () => {
  const { alice, logged } = await startParlor();
  const start = (number: number) => alice.in(channel(`rush-${number}`)).command('felli hotseat');
  const { message: board } = await start(-1);
  let release: (picture: unknown) => void;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  vi.mocked(felliPicture).mockClear().mockReturnValue(held);

  const rush = [];
  while (rush.length <= MOST_DRAWING + MOST_WAITING) {
    rush.push(start(rush.length));
    // Text is answered meanwhile. Waiting for it also paces the rush for a busy machine.
    if (rush.length % 20 === 0) expect((await alice.command('help')).text).toContain('Parlor');
  }
  const first = await Promise.any(rush);
  const late = await alice.in(board.channel).press(board, /^\w\d[-x]\w\d$/);
  expect(felliPicture).toHaveBeenCalledTimes(MOST_DRAWING);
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
  const easel = new PictureQueue(recordLog().log);
  let drawn = 0;
  const all = Array.from({ length: 30 }, () => easel.draw(async () => void drawn++));
  for (let before = 0; drawn < all.length; before = drawn) {
    await nextTurn();
    expect(drawn - before).toBeLessThanOrEqual(MOST_DRAWING);
  }
});
