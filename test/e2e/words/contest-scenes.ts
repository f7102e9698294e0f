import { MINUTE, SECOND } from '../../../src/clock.js';
import { player } from '../../../src/playground/index.js';
import { answer, BREAK, solveRound, startContest } from '../hangman/contest-helpers.js';
import { addList, guess } from '../hangman/helpers.js';

export const CONTEST_SCENES = {
  async 'a hangman contest'({ alice, bob, carol, admin, parlor, use, wait }) {
    await addList(admin, 'Река', 'выдра\nцапля\nбобёр\nокунь', { language: 'ru' });
    await alice.command('hangman start', { rounds: 2, custom: true });
    const board = await startContest(alice, { list: 'Река', rounds: 5, lives: 1 });
    const { form } = await use(carol, board, 'solve');
    for (const actor of [alice, bob, bob]) await answer(parlor, actor, board, `ж${actor.player.name}`);
    for (const name of ['hangman stop', 'tables']) await bob.command(name);
    await wait(30 * SECOND);
    await guess(bob, 'а');
    await use(bob, board, 'next');
    await wait(BREAK);
    await carol.submit(form, 'щука');
    await guess(carol, 'а');
    for (const letter of 'абвгдежз')
      await answer(parlor, parlor.discord.actor(player(letter), alice.channel), board, letter);
    await solveRound(parlor, carol, board);
    for (const actor of [carol, admin]) await use(actor, board, 'place');
    for (const duration of [BREAK, 2 * MINUTE, 5 * MINUTE]) await wait(duration);
  },

  async 'a hangman contest alone'({ alice, wait }) {
    await startContest(alice, { players: 'me', style: 'image' });
    await alice.autocomplete('hangman guess', { word: '' });
    await alice.command('hangman stop');
    await startContest(alice);
    for (const duration of [2 * MINUTE, 5 * MINUTE]) await wait(duration);
  },
};
