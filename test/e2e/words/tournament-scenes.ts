import { MINUTE } from '../../../src/games/time.js';
import { BREAK } from '../../../src/games/tournament/rounds.js';
import { buttonsOf, channel, player } from '../../../src/playground/index.js';

const said = async (acting) => (await acting).message;

async function tournament({ admin, alice, bob, parlor, use, wait }, size: number, options) {
  const players = Array.from({ length: size }, (_, at) => parlor.discord.actor(player(`Игрок ${at}`), admin.channel));
  const entries = await said(admin.command('tournament create', { game: 'felli', ...options }));
  await admin.command('tournament create', { game: 'felli' });
  for (const name of ['start', 'leave', 'join', 'join', 'leave']) await admin.command(`tournament ${name}`);
  await bob.command('tournament start');
  for (const each of players) await use(each, entries, 'join');
  await players[0].raw.press(entries, buttonsOf(entries)[0].custom_id.replace('join', 'mine'));
  await alice.command('tables');
  await admin.command('tournament start');
  await wait(0);
  const board = () => admin.messages().findLast((it) => !it.private && it.embeds[0]?.title?.startsWith('🏆'));
  async function askAll() {
    for (const each of [alice, ...players.slice(0, 7)]) await use(each, board(), 'mine');
  }
  /** Everyone on turn does this in their thread. */
  async function inThreads(...commands: string[]) {
    const threads = [...new Set(board().embeds[0].description.match(/\d+(?=\))/g))];
    for (const id of threads)
      for (const each of players)
        for (const name of commands) await each.in(parlor.discord.channels.find(id)).command(`felli ${name}`);
    await wait(0);
  }
  return { players, board, askAll, inThreads };
}

export const TOURNAMENT_SCENES = {
  async 'no tournament'({ admin, alice, parlor }) {
    await alice.command('tournament board');
    await alice.command('tournament create', { game: 'felli' });
    for (const options of [{ game: '?' }, { game: 'felli', size: 2 }])
      await admin.raw.command('tournament create', options);
    for (const appPermissions of [[], ['viewChannel']])
      await admin.in(channel('тихий', { appPermissions })).command('tournament create', { game: 'felli' });
    await admin
      .in(channel('чужой', { server: { id: '5', name: '', hasBot: false } }))
      .command('tournament create', { game: 'felli' });
    await parlor.idle();
  },

  async knockout(stage) {
    const { use, wait, admin } = stage;
    const { players, board, askAll, inThreads } = await tournament(stage, 3, { format: 'knockout' });
    await askAll();
    for (const _game of ['first', 'replay']) await inThreads('claim', 'draw');
    await askAll();
    await players[2].command('tournament leave');
    await wait(BREAK);
    await wait(5 * MINUTE);
    await wait(0);
    await use(admin, board(), 'export');
    await admin.command('tournament board', { style: 'text' });
  },

  async swiss(stage) {
    const { use, wait, admin, alice } = stage;
    const { players, board, askAll, inThreads } = await tournament(stage, 5, {});
    await alice.command('tournament join');
    for (const action of ['keep', 'leave-yes'])
      await use(players[1], await said(use(players[1], board(), 'leave')), action);
    await wait(0);
    await askAll();
    await wait(5 * MINUTE);
    await wait(0);
    await askAll();
    await wait(BREAK);
    await inThreads('draw');
    await use(players[0], await said(players[0].command('forget')), 'erase');
    await admin.command('tournament board', { style: 'text' });
    await use(admin, await said(admin.command('tournament cancel')), 'cancel-yes');
  },
};
