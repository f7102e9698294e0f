// Two-player tables in every state, each in a channel of its own.
import { CHANNELS, channel, menusOf } from '../../../src/playground/index.js';
import { startPrepared } from '../../e2e/psynthesis/helpers.js';
import { losing } from './internals.js';
import { press } from './recorder.js';

const DUELS = [
  { game: 'felli', move: 'move', givingUp: 'felli resign', options: { color: 'white', first: 'me', style: 'text' } },
  {
    game: 'psynthesis',
    move: 'choose',
    givingUp: 'psynthesis surrender',
    options: { color: 'red', size: 2, revolutions: 1, style: 'text' },
  },
];

/** Alice starts each game, and has the first move. A pair has few rated games a day, so `guest` can stand in for Bob. */
function sceneOf(
  parlor,
  recorder,
  { game, options, guest = 'admin' },
  name: string,
  place = channel(`${game} ${name}`),
) {
  const [alice, bob, carol, moderator] = ['alice', guest, 'carol', 'moderator'].map((who) => parlor[who].in(place));
  const start = async (mode, more = {}) => (await alice.command(`${game} ${mode}`, { ...options, ...more })).message;
  const offer = (more = {}) => start('challenge', { opponent: bob.player, ...more });
  const duel = async (more = {}) => (await press(bob, await offer(more), 'accept')).updated;
  const keep = (what, ...rest) => recorder.keep(`${game} ${name}: ${what}`, ...rest);
  return { alice, bob, carol, moderator, start, offer, duel, keep };
}

const SCENES = {
  async offer({ offer, keep, bob, carol }) {
    const board = await offer();
    keep('its guest', board, bob, ['accept', 'decline']);
    keep('a bystander', board, carol, ['accept']);
  },

  async 'open offer'({ start, keep, alice, carol }) {
    const board = await start('challenge');
    keep('anyone', board, carol, ['accept']);
    keep('its host', board, alice, ['withdraw']);
  },

  async challenge({ offer, keep, alice, bob, carol }, { game, move }) {
    const offered = await offer();
    const first = (await press(bob, offered, 'accept')).updated;
    const board = (await press(alice, first, move)).updated;
    keep('on turn', board, bob, [move], { playsOn: true });
    keep('waiting', board, alice, [move, 'resign', 'propose', 'claim']);
    keep('a bystander', board, carol, [move]);
    keep('outdated', first, alice, [move]);
    keep('outdated', offered, carol, ['accept']);
    const question = (await press(bob, board, 'resign')).message;
    keep('a question', question, bob, ['resign-yes', 'play-on'], { next: { command: `${game} export` } });
  },

  async 'out of time'({ duel, keep, bob }) {
    keep('waiting', await duel({ clock: '5m' }), bob, ['claim']);
  },

  async proposal({ duel, keep, alice, bob }) {
    const { updated } = await press(alice, await duel(), 'propose');
    keep('asked', updated, bob, ['agree', 'disagree']);
    keep('asking', updated, alice, ['take-back']);
  },

  async 'hot seat'({ start, keep, alice }, { move }) {
    const board = await start('hotseat', { player1: 'Fern', player2: 'Moss' });
    keep('its board', board, alice, [move, 'hint', 'propose']);
    keep('a question', (await press(alice, board, 'propose')).message, alice, ['propose-yes']);
  },

  async switch({ start, keep, alice }) {
    await start('hotseat');
    keep('a question', await start('solo'), alice, ['switch']);
  },

  async closed({ duel, keep, alice, moderator }, { move }) {
    keep('outdated', await duel(), alice, [move]);
    const { message } = await moderator.command('tables');
    await moderator.select(message, menusOf(message)[1].options[0].label);
  },
};

export async function leaveDuels(parlor, recorder) {
  for (const duel of DUELS) {
    const scene = (name, place = undefined) => sceneOf(parlor, recorder, duel, name, place);
    for (const [name, play] of Object.entries(SCENES)) await play(scene(name), duel);

    const solo = scene('solo', CHANNELS.dm);
    const onTurn = await solo.start('solo');
    solo.keep('on turn', onTurn, solo.alice, [duel.move]);
    solo.keep('a question', (await press(solo.alice, onTurn, 'hint')).message, solo.alice, ['hint-yes']);

    const cut = scene('computer on turn');
    const board = await cut.start('solo');
    const thinking = await losing(parlor, 'the reply', () => press(cut.alice, board, duel.move));
    cut.keep('its board', thinking, cut.alice, ['continue']);

    // In a server that still allows names, which travel in the Rematch button.
    const { start, keep, alice } = scene('finished hot seat', CHANNELS.secondServer);
    const running = await start('hotseat', { player1: 'Fern: 100%', player2: 'Moss' });
    keep('its board', (await alice.command(duel.givingUp)).message, alice, ['rematch', 'export']);
    keep('outdated', running, alice, [duel.move]);
  }
  await leaveATurnInProgress(parlor, recorder);
  await leavePromotion(parlor, recorder);
}

async function leavePromotion(parlor, recorder) {
  const [felli] = DUELS;
  const { start, keep, alice } = sceneOf(parlor, recorder, felli, 'with promotion');
  keep('its board', await start('hotseat', { variant: 'promotion' }), alice, [felli.move], { playsOn: true });
}

async function leaveATurnInProgress(parlor, recorder) {
  const alice = parlor.alice.in(channel('turn in progress'));
  const { updated } = await alice.select(await startPrepared(alice, { revolutions: 1 }), 'activate.0');
  const [{ custom_id: id, options }] = menusOf(updated);
  recorder.keep('a turn in progress', updated, alice, ['undo', 'done']);
  recorder.keep('a turn in progress', updated, alice, ['choose'], { id, value: options[0].value });
  const hint = await press(alice, updated, 'hint');
  await parlor.idle();
  recorder.keep('a hint', hint.privateReplies[0], alice, ['follow']);
}

/** Call it last: the next load of these rooms would count their games. Gives the number of rooms. */
export async function leaveUncounted(parlor, recorder) {
  const writes = ['the count', 'the tidying'];
  for (const duel of DUELS) {
    for (const write of writes) {
      const {
        duel: begin,
        keep,
        alice,
        bob,
      } = sceneOf(parlor, recorder, { ...duel, guest: 'carol' }, `crash before ${write}`);
      let board = await begin();
      for (const actor of [alice, bob, alice, bob]) board = (await press(actor, board, duel.move)).updated;
      const last = await losing(parlor, write, () => bob.command(duel.givingUp));
      keep('its board', last, bob, ['export'], { next: { command: 'leaderboard', options: { game: duel.game } } });
    }
  }
  return DUELS.length * writes.length;
}
