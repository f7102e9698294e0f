// Everything but the states of a duel: an evening's games, and the panels of the other commands.
import { CHANNELS, channel, menusOf, player } from '../../../src/playground/index.js';
import { runTo, safeOn, unsafeOn } from '../../e2e/cat/helpers.js';
import { addList, solve, startCustom } from '../../e2e/hangman/helpers.js';
import { dailySecretsOf } from './internals.js';
import { controlOf, press } from './recorder.js';

const STATS = { next: { command: 'stats', options: { style: 'text' } } };

async function keepKeypad(recorder, name: string, board, actor, prefix = '') {
  recorder.keep(name, board, actor, [`${prefix}key`], { playsOn: true });
  recorder.keep(name, board, actor, [`${prefix}word`, `${prefix}other`, `${prefix}solve`]);
  recorder.keepForm(name, (await press(actor, board, `${prefix}other`)).form, actor, 'k');
  recorder.keepForm(name, (await press(actor, board, `${prefix}solve`)).form, actor, 'parlor');
}

export async function keepEvening({ alice, bob, carol }, recorder, { finished, running, link }) {
  await keepKeypad(recorder, 'hangman', running.hangman, alice);
  await keepKeypad(recorder, 'daily hangman', running.dailyHangman, bob, 'daily-');
  const guesser = bob.in(CHANNELS.thread);
  recorder.keepForm('custom hangman', (await press(guesser, running.customHangman, 'solve')).form, guesser, 'heron');
  recorder.keep('custom hangman', running.customHangman, alice, ['key']);
  recorder.keep('daily felli', running.dailyFelli, bob, ['daily-move'], { playsOn: true });
  recorder.keep('felli as a picture', running.felli, alice, ['move']);
  recorder.keep('psynthesis as a picture', running.psynthesis, alice, ['choose']);
  recorder.keep('cat as a picture', running.cat, alice, ['quit']);

  recorder.keep('finished hangman, beside a running one', finished.hangman, carol, ['again']);
  recorder.keep('finished felli', finished.felli, bob, ['rematch', 'review', 'export']);
  recorder.keep('finished psynthesis', finished.psynthesis, bob, ['export']);
  recorder.keep('finished cat', finished.cat, carol, ['again']);
  const review = (await press(bob, finished.felli, 'review')).message;
  recorder.keep('a review', review, bob, ['review-at']);
  const [{ custom_id: id, options }] = menusOf(review);
  recorder.keep('a review', review, bob, ['review-at'], { id, value: options[0].value });
  for (const board of [finished.dailyHangman, finished.dailyFelli]) {
    recorder.keep('a finished daily', board, alice, ['daily-share']);
    recorder.keep('a shared daily', (await press(alice.in(board.channel), board, 'daily-share')).message, carol, [
      'daily-open',
    ]);
  }
  recorder.keep('a live link', link.message, alice, ['score']);
  recorder.keep('a live score', (await press(alice, link.message, 'score')).message, bob, ['live', 'score']);
}

export async function leaveHangman(parlor, recorder) {
  const [alice, bob] = [parlor.alice, parlor.bob].map((actor) => actor.in(channel('stopped hangman')));
  recorder.keep('outdated hangman', await startCustom(alice, ['otter']), bob, ['key']);
  recorder.keep('stopped hangman', (await alice.command('hangman stop')).message, alice, ['again']);
  const { form } = await alice.command('hangman start', { custom: true });
  recorder.keepForm('a form for secrets', form, alice, 'badger\npine marten');
}

export async function leaveLists(parlor, recorder) {
  const [admin, bob] = [parlor.admin, parlor.bob].map((actor) => actor.in(channel('word lists')));
  await addList(
    admin,
    'Animales',
    ['palabra;pista', ...[...'abcdefghijkl'].map((end) => `año ${end};pista`)].join('\n'),
    { language: 'es' },
  );
  recorder.keep('a list', (await admin.command('words show', { name: 'Animales' })).message, admin, ['page']);
  recorder.keep('hangman from a list', (await bob.command('hangman start', { list: 'Animales' })).message, bob, [
    'key',
  ]);
  const { form } = await admin.command('words add', { name: 'River' });
  const { message } = await admin.submit(form, 'otter;swims\nheron;wades');
  recorder.keepForm('a form for a list', form, admin, 'vole, stoat');
  recorder.keep('a preview', message, admin, ['read', 'edit', 'save', 'cancel']);
}

