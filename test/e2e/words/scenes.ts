// Every command and game, played by the ids of controls, as their labels are not in English.
import { ButtonStyle } from 'discord.js';
import { DAY, HOUR, MINUTE } from '../../../src/clock.js';
import { solutionFor } from '../../../src/commands/felli/solution.js';
import { createCourse } from '../../../src/games/cat/course.js';
import { playMarks, safeMark } from '../../../src/games/cat/turn.js';
import { hintFor } from '../../../src/games/felli/analysis.js';
import { makeMove } from '../../../src/games/felli/notation.js';
import { OPTION } from '../../../src/playground/discord/option-types.js';
import { buttonsOf, channel, menusOf, PLAYERS, player, server } from '../../../src/playground/index.js';
import { KING_GAME } from '../../games/felli/games.js';
import { tableOf } from '../../support/games.js';
import { openLink, playLive } from '../cat/helpers.js';
import { AS_WHITE, BLOCKADE, typeMove } from '../felli/helpers.js';
import { addList, fileOf, guess, solve, startCustom } from '../hangman/helpers.js';
import { CONTEST_SCENES } from './contest-scenes.js';
import { DAY_SCENES } from './day-scenes.js';
import { REVIEW_SCENES } from './review-scenes.js';
import { TOURNAMENT_SCENES } from './tournament-scenes.js';

const STYLES = ['text', 'image'];

/** Nobody's name, and nothing that anybody types, is English. */
const CAST = {
  alice: player('Алиса'),
  bob: player('Борис'),
  carol: player('Карина'),
  admin: player('Админ', { permissions: PLAYERS.admin.permissions }),
};

/** What a scene has to hand: the cast, in a channel of its own. */
export function stage(parlor, name: string) {
  const place = channel(name);
  const actors = Object.entries(CAST).map(([role, who]) => [role, parlor.discord.actor(who, place)]);
  const latest = (message) => parlor.discord.latest(message);

  /** Uses the control with this action on the message as it is now. */
  function use(actor, message, action: string, choose = (items) => items[0]) {
    const controls = [...buttonsOf(latest(message)), ...menusOf(latest(message))].filter(
      ({ custom_id: id, disabled }) => id?.split(':')[1] === action && !disabled,
    );
    if (controls.length === 0) throw new Error(`Nothing does "${action}" in ${JSON.stringify(latest(message))}`);
    const { custom_id: id, options } = choose(controls);
    return options ? actor.select(message, choose(options).value, id) : actor.press(message, id);
  }

  /** Lets time pass, and the jobs run that fall due. */
  async function wait(duration: number) {
    for (const step of [duration, 0]) await parlor.clock.advance(step);
    await parlor.idle();
  }

  const has = (message, action: string) => JSON.stringify(latest(message).components).includes(`:${action}:`);
  return { ...Object.fromEntries(actors), parlor, latest, use, has, wait };
}

const last = (items) => items.at(-1);
const said = async (acting) => (await acting).message;

/** Uses each control of a message once, as it was posted. */
async function useAll(actor, message) {
  for (const { custom_id: id, options } of [...buttonsOf(message), ...menusOf(message)])
    if (id) await (options ? actor.raw.select(message, id, [options[0].value]) : actor.raw.press(message, id));
}

