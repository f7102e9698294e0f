import { describe, expect, test } from 'vitest';
import { checkLine } from '../../../src/games/duel/record.js';
import { chooseTurn, formatTurn } from '../../../src/games/psynthesis/index.js';
import { seededRandom } from '../../../src/games/random.js';
import { labelsOf, menusOf, textOf } from '../../../src/playground/index.js';
import { actionCode } from '../../../src/render/psynthesis/choice.js';
import { CHECKERS } from '../../support/games.js';
import { startParlor } from '../../support/parlor.js';
import { exported, followCoach, move, run, settledBoard, startChallenge, storedGame } from './helpers.js';

/** Takes a turn in one of the three ways, and gives the outcome of each interaction. */
const WAYS = {
  async 'whole turns'(_parlor, actor, game, actions) {
    const outcomes = actions.length > 0 ? [await move(actor, formatTurn(actions))] : [];
    const isOver = game.phase === 'prepare' || actions.at(-1)?.kind === 'grow';
    return isOver ? outcomes : [...outcomes, await run(actor, 'done')];
  },
  async 'single commands'(_parlor, actor, game, actions) {
    const outcomes = [];
    for (const { kind, ...values } of actions) outcomes.push(await run(actor, kind, values));
    return game.phase === 'prepare' ? outcomes : [...outcomes, await run(actor, 'done')];
  },
  async 'buttons and menus'(parlor, actor, game, actions) {
    const outcomes = [];
    for (const action of actions) outcomes.push(await choose(actor, await settledBoard(parlor, actor), action));
    const now = await storedGame(parlor, actor);
    const isOpen = game.phase !== 'prepare' && now?.turn === game.turn && now.round === game.round;
    return isOpen ? [...outcomes, await actor.press(await settledBoard(parlor, actor), 'End turn')] : outcomes;
  },
};

/** Finds an action on the board as a player would: in the menu, under its tree, on a later page, or on a button. */
async function choose(actor, board, action) {
  const [menu] = menusOf(board);
  if (!menu) return actor.press(board, action.cell);
  const find = (wanted) => menu.options.find(wanted)?.value;
  const code = find(({ value }) => value === actionCode(action) || value === actionCode(action, true));
  if (code) return actor.select(board, code);
  const way =
    find(({ label }) => label.startsWith(`Plant from ${action.from}…`)) ??
    find(({ label }) => label.startsWith('More…'));
  return choose(actor, (await actor.select(board, way)).updated, action);
}

describe.each([
  [1, 1],
  [3, 2],
  [5, 3],
])('at size %i', (size, revolutions) => {
  test.for(Object.keys(WAYS))(
    'two people finish a game by %s, and its record replays to the same result',
    async (way) => {
      const parlor = await startParlor();
      const players = { red: parlor.alice, blue: parlor.bob };
      const random = seededRandom(size);
      // Pictures are the slow part, so only the shorter games have them.
      await startChallenge(parlor, { size, revolutions, style: size === 5 ? 'text' : 'image' });
      for (let game = await storedGame(parlor, parlor.alice); game; game = await storedGame(parlor, parlor.alice)) {
        const outcomes = await WAYS[way](parlor, players[game.turn], game, chooseTurn(game, 'medium', random));
        expect(outcomes.map(({ privateText }) => privateText).join('')).toBe('');
        // Or the shrinking of earlier boards falls behind, until the channel is busy.
        await parlor.idle();
      }

      const board = await settledBoard(parlor, parlor.alice);
      const record = await exported(parlor.alice);
      const { result, red, blue } = await checkLine(JSON.stringify(record), CHECKERS, false);
      const [most, least] = [red.points, blue.points].sort((a, b) => b - a);
      expect(record.moves).toHaveLength(2 * Math.ceil((2 * size) / 3) + 36 * revolutions);
      expect(most).toBeGreaterThan(0);
      expect(textOf(board)).toContain(
        `${players[result].player.name}** wins. ${most === least ? `Level on ${most} points` : `${most} points to ${least}`}`,
      );
      expect(labelsOf(board)).toContain('Rematch');
    },
  );
});

test('a newcomer who only does what the board suggests finishes the default solo game, and scores', async () => {
  const parlor = await startParlor();
  const { alice } = parlor;
  const { message: help } = await alice.command('help', { game: 'psynthesis' });
  expect(help.attachments).toMatchObject([{ name: 'psynthesis.png', alt: expect.stringContaining('harvested') }]);
  await alice.press(help, 'Play PSynthesisPP');

  await followCoach(parlor, alice);
  const { red, blue } = await checkLine(JSON.stringify(await exported(alice)), CHECKERS, false);
  expect(Math.min(red.points, blue.points)).toBeGreaterThan(15);
});
