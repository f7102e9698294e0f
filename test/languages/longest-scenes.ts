// The cases that come nearest to Discord's limits.
import { MINUTE } from '../../src/clock.js';
import { player } from '../../src/playground/index.js';
import { guess, solve, startCustom } from '../e2e/hangman/helpers.js';

const STYLES = ['text', 'image'];
const said = async (acting) => (await acting).message;

export const LONGEST_SCENES = {
  async 'the most and longest hangman words'({ alice, bob, parlor, wait }) {
    const phrases = [...'абвгдежз'].map((letter) => `${letter}щ${' щ'.repeat(19)}`);
    for (const style of STYLES) {
      await startCustom(alice, phrases, { style, lives: 10 });
      for (const [at, letter] of [...'иклмнопрстуф'].entries()) {
        await wait(MINUTE);
        const guesser = parlor.discord.actor(player(letter), alice.channel);
        await guess(guesser, letter, 1 + (at % 8));
        if (style === 'text') await solve(guesser, letter, 1 + (at % 8));
      }
      await bob.autocomplete('hangman guess', { word: '' });
      await alice.command('hangman stop');
      await alice.command('hangman start', { style, words: 8, rounds: 20, lives: 10 });
      await alice.command('hangman stop');
    }
  },

  async 'the largest forest'({ alice, bob, use, wait }) {
    for (const style of STYLES) {
      const options = { size: 5, revolutions: 6, color: 'red', clock: '3d', style };
      const board = await said(alice.command('psynthesis challenge', { ...options, opponent: bob.player }));
      await use(bob, board, 'accept');
      for (const actor of [alice, bob, alice, bob]) await use(actor, board, 'choose');
      for (const name of ['psynthesis end', 'tables', 'games']) await alice.command(name);
      await wait(MINUTE);
      await bob.command('psynthesis surrender');
    }
    await alice.command('psynthesis hotseat', { size: 5, player1: '_'.repeat(15), player2: 'Щ'.repeat(15) });
  },

  async 'full tournaments'({ admin, parlor, use, wait }) {
    const players = Array.from({ length: 32 }, (_, at) => parlor.discord.actor(player(`№${at}`), admin.channel));
    for (const format of ['swiss', 'knockout']) {
      const options = { game: 'psynthesis', format, name: 'Щ_'.repeat(20), size: 1, style: 'text' };
      const entries = await said(admin.command('tournament create', options));
      for (const each of players) await use(each, entries, 'join');
      await admin.command('tournament start');
      await wait(0);
      for (const style of STYLES) await admin.command('tournament board', { style });
      await use(admin, await said(admin.command('tournament cancel')), 'cancel-yes');
    }
  },

  async 'lists and lessons'({ admin }) {
    await admin.autocomplete('settings', { language: '' });
    await admin.autocomplete('hangman start', { language: '' });
    for (const game of ['hangman', 'felli', 'psynthesis', 'cat']) await admin.command('help', { game });
  },
};
