// All that the writer knows of the bot's insides.

import { expect } from 'vitest';
import { reminderControls } from '../../../src/commands/general/reminder-button.js';
import { createCommands } from '../../../src/commands/index.js';
import { LEDGERS, tableOf } from '../../support/games.js';

/** Each as its controls' ids begin: `felli:resign`. */
export async function actionsOf({ services }): Promise<string[]> {
  return [...createCommands(services.games, true), reminderControls].flatMap(({ name, actions = {} }) =>
    Object.keys(actions).map((it) => `${name}:${it}`),
  );
}

/** Real shelves take hundreds of players, so this one gets a copy of another's line on each. */
export async function shelve({ services: { documents } }, player, server) {
  const scope = `g${server.id}`;
  for (const { sheet, shelf, blank } of Object.values(LEDGERS)) {
    const line = (await documents.read(sheet, scope))?.lines[0] ?? blank(player.id);
    await documents.locked(shelf, scope, ({ save }) => save({ lines: [{ ...line, id: player.id }] }));
  }
}

export async function dailySecretsOf({ services }, { id, channel }): Promise<string[]> {
  const { game } = await tableOf({ services }, 'hangman-daily', { player: { id }, channel });
  return game.words.map(({ text }) => text);
}

/** Which write of a move does each job. */
const WRITES = { 'the reply': 3, 'the count': 2, 'the tidying': 4 };

/** Makes a move, and loses its writes from this one on. */
export async function losing(parlor, write: keyof typeof WRITES, move) {
  const mend = await parlor.faults.loseWrites(WRITES[write]);
  const outcome = await move();
  await parlor.idle();
  mend();
  return parlor.discord.latest(outcome.message);
}

export async function expectUncounted(parlor, rooms: number) {
  const texts = [...(await parlor.stored()).values()];
  expect(texts.filter((text) => text.includes('"uncounted":[{'))).toHaveLength(rooms);
}