const duelScenes = (game: string, move: string, givingUp: string, stop: string, options: object) => {
  const run = (actor, name, more = {}) => actor.command(`${game} ${name}`, more);
  const start = (actor, mode, more = {}) => said(run(actor, mode, { ...options, style: 'text', ...more }));
  return {
    async [`${game} offers`]({ alice, bob, carol, use, wait }) {
      for (const name of ['board', 'export', 'claim']) await run(alice, name);
      for (const opponent of [alice.player, PLAYERS.otherBot]) await start(alice, 'challenge', { opponent });
      const offer = await start(alice, 'challenge', { opponent: bob.player, clock: '1h' });
      await run(alice, 'claim');
      await alice.command('tables');
      for (const actor of [alice, carol]) await use(actor, offer, 'accept');
      await use(carol, offer, 'decline');
      await use(bob, offer, 'decline');
      await useAll(bob, offer);
      await use(alice, await start(alice, 'challenge', { clock: '5m' }), 'withdraw');
      await start(alice, 'hotseat');
      for (const _ of ['replaced', 'expired']) await start(alice, 'challenge');
      await wait(2 * HOUR);
    },

    async [`${game} challenge`]({ alice, bob, carol, use, wait, latest }) {
      const board = await start(alice, 'challenge');
      await use(bob, board, 'accept');
      for (const actor of [bob, carol]) await useAll(actor, board);
      const first = latest(board);
      for (const actor of [carol, bob, alice]) await use(actor, board, move);
      await useAll(alice, { ...first, components: first.components.slice(0, 1) });
      for (const name of ['hint', 'claim', 'challenge', stop, stop]) await run(alice, name);
      await run(bob, 'claim');
      const shown = await said(run(alice, 'board'));
      for (const actor of [alice, bob]) await actor.command('games');
      await use(carol, await said(carol.command('tables')), 'show');
      await use(alice, shown, 'agree');
      await use(bob, shown, 'disagree');
      for (const duration of [3 * MINUTE, 23 * HOUR, 2 * HOUR]) await wait(duration);
      const end = await said(run(alice, 'claim'));
      await use(alice, end, 'export');
      await use(carol, end, 'rematch');
      const rematch = await said(use(alice, end, 'rematch'));
      await use(alice, end, 'rematch');
      await use(bob, rematch, 'accept');
      await use(alice, rematch, 'propose');
      await use(bob, rematch, 'agree');
    },

    async [`${game} alone`]({ alice, admin, use, parlor }) {
      await start(alice, 'hotseat', { player1: '\u200b\u200b' });
      const board = await start(alice, 'hotseat', { player1: 'Вера', style: 'image' });
      await use(alice, await said(use(alice, board, 'resign')), 'play-on');
      await use(alice, await said(use(alice, board, 'resign')), 'resign-yes');
      await use(alice, await said(use(alice, await start(alice, 'hotseat'), 'propose')), 'propose-yes');
      await start(alice, 'hotseat');
      await use(alice, await start(alice, 'solo', { level: 'easy' }), 'switch');
      await use(alice, await said(run(alice, 'board')), move);
      await parlor.idle();
      for (const name of ['claim', stop]) await run(alice, name);
      await start(alice, 'solo');
      await run(alice, givingUp);
      await start(alice, 'solo');
      const list = await said(admin.command('tables'));
      for (const _ of ['closed', 'already'])
        await admin.raw.select(list, menusOf(list)[1].custom_id, [menusOf(list)[1].options[0].value]);
    },
  };
};

