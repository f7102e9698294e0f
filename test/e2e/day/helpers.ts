import { textOf } from '../../../src/playground/index.js';
import { tableOf } from '../../support/games.js';
import { solve } from '../hangman/helpers.js';
import { pass } from '../jobs/helpers.js';

export const stamp = (time: string): string => `<t:${Date.parse(time) / 1000}:R>`;

export const passTo = (parlor, time: string) => pass(parlor, Date.parse(time) - parlor.clock.now());

export const setZone = ({ admin }, timezone: string) => admin.command('settings', { timezone });

/** Gives the text of the finished puzzle, or of the answer if there was none to play. */
export async function solveDaily(parlor, actor): Promise<string> {
  let outcome = await actor.command('hangman daily');
  const table = await tableOf(parlor, 'hangman-daily', actor);
  for (const [index, { text }] of table?.game.words.entries() ?? []) outcome = await solve(actor, text, index + 1);
  return outcome.text;
}

export const morningsIn = ({ discord }) =>
  discord.messages.all().filter((message) => textOf(message).startsWith('### Puzzles for'));

/** The date in each morning post, oldest first. */
export const datesIn = (parlor): string[] => morningsIn(parlor).map((post) => /for \w+ (.*)/.exec(textOf(post))[1]);

export const leaderboard = async (actor, game: string, period = 'all'): Promise<string> =>
  (await actor.command('leaderboard', { game, period })).text;

export const rankedIn = (text: string): string[] =>
  [...text.matchAll(/^(?:🥇|🥈|🥉|\d+\\\.) <@(\d+)>/gmu)].map(([, id]) => id);
