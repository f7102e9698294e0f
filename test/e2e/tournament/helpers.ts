import { BREAK } from '../../../src/games/tournament/rounds.js';
import { buttonsOf, labelsOf, player } from '../../../src/playground/index.js';
import { GAMES, tableOf } from '../../support/games.js';
import { startParlor } from '../../support/parlor.js';
import { toyDuel, wait } from '../kit/helpers.js';

const NAMES = 'Ada Bea Cyd Dov Eli Fay Gus Hal Ivy Jo Kit Lou Max Ned Oz Pia Quin Rae'.split(' ');

/** Parlor with a quick plug-in duel beside its own games. */
export const startWithToy = (options = {}) =>
  startParlor({ ...options, services: { games: [...GAMES, toyDuel()], ...options.services } });

/** A tournament that `size` players have joined, with the ways to look at it and to play it. */
export async function enter(parlor, size: number, options = {}, channel = parlor.moderator.channel) {
  const { discord } = parlor;
  const moderator = parlor.moderator.in(channel);
  const players = NAMES.slice(0, size).map((name) => discord.actor(player(name), channel));
  const { message } = await moderator.command('tournament create', { game: 'toy', style: 'text', ...options });
  for (const each of players) await each.press(message, 'Join');
  const board = () => moderator.messages().findLast((it) => !it.private && it.embeds[0]?.title?.startsWith('🏆'));
  const stored = () => tableOf(parlor, 'tournament', moderator);
  const settle = () => wait(parlor, 0);

  /** Follows My board, and gives the player where their board is, with that board. */
  async function seatOf(actor) {
    const { message: answer } = await actor.press(board(), 'My board');
    const [channelId, id] = buttonsOf(answer)[0].url.split('/').slice(-2);
    return { actor: actor.in(discord.channels.find(channelId)), board: discord.latest({ id }) };
  }

  /** The games that are running, each as its first mover and its second. */
  async function pairs() {
    const { games, entrants } = await stored();
    const actorOf = (entrant) => players.find(({ id }) => id === entrants[entrant].id);
    return games.filter(({ verdict }) => !verdict).map(({ first, second }) => [actorOf(first), actorOf(second)]);
  }

  /** Plays a toy game by its buttons. With no winner it is agreed drawn. */
  async function play([first, second], winner?) {
    const { actor, board: table } = await seatOf(first);
    const sides = [actor, second.in(actor.channel)];
    const ending = winner ? [...(winner === second ? ['pass'] : []), 'win'] : ['Offer draw', /^Accept/];
    for (const [at, label] of ['pass', 'pass', ...ending].entries()) await sides[at % 2].press(table, label);
    await settle();
  }

  const earliest = (pair) => players.find((each) => pair.includes(each));
  return {
    ...{ moderator, players, board, stored, settle, seatOf, pairs, play, earliest },
    async start() {
      await moderator.press(message, 'Start');
      await settle();
    },
    /** Whoever joined first wins each game. */
    async playOut() {
      while (labelsOf(board()).includes('My board')) {
        for (const pair of await pairs()) await play(pair, earliest(pair));
        await wait(parlor, BREAK);
      }
    },
  };
}

export async function begin(parlor, size: number, options = {}, channel = undefined) {
  const event = await enter(parlor, size, options, channel);
  await event.start();
  return event;
}
