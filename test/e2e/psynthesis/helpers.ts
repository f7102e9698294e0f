import { expect } from 'vitest';
import { gameOf } from '../../../src/games/psynthesis/index.js';
import { buttonsOf, labelsOf } from '../../../src/playground/index.js';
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

export const isOver = (board) => labelsOf(board).includes('Rematch');

/** The blue button or, among the starting cells, the first. */
export const suggestedOn = (board) => buttonsOf(board).find(({ style }) => style === 1) ?? buttonsOf(board)[0];

/** Plays the channel's game as a newcomer would. Gives each board at which a button was pressed, and the last. */
export async function followCoach(parlor, actor, look = async (_board) => {}) {
  const decisions = [];
  let board = await settledBoard(parlor, actor);
  for (; !isOver(board); board = await settledBoard(parlor, actor)) {
    decisions.push(board);
    await look(board);
    const { privateText, calls } = await actor.press(board, suggestedOn(board).custom_id);
    expect([privateText, calls.length > 1]).toEqual(['', false]);
  }
  return { decisions, last: board };
}
