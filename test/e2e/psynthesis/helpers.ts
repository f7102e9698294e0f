import { gameOf } from '../../../src/games/psynthesis/index.js';
import { tableOf } from '../../support/games.js';

/** The stored game of the channel's only table, or `undefined` once it is over. */
export async function storedGame({ services }, { channel }) {
  const table = await tableOf({ services }, 'psynthesis', { channel });
  return table && gameOf(table.state);
}

export const run = (actor, name: string, values = {}) => actor.command(`psynthesis ${name}`, values);
export const move = (actor, text: string) => run(actor, 'move', { move: text });

/** Alice as Red against Bob, accepted. Gives the board. */
export async function startChallenge({ alice, bob }, options = {}) {
  const { message } = await run(alice, 'challenge', { opponent: bob.player, color: 'red', ...options });
  return (await bob.press(message, 'Accept')).message;
}

/** A hot-seat game of size 3 at Red's turn in round 1, with 2 energy and trees on a1 and a4. Gives the board. */
export async function startPrepared(actor, options = {}) {
  await run(actor, 'hotseat', { style: 'text', ...options });
  for (const cell of ['a1', 'g4', 'a4']) await run(actor, 'prepare', { cell });
  return (await run(actor, 'prepare', { cell: 'e7' })).message;
}

/** The newest board in the channel, once the computer has moved. */
export async function settledBoard(parlor, actor) {
  await parlor.idle();
  return actor.messages().findLast(({ embeds }) => embeds[0]?.title === 'PSynthesisPP');
}

export async function exported(actor) {
  const { message } = await run(actor, 'export');
  return JSON.parse(Buffer.from(message.attachments[0].bytes).toString());
}
