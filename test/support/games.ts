// The built-in games, and ways to look at or plant what they store.

import { loadGames } from '../../src/commands/load-games.js';
import { modesOf } from '../../src/commands/services.js';
import { placeOf, privatePlace } from '../../src/tables/place.js';
import { documentsOf } from '../../src/tables/standings/documents.js';

export const GAMES = await loadGames();
export const CHECKERS = GAMES.flatMap(({ records }) => records ?? []);

/** By name, each with the kinds of its sheet and its shelf. */
export const LEDGERS = Object.fromEntries(
  GAMES.flatMap(({ rankings }) => rankings).map(({ ledger }) => [ledger.name, { ...ledger, ...documentsOf(ledger) }]),
);

export const placeFor = ({ channel }) => placeOf(channel.server?.id ?? null, channel.id);

export const roomsOf = ({ services }, mode: string) =>
  services.tables.of(modesOf(services).find(({ name }) => name === mode));

/** The first running table of a mode where the actor is or, in a private mode, the actor's own. */
export async function tableOf(parlor, mode: string, actor) {
  const rooms = roomsOf(parlor, mode);
  const place = rooms.mode.private ? privatePlace(placeFor(actor).scope, actor.player.id) : placeFor(actor);
  return (await rooms.at(place).peek()).tables[0];
}
