import { expect, test } from 'vitest';
import { player, textOf } from '../../../src/playground/index.js';
import { startParlor } from '../../support/parlor.js';
import { pagesOf, pressMoves, startSolo, toyDuel } from './helpers.js';

test("every page of another player's /stats has their name", async () => {
  const games = Array.from({ length: 9 }, (_, index) => toyDuel({ name: `toy${index}` }));
  const { discord, bob } = await startParlor({ services: { games } });
  const dave = discord.actor(player('Dave: the brave'));
  for (const { name } of games) await pressMoves([dave], await startSolo(dave, name), ['win']);
  const pages = await pagesOf(bob, 'stats', { player: dave.player, style: 'text' });
  expect(pages.map(textOf)).toEqual(Array(2).fill(expect.stringContaining('**Dave\\: the brave**')));
});