export const SCENES = {
  ...CONTEST_SCENES,
  ...DAY_SCENES,
  ...REVIEW_SCENES,
  async 'nothing yet'({ alice, bob }) {
    for (const name of ['stats', 'leaderboard', 'tables', 'games', 'cat board', 'hangman board', 'felli review'])
      await alice.command(name);
    await alice.command('stats', { player: bob.player });
    await alice.raw.command('settings');
    await alice.raw.command('help', { game: '?' });
    await alice.raw.command('chess');
  },

  ...duelScenes('felli', 'move', 'resign', 'draw', AS_WHITE),
  ...duelScenes('psynthesis', 'choose', 'surrender', 'end', { color: 'red', size: 2, revolutions: 1 }),

  async 'felli to its end'({ alice, bob, use, latest }) {
    for (const [style, variant] of [
      ['text', 'forced'],
      ['image', 'simple'],
    ]) {
      await use(bob, await said(alice.command('felli challenge', { ...AS_WHITE, style, variant })), 'accept');
      for (const move of ['?-?', 'a2-b2', 'c3-b2', 'd4-c3', 'b2-c2', 'b2-b2', 'a1-c3', 'c1-c3', 'b2-c3-d4'])
        await typeMove(alice, move);
      for (const [index, move] of BLOCKADE.entries()) {
        const actor = [alice, bob][index % 2];
        await actor.autocomplete('felli move', { from: '' });
        await actor.autocomplete('felli move', { from: move.slice(0, 2), to: '' });
        if (index === 1 && variant === 'forced') await typeMove(actor, 'c4-b4');
        await typeMove(actor, move);
      }
      const review = await said(alice.command('felli review'));
      await useAll(alice, review);
      await useAll(alice, latest(review));
      await alice.command('felli resign');
    }
  },

  async 'felli drawn'({ alice }) {
    await alice.command('felli hotseat', { color: 'white' });
    await alice.command('felli hint');
    for (const move of ['a1-e5', 'b2-d4', 'c1-e5', 'b2-b4']) await typeMove(alice, move);
    const round = ['b2-c3', 'd4xb2', 'd2-c3', 'e5-d4'];
    const shuffle = ['c3-d2', 'd4-e5', 'd2-c3', 'e5-d4'];
    for (const move of [...round, ...shuffle, ...shuffle]) await typeMove(alice, move);
    await alice.command('felli review');
  },

  async 'felli with kings'({ alice, latest }) {
    const start = (style) => alice.command('felli hotseat', { variant: 'promotion', color: 'white', style });
    await start('image');
    for (const move of KING_GAME.split(' ')) {
      await alice.autocomplete('felli move', { from: '' });
      await alice.autocomplete('felli move', { from: move.slice(0, 2), to: '' });
      await typeMove(alice, 'e5-a1');
      await typeMove(alice, move);
    }
    await alice.command('felli resign');
    await start('text');
    await alice.command('felli hint');
    for (const move of BLOCKADE) await typeMove(alice, move);
    const review = await said(alice.command('felli review'));
    await useAll(alice, review);
    await useAll(alice, latest(review));
  },

  async "the server's language"({ admin }) {
    const own = admin.in(channel('язык', { server: server('Язык') }));
    for (const language of ['?', own.player.locale, 'none']) await own.command('settings', { language });
  },

  async 'daily felli'({ alice, bob, use, parlor, has, wait }) {
    const won = await said(alice.command('felli daily', { style: 'text' }));
    await typeMove(alice, '?-?');
    await alice.command('felli hint');
    await alice.command('games');
    for (let board = won; !has(board, 'daily-share'); ) {
      const { game } = await tableOf(parlor, 'felli-daily', alice);
      board = await said(typeMove(alice, makeMove(hintFor(game, solutionFor(game)).move)));
    }
    const lost = await said(bob.command('felli daily'));
    while (!has(lost, 'daily-share')) await use(bob, lost, 'daily-move');
    for (const actor of [alice, bob, bob]) await use(actor, await said(actor.command('felli daily')), 'daily-share');
    await wait(DAY);
    await useAll(bob, parlor.discord.latest(lost));
  },

  async 'psynthesis refusals'({ alice }) {
    const type = async (...moves) => {
      for (const move of moves) {
        await alice.autocomplete('psynthesis move', { move });
        await alice.command('psynthesis move', { move });
      }
    };
    await alice.command('psynthesis hotseat', { style: 'text' });
    await alice.autocomplete('psynthesis prepare', { cell: '' });
    for (const name of ['undo', 'done']) await alice.command(`psynthesis ${name}`);
    await alice.command('psynthesis grow', { cell: 'a1' });
    await type('?', 'z9', 'd4', 'a1 a2', 'a1', 'a1', 'g4', 'a4', 'e7');
    await alice.command('psynthesis prepare', { cell: 'a2' });
    await alice.autocomplete('psynthesis activate', { size: '' });
    await alice.autocomplete('psynthesis plant', { from: '' });
    await alice.autocomplete('psynthesis plant', { from: 'a1', to: '' });
    await alice.autocomplete('psynthesis grow', { cell: '' });
    await type(
      '?',
      '1+1+1+1+1',
      '9',
      '0+0+0+1',
      '1++1',
      '0;?',
      '0;a1-d4',
      '0;g4-f4',
      '0;;?',
      '0;;d4',
      '0;;a1',
      '1+0;;;;a1',
    );
    await type('1+0; a1-b2 a1-a2', '1+0; a1-b2 a4-b4', '1+0;surrender', '0; a1-b2', '1 '.repeat(450), '1+0; a1-b2');
    for (const name of ['activate', 'plant', 'grow'])
      await alice.raw.command(`psynthesis ${name}`, { size: 9, from: 'g4', to: '?', cell: 'z9' });
    await alice.command('psynthesis activate', { size: 0 });
    await alice.command('psynthesis plant', { from: 'g4', to: 'f4' });
    for (const cell of ['g4', 'e7']) await alice.command('psynthesis grow', { cell });
    await alice.command('psynthesis board', { style: 'image' });
    await type('surrender');
  },

  async 'psynthesis as the coach suggests'({ alice, use, has, latest, parlor }) {
    const type = (name, values = {}) => alice.command(`psynthesis ${name}`, values);
    async function follow(board, presses: number) {
      for (let press = 0; press < presses && !has(board, 'rematch'); press++) {
        const suggested = buttonsOf(latest(board)).find(({ style }) => style === ButtonStyle.Primary);
        await (suggested
          ? alice.press(board, suggested.custom_id)
          : use(alice, board, has(board, 'done') ? 'done' : 'choose'));
        if (press % 5 === 0) await alice.autocomplete('psynthesis move', { move: '' });
      }
    }
    await follow(await said(type('hotseat', { size: 2, revolutions: 2, style: 'text' })), 200);
    // Only a large forest has menus in two steps.
    const large = await said(type('hotseat', { size: 5, style: 'text' }));
    await follow(large, 90);
    await useAll(alice, latest(large));
    await type('surrender');
    await follow(await said(type('hotseat', { size: 1, revolutions: 1, style: 'image' })), 5);
    const hint = await type('hint');
    await parlor.idle();
    await useAll(alice, latest(hint.message));
    await follow(await said(type('board')), 50);
  },

  async hangman({ alice, bob, carol, admin, use, wait }) {
    const { form } = await alice.command('hangman start', { custom: true });
    for (const text of [' ', '1', 'ж'.repeat(60), [...'абвгдежзик'].join('\n')]) await alice.submit(form, text);
    for (const style of STYLES) {
      await wait(MINUTE);
      const board = await startCustom(alice, ['выдра', 'ёж'], { style });
      await use(bob, board, 'key', (keys) => keys[1]);
      await guess(carol, 'ы', 1);
      await use(admin, await said(admin.command('tables')), 'read');
      await wait(MINUTE);
      await use(bob, board, 'word', last);
      await bob.submit((await use(bob, board, 'other')).form, 'е');
      await bob.submit((await use(bob, board, 'solve')).form, 'уж');
      await bob.autocomplete('hangman guess', { letter: 'ы', word: '' });
      await bob.autocomplete('hangman guess', { letter: '' });
      for (const [letter, word] of [['ы'], ['ы', 9], ['12', 1], ['е', 2], ['е', 2], ['ж', 2], ['ж', 2]])
        await guess(bob, letter, word);
      await guess(alice, 'ы');
      for (const actor of [alice, carol]) await actor.command('hangman start');
      await carol.command('hangman stop');
      await carol.command('tables');
      await wait(MINUTE);
      for (const answer of ['1', 'бобр', 'бобр', 'выдра']) await solve(carol, answer);
      await useAll(bob, board);
      await use(bob, await said(bob.command('hangman start', { style })), 'key');
      await bob.command('hangman stop');
    }
    await startCustom(alice, ['ёж'], { lives: 1 });
    await use(bob, await said(guess(bob, 'ы')), 'meant');
    for (const secrets of [['badger'], ['badger', 'bison']]) {
      await wait(MINUTE);
      await startCustom(alice, secrets, { style: 'image' });
      await guess(bob, 'z', 1);
      for (const [index, secret] of secrets.entries()) await solve(bob, secret, index + 1);
    }
    await alice.command('hangman start', { players: 'me' });
    await guess(bob, 'ы', 1);
  },

  ...TOURNAMENT_SCENES,

  async 'word lists'({ alice, admin, use, latest }) {
    const add = (file) => said(admin.command('words add', { name: 'река', file: fileOf(file), language: 'ru' }));
    await alice.command('words list');
    await admin.command('words list');
    for (const file of [
      '\0',
      'ж'.repeat(600_000),
      '"ж',
      '1',
      Array.from({ length: 10_001 }, (_, at) => `ж${at}`).join('\n'),
    ])
      await add(file);
    await admin.command('words add', { name: '\u3164' });
    await admin.command('words add', { name: 'река', language: '?' });
    const faulty = [
      'ж'.repeat(41),
      `ёж;${'ж'.repeat(201)}`,
      `ж${'\u0301'.repeat(9)}`,
      '"а\nб"',
      ...Array(5).fill('уж'),
    ];
    await use(admin, await add(['Река', 'слово;подсказка;№', ...faulty].join('\n')), 'cancel');
    await addList(admin, 'река', [...'абвгдежзиклм'].map((letter, at) => `${at + 1}. ${letter}ж;ы`).join('\n'), {
      language: 'ru',
    });
    const { form } = await admin.command('words add', { name: 'река' });
    const preview = await said(admin.submit(form, 'выдра;ы\nёж;э'));
    await useAll(admin, latest(preview));
    await useAll(admin, await said(admin.command('words show', { name: 'река' })));
    for (const options of [{ list: '?' }, { list: 'река', custom: true }, { language: 'ja' }, { list: 'река' }])
      await alice.command('hangman start', options);
    await guess(alice, 'z', 1);
    const board = await said(alice.command('hangman stop'));
    for (const name of ['list', 'remove'])
      await admin.raw.command(`words ${name}`, name === 'list' ? {} : { name: 'река' });
    await use(alice, board, 'again');
    await startCustom(alice, ['猫, 犬']);
  },

  async 'daily hangman'({ alice, bob, admin, use, parlor, wait }) {
    for (const style of STYLES) await alice.command('hangman daily', { style });
    const { game } = await tableOf(parlor, 'hangman-daily', alice);
    for (const [index, { text }] of game.words.entries()) await solve(alice, text, index + 1);
    await bob.command('hangman daily');
    await alice.command('hangman start');
    for (const index of [0, 1, 2]) {
      await bob.command('hangman daily');
      await use(bob, await said(guess(bob, 'q', 2)), 'meant', (choices) => choices[index]);
    }
    await admin.command('hangman daily');
    await use(admin, await said(admin.command('hangman stop')), 'meant');
    await wait(MINUTE);
    await use(bob, await said(guess(bob, 'x', 2)), 'meant');
    await parlor.idle();
    for (const number of '123456') await solve(bob, `z${number}`, 1);
    for (const actor of [alice, bob]) await use(actor, await said(actor.command('hangman daily')), 'daily-share');
    await wait(DAY);
    await alice.command('hangman daily');
  },

  async cat({ alice, bob, admin, use, parlor }) {
    async function jump(board, isSafe: boolean) {
      const { seed, choices } = await tableOf(parlor, 'cat', alice);
      const safe = safeMark(playMarks(createCourse(seed, 'channel'), choices).turn).number;
      await use(alice, board, 'jump', (marks) => (isSafe ? marks[safe - 1] : marks.at(safe === 1 ? -1 : 0)));
    }
    for (const [style, jumps] of [
      ['image', 2],
      ['text', 25],
      ['text', 1],
    ]) {
      const board = await said(alice.command('cat start', { style }));
      for (let done = 0; done < jumps; done++) await jump(board, true);
      await use(bob, board, 'jump');
      await alice.command('tables');
      await jump(board, false);
      await alice.raw.press(board, buttonsOf(board)[0].custom_id);
    }
    await alice.command('cat start', { style: 'text' });
    await jump(await said(alice.command('cat start')), true);
    await alice.raw.command('cat jump', { mark: 99 });
    for (const name of ['reset', 'quit', 'start']) await alice.command(`cat ${name}`);
    await use(admin, await said(admin.command('tables')), 'close');
  },

  async 'live cat'({ alice, bob, use, parlor }) {
    const link = await openLink(alice);
    await use(alice, link.message, 'score');
    await link.post('scores', (await playLive(parlor, link, 4)).claim);
    await useAll(bob, await said(use(alice, link.message, 'score')));
  },

  async panels({ alice, bob, admin, use, parlor }) {
    await useAll(alice, await said(alice.command('help')));
    for (const style of STYLES) for (const actor of [alice, bob]) await actor.command('stats', { style });
    const leaderboard = await said(admin.command('leaderboard'));
    for (const { value } of menusOf(leaderboard)[0].options) await admin.command('leaderboard', { game: value });
    const games = await said(alice.command('games'));
    for (const _ of ['off', 'on']) await use(alice, games, 'reminders');
    await alice.raw.press(games, 'parlor:quiet');
    for (let number = 1; number <= 11; number++)
      await parlor.discord.actor(player(`Бегун ${number}`), alice.channel).command('cat start', { style: 'text' });
    await use(alice, await said(alice.command('tables')), 'page', last);
    const settings = await said(admin.command('settings'));
    for (const action of ['words', 'names', 'style', 'ask-reset', 'reset']) await use(admin, settings, action);
    await alice.command('hangman start', { custom: true });
    await alice.command('felli hotseat', { player1: 'Вера' });
    for (const action of ['keep', 'erase']) await use(alice, await said(alice.command('forget')), action);
  },

  /** So that a new command, or a control on its answer, is seen before it has a scene. */
  async 'every command'({ admin, latest }) {
    // That hint takes seconds, and has its scene.
    for (const { name, options } of admin.commands().filter((it) => it.name !== 'psynthesis hint')) {
      const values = options
        .filter(({ required }) => required)
        .map((option) => [option.name, option.type === OPTION.integer ? 1 : '1']);
      const { messages } = await admin.raw.command(name, Object.fromEntries(values));
      const [row] = (messages[0] && latest(messages[0]).components) ?? [];
      if (row)
        await useAll(admin, { ...messages[0], components: [{ ...row, components: row.components.slice(0, 1) }] });
    }
  },

  async mishaps({ alice, parlor, wait }) {
    const board = await said(alice.command('hangman start', { style: 'text' }));
    const [key, text] = [...(await parlor.stored())].find(
      ([name]) => name.startsWith('hangman:') && name.includes(alice.channel.id),
    );
    for (const planted of [text.replace(/^\{"version":\d+/, '{"version":999'), '{']) {
      await parlor.faults.backend.set(key, planted);
      await guess(alice, 'ы', 1);
    }
    await alice.raw.press(board, buttonsOf(board)[0].custom_id);
    parlor.faults.isDown = true;
    await alice.command('cat start');
    await alice.raw.press(board, 'forget:erase');
    parlor.faults.isDown = false;
    await wait(40 * DAY);
  },
};
