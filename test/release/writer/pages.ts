import { CHANNELS } from '../../../src/playground/index.js';
import { startDuel } from '../../e2e/felli/helpers.js';
import { addressFor } from '../../support/pages.js';

/** A duel with its Open board button, and a player's link to it. Gives that link's path. */
export async function leavePages(parlor, recorder): Promise<string> {
  const [carol, moderator] = [parlor.carol, parlor.moderator].map((actor) => actor.in(CHANNELS.thread));
  recorder.keep('a duel with a page', await startDuel(carol, moderator, { style: 'text' }), carol, ['open']);
  const address = await addressFor(carol);
  return address.slice(new URL(address).origin.length);
}
