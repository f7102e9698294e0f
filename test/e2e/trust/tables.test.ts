import { expect, test } from 'vitest';
import { menusOf } from '../../../src/playground/index.js';
import { startParlor } from '../../support/parlor.js';
import { startCustom } from '../hangman/helpers.js';

test.for(['bob', 'moderator'])('an old menu of %s does not show the words of a game that has ended', async (name) => {
  const parlor = await startParlor();
  const { alice, [name]: viewer } = parlor;
  await startCustom(alice, ['stoat']);
  const { message } = await viewer.command('tables');
  await alice.command('hangman stop');
  const [{ custom_id: id, options }] = menusOf(message);
  const shown = await viewer.raw.select(message, id, [options[0].value]);
  expect(shown.posted).toEqual([]);
  expect(shown.privateText).not.toMatch(/stoat/i);
});