/** The evening's dailies are lost, and this one begins a streak. */
export async function leaveASolvedDaily(parlor, recorder) {
  const solver = parlor.moderator.in(channel('solved daily'));
  let board = (await solver.command('hangman daily')).message;
  for (const [index, secret] of (await dailySecretsOf(parlor, solver)).entries())
    board = (await solve(solver, secret, index + 1)).message;
  recorder.keep('a solved daily', board, solver, ['daily-share'], STATS);
}

export async function leaveCat(parlor, recorder) {
  const [alice, bob] = [parlor.alice, parlor.bob].map((actor) => actor.in(CHANNELS.groupDm));
  const first = (await alice.command('cat start', { style: 'text' })).message;
  const board = await runTo(alice, first, 2);
  const jumpAt = (mark) => ({ id: controlOf(board, 'jump').id.replace(/\d+$/, mark) });
  recorder.keep('cat, safely', board, alice, ['jump'], { ...jumpAt(safeOn(board)), playsOn: true });
  recorder.keep('cat, to a crash', board, alice, ['jump'], { ...jumpAt(unsafeOn(board)), ...STATS });
  recorder.keep('cat', board, alice, ['reset', 'quit']);
  recorder.keep("another's cat", board, bob, ['jump']);
  recorder.keep('outdated cat', first, alice, ['jump']);
}

export async function keepPanels(parlor, recorder, { settings }) {
  const { alice, bob, admin, discord, clock } = parlor;
  const help = (await bob.in(channel('help')).command('help')).message;
  for (const game of ['hangman', 'felli', 'psynthesis', 'cat']) {
    for (const action of ['rules', 'play'])
      recorder.keep('help', help, bob, [action], { id: `help:${action}:${game}` });
  }
  recorder.keep('rules', (await bob.command('help', { game: 'cat' })).message, bob, ['home']);

  const crowded = channel('crowded');
  for (let number = 1; number <= 11; number++) {
    await discord.actor(player(`Runner ${number}`), crowded).command('cat start', { style: 'text' });
    await clock.advance(1000);
  }
  const moderator = parlor.moderator.in(crowded);
  recorder.keep('tables', (await moderator.command('tables')).message, moderator, ['page', 'show', 'close']);
  const list = (await parlor.moderator.command('tables')).message;
  for (const { value } of menusOf(list)[0].options) recorder.keep('mixed tables', list, moderator, ['show'], { value });

  const typed = channel('typed words');
  await startCustom(alice.in(typed), ['stoat']);
  const reader = parlor.moderator.in(typed);
  recorder.keep('tables', (await reader.command('tables')).message, reader, ['read']);
  recorder.keep('games', (await alice.command('games')).message, alice, ['page', 'reminders']);
  await press(admin, (await admin.command('games')).message, 'reminders');
  recorder.keepId('a reminder', bob, 'parlor:quiet', false);
  recorder.keepId('a long card', alice, `stats:page:${alice.id}:text:0`, false);
  for (const game of ['hangman', 'felli']) recorder.keepId('which game', bob, `${game}:meant:lapsed:daily`);

  const leaderboard = (await alice.command('leaderboard')).message;
  for (const actor of [alice, bob]) recorder.keep('leaderboard', leaderboard, actor, ['show'], { value: 'felli' });

  recorder.keep('settings', settings, admin, ['words', 'names', 'ask-reset']);
  recorder.keep('settings', settings, admin, ['style'], { value: 'text' });
  recorder.keep('settings, with no right to them', settings, bob, ['words']);
  const question = (await press(admin, settings, 'ask-reset')).updated;
  recorder.keep('a question', question, admin, ['reset', 'show'], { next: { command: 'leaderboard' } });
  recorder.keep('forget', (await alice.command('forget')).message, alice, ['erase', 'keep'], STATS);
}

/** Commands that show what is stored, and change nothing. */
export function viewsOf({ discord }) {
  const { options } = discord.commands.list().find(({ name }) => name === 'leaderboard');
  const view = (player, command, options) => ({ channel: 'general', player, command, options });
  return [
    ...['alice', 'bob', 'admin'].map((player) => view(player, 'stats', { style: 'text' })),
    ...options[0].choices.map(({ value }) => view('alice', 'leaderboard', { game: value })),
    view('admin', 'settings'),
  ];
}
