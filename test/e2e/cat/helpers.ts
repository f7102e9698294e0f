import { expect } from 'vitest';
import { bestTakeOff, land } from '../../../bench/cat/players.js';
import { createCourse, replay, runUntil, startRun, TICK_RATE } from '../../../src/games/cat/index.js';
import { buttonsOf, textOf } from '../../../src/playground/index.js';
import { markFromWords } from '../../render/cat/reader.js';

/** The safe mark, worked out from what the board shows. */
export const safeOn = (board) => markFromWords(board.attachments[0]?.alt ?? textOf(board));
export const unsafeOn = (board) => (safeOn(board) === 1 ? 2 : 1);
export const scoreOn = (board) => Number(textOf(board).match(/(\d+) points?/)[1]);

/** Presses the safe mark until the score is reached, and returns the board as it then is. */
export async function runTo(actor, board, score) {
  let shown = board;
  while (scoreOn(shown) < score) shown = (await actor.press(shown, `Jump ${safeOn(shown)}`)).updated;
  return shown;
}

export const crash = async (actor, board) => (await actor.press(board, `Jump ${unsafeOn(board)}`)).updated;

/** A ledger's stored lines, in every scope. */
export async function ranked(parlor, ledger) {
  const sheets = [...(await parlor.stored())].filter(([key]) => key.startsWith(`standings-${ledger}:`));
  return sheets.flatMap(([, text]) => JSON.parse(text).data.lines);
}

export { startParlorWithPages as startLiveParlor } from '../../support/pages.js';

/** Asks for a link, and speaks to the server as its page would. */
export async function openLink(actor) {
  const { message } = await actor.command('cat live');
  const address = buttonsOf(message)[0].url;
  return { message, address, token: new URL(address).hash.slice(1), post: poster(address) };
}

export function poster(address) {
  return async (name, body = {}) => {
    const response = await fetch(new URL(name, address), {
      method: 'POST',
      headers: { authorization: `Bearer ${new URL(address).hash.slice(1)}` },
      body: typeof body === 'string' ? body : JSON.stringify(body),
    });
    return { status: response.status, ...(await response.json()) };
  };
}

/** A run that takes off in the middle of each safe stretch until it has `goal` points, and then crashes. */
export function planRun(seed, goal) {
  const course = createCourse(seed, 'live');
  const jumps = [];
  for (let run = startRun(course); run.progress.score < goal; ) {
    const takeOff = bestTakeOff(run);
    jumps.push(takeOff.tick);
    run = land(takeOff);
  }
  const end = runUntil(replay(course, jumps, (jumps.at(-1) ?? 0) + 1), Infinity);
  return { jumps, ticks: end.tick, score: end.progress.score };
}

export const durationOf = (ticks) => Math.ceil((1000 * ticks) / TICK_RATE);

/** Takes a seed and lets the time of a run pass. Returns the claim to send, and its true score. */
export async function playLive({ clock }, { post }, goal) {
  const { ticket, seed } = await post('runs');
  const { score, ...run } = planRun(seed, goal);
  await clock.advance(durationOf(run.ticks));
  return { claim: { ticket, ...run }, score };
}

export const liveScores = (actor) =>
  actor
    .messages()
    .map(textOf)
    .filter((text) => text.includes(' ran to '));

export const ranTo = (score) => [expect.stringContaining(`**Alice** ran to **${score} point`)];
