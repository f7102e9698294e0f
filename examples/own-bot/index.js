// A discord.js bot with commands and a button of its own, which pays ten points for each win at Parlor's games.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { ButtonStyle, Client, ComponentType, Events } from 'discord.js';
import { addParlor } from 'parlor-bot/host';

const client = new Client({ intents: [], rest: { api: process.env.DISCORD_API_URL ?? 'https://discord.com/api' } });
/** @type {Record<string, readonly string[]>} Each game's winners. A result can be told again, so it is kept by its id. */
const wins = existsSync('wins.json') ? JSON.parse(readFileSync('wins.json', 'utf8')) : {};

client.once(Events.ClientReady, async (ready) => {
  await ready.application.commands.create({ name: 'points', description: 'Show your points' });
  // Parlor has a /help too, but leaves alone a name that is taken when it is added.
  await ready.application.commands.create({ name: 'help', description: 'How to earn points' });

  const parlor = await addParlor(ready, {
    games: ['hangman', 'felli'],
    onResult({ id, winners, counted }) {
      if (counted) wins[id] = winners;
      writeFileSync('wins.json', JSON.stringify(wins));
    },
  });
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => parlor.stop().then(() => process.exit()));
  console.log('Ready');
});

client.on(Events.InteractionCreate, async (interaction) => {
  const points = 10 * Object.values(wins).filter((winners) => winners.includes(interaction.user.id)).length;
  const refresh = /** @type {const} */ ({
    type: ComponentType.Button,
    style: ButtonStyle.Secondary,
    customId: 'refresh',
    label: 'Refresh',
  });
  const answer = {
    content: `${points} points`,
    components: [{ type: ComponentType.ActionRow, components: [refresh] }],
  };
  const command = interaction.isChatInputCommand() ? interaction : undefined;
  if (command?.commandName === 'points') await command.reply(answer);
  if (command?.commandName === 'help') await command.reply('Win at /felli or /hangman, and see your /points.');
  if (interaction.isButton() && interaction.customId === 'refresh') await interaction.update(answer);
});

await client.login(process.env.DISCORD_TOKEN);
