import { SECOND } from '../../../src/games/time.js';
import { buttonsOf } from '../../../src/playground/index.js';
import { pass } from '../jobs/helpers.js';
import { secretsOf } from './helpers.js';

export const BREAK = 15 * SECOND;

/** Starts a contest of one word a round, and gives its board. */
export async function startContest(actor, options = {}) {
  return (await actor.command('hangman start', { rounds: 3, words: 1, ...options })).message;
}

const pressAction = (parlor, actor, board, action: string) => {
  const buttons = buttonsOf(parlor.discord.latest(board));
  return actor.press(board, buttons.find(({ custom_id }) => custom_id.startsWith(`hangman:${action}:`)).custom_id);
};

/** Tries a whole word through the form, which leaves the board where it is. */
export async function answer(parlor, actor, board, text: string) {
  return actor.submit((await pressAction(parlor, actor, board, 'solve')).form, text);
}

/** Solves a round of one word, and gives that word. */
export async function solveRound(parlor, actor, board): Promise<string> {
  const [secret] = await secretsOf(parlor, actor);
  await answer(parlor, actor, board, secret);
  return secret;
}

/** The same, and waits for the next round. */
export async function playRound(parlor, actor, board): Promise<string> {
  const secret = await solveRound(parlor, actor, board);
  await pass(parlor, BREAK);
  return secret;
}
