import { expect, test } from 'vitest';
import { loadGames } from '../../../src/commands/load-games.js';
import { textOf } from '../../../src/playground/index.js';
import { startParlor } from '../../support/parlor.js';
import { toyDuel } from '../kit/helpers.js';

const choices = Array.from({ length: 25 }, (_, at) => ({ name: `The map that has number ${at}`, value: `map-${at}` }));

test("25 duels, each with settings, leave /tournament within Discord's limits", async () => {
  const duels = Array.from({ length: 25 }, (_, at) =>
    toyDuel({
      name: `toy-${at}`,
      title: `Toy ${at} `.padEnd(50, 'y'),
      addOptions: (start) =>
        start
          .addBooleanOption((option) => option.setName('fog').setDescription('Hide the far side'))
          .addStringOption((option) => option.setName(`map-${at}`).setDescription('The map').addChoices(choices)),
    }),
  );
  const { moderator, discord } = await startParlor({ services: { games: await loadGames(duels) } });
  const { message } = await moderator.command('tournament create', { game: 'toy-0', fog: true, 'map-0': 'map-3' });
  expect(textOf(message)).toContain('Toy 0');
  const [create] = discord.commands.list().find(({ name }) => name === 'tournament').options;
  expect(create.options.find(({ name }) => name === 'fog').description).toBe('Hide the far side');
});
