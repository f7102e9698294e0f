// A tournament that takes entries, one in its first round, and one that is over.
import { BREAK } from '../../../src/games/tournament/rounds.js';
import { CHANNELS, channel } from '../../../src/playground/index.js';
import { BLOCKADE, typeMove } from '../../e2e/felli/helpers.js';
import { wait } from '../../e2e/kit/helpers.js';
import { press } from './recorder.js';

/** The threads of one stand-in do not exist in the next. */
const appPermissions = CHANNELS.general.appPermissions.filter((name) => name !== 'createPublicThreads');

async function open(parlor, name: string) {
  const [admin, ...players] = [parlor.admin, parlor.alice, parlor.bob, parlor.carol].map((actor) =>
    actor.in(channel(name, { appPermissions })),
  );
  const { message } = await admin.command('tournament create', {
    game: 'felli',
    format: 'knockout',
    clock: '1d',
    style: 'text',
  });
  for (const each of players) await press(each, message, 'join');
  const board = () => admin.messages().findLast((it) => !it.private && it.embeds[0]?.title?.startsWith('🏆'));
  async function start() {
    await press(admin, message, 'start');
    await wait(parlor, 0);
  }
  return { admin, players, board, start };
}

export async function leaveTournaments(parlor, recorder) {
  const over = await open(parlor, 'finished tournament');
  await over.start();
  for (const _round of [1, 2]) {
    for (const move of BLOCKADE) for (const each of over.players) await typeMove(each, move);
    await wait(parlor, 0);
    await wait(parlor, BREAK);
  }
  recorder.keep('a finished tournament', over.board(), over.admin, ['export']);
  const id = over.board().components[0].components[0].custom_id.replace('export', 'standings');
  recorder.keepId('a large tournament', over.admin, id, false);

  const entries = await open(parlor, 'open tournament');
  recorder.keep('entries', entries.board(), entries.admin, ['join', 'start', 'cancel']);
  recorder.keep('entries', entries.board(), entries.players[0], ['leave']);

  const { admin, players, board, start } = await open(parlor, 'running tournament');
  await start();
  recorder.keep('a round', board(), players[0], ['mine']);
  recorder.keep('a question', (await players[0].command('tournament leave')).message, players[0], [
    'leave-yes',
    'keep',
  ]);
  recorder.keep('a question', (await admin.command('tournament cancel')).message, admin, ['cancel-yes']);
}
