import { expect, it } from 'vitest';
import { safeMark } from '../../../src/games/cat/index.js';
import { linkView, runView, storyOf } from '../../../src/games/cat/view.js';
import { ENGLISH } from '../../../src/games/words.js';
import { runBoard } from '../../../src/render/cat/board.js';

const seed = 3_141_592_653;
const shared = { id: 'table', revision: 5, names: { 1: 'Alice' }, player: '1', bestBefore: 4 };
const choices = [];
const safe = () => safeMark(storyOf({ seed, choices }).turn).number;
while (choices.length < 4) choices.push(safe());

const running = { ...shared, style: 'image', seed, choices, ending: null };
const crashed = { ...running, choices: [...choices, safe() === 1 ? 2 : 1], ending: 'crashed' };

async function shown(view) {
  const board = runBoard(view, ENGLISH);
  const { name, alt, data } = await board.draw();
  return { name, alt, data: data.toString('base64'), text: board.message(undefined) };
}

it('holds the seed only once the run is over', () => {
  expect(JSON.stringify(runView(running))).not.toMatch(new RegExp(`seed|course|${seed}`));
  expect(runView(crashed).recording).toEqual({ seed, choices: crashed.choices });
});

it.each([
  ['running', running],
  ['crashed', crashed],
])('gives the same board of a %s table after a trip through JSON', async (_name, table) => {
  const view = runView(table);
  const copy = JSON.parse(JSON.stringify(view));
  expect(copy).toStrictEqual(view);
  expect(await shown(copy)).toEqual(await shown(view));
});

it("leaves out a link's hash and tickets", () => {
  const visible = { ...shared, expiresAt: 1000, best: 7 };
  expect(linkView({ ...visible, hash: 'of the token', tickets: [{ hash: 'of a ticket' }] })).toStrictEqual(visible);
});
