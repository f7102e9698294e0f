import { labelsOf } from '../../../src/playground/index.js';
import { lineOf } from '../../../src/tables/standings/standings.js';
import { LEDGERS, placeFor, roomsOf } from '../../support/games.js';

export { pressMoves } from '../kit/helpers.js';

/** White starts, and is left with no move. */
export const BLOCKADE = ['b2-c3', 'd4xb2', 'd2-c3', 'e5-d4', 'c3-d2', 'd4-c3'];
export const AS_WHITE = { color: 'white', first: 'me' };

/** A challenge that `black` has accepted from `white`, who starts. Gives its board. */
export async function startDuel(white, black, options = {}) {
  const { message } = await white.command('felli challenge', { opponent: black.player, ...AS_WHITE, ...options });
  return (await black.press(message, 'Accept')).updated;
}

export async function startSolo(actor, options = {}) {
  return (await actor.command('felli solo', { ...AS_WHITE, ...options })).message;
}

export function typeMove(actor, move: string) {
  const [from, ...landings] = move.split(/[-x]/);
  return actor.command('felli move', { from, to: landings.join(' ') });
}

export const movesOn = (message): string[] => labelsOf(message).filter((label) => /^[a-e]\d[-x]/.test(label));

export const tablesOf = ({ services }, actor) => roomsOf({ services }, 'felli').at(placeFor(actor)).running();

export const standingOf = ({ services }, actor, ledger = 'felli') =>
  lineOf(services, LEDGERS[ledger], placeFor(actor).scope, actor.player.id);

export async function recordOf(actor) {
  return JSON.parse(Buffer.from((await actor.command('felli export')).message.attachments[0].bytes).toString());
}
