import { buttonsOf } from '../../../src/playground/index.js';
import { tableOf } from '../../support/games.js';

/** Starts a game on typed words, and gives its board. */
export async function startCustom(actor, words: string[], options = {}) {
  const { form } = await actor.command('hangman start', { custom: true, ...options });
  return (await actor.submit(form, words.join('\n'))).message;
}

export const fileOf = (content) => ({ name: 'words.csv', bytes: Buffer.from(content) });

/** Uploads a word list and saves it as it was read. */
export async function addList(actor, name: string, content, options = {}) {
  const { message } = await actor.command('words add', { name, file: fileOf(content), ...options });
  return actor.press(message, buttonsOf(message).find(({ custom_id }) => custom_id.startsWith('words:save')).custom_id);
}

export const guess = (actor, letter: string, word?: number) =>
  actor.command('hangman guess', word === undefined ? { letter } : { letter, word });

export const solve = (actor, answer: string, word?: number) =>
  actor.command('hangman solve', word === undefined ? { answer } : { answer, word });

const wordFields = (message) => message.embeds[0].fields.filter(({ name }) => name.includes('Word '));

/** The lines of each word's monospace block. */
export const blocksOf = (message): string[][] => wordFields(message).map(({ value }) => value.split('\n').slice(1, -1));

/** Each word as the text board shows it, if it fits on one line. */
export const wordsOf = (message): string[] => blocksOf(message).map(([line]) => line.slice(7));

export const livesOf = (message): number[] => wordFields(message).map(({ name }) => Number(/(\d+) li/.exec(name)[1]));

/** The secrets of the game that is running where the actor is. */
export async function secretsOf({ services }, actor): Promise<string[]> {
  const table = await tableOf({ services }, 'hangman', actor);
  return table.game.words.map(({ text }) => text);
}

/** Solves every word, and gives the last outcome. */
export async function win(parlor, actor) {
  const outcomes = [];
  for (const [index, secret] of (await secretsOf(parlor, actor)).entries()) {
    outcomes.push(await solve(actor, secret, index + 1));
  }
  return outcomes.at(-1);
}
