// The least that a discord.js bot can do for a move: answer with a constant embed and 25 buttons, and store nothing.
import { Client, Events } from 'discord.js';

const components = Array.from({ length: 5 }, (_, row) => ({
  type: 1,
  components: Array.from({ length: 5 }, (_, column) => {
    const label = String.fromCharCode(65 + 5 * row + column);
    return { type: 2, style: 2, label, custom_id: `key:${label}` };
  }),
}));
const message = { embeds: [{ title: 'Floor', description: 'A constant board.' }], components };

const client = new Client({ intents: [], rest: { api: process.env.DISCORD_API_URL } });
client.on(Events.InteractionCreate, async (interaction) => {
  if (interaction.isButton()) await interaction.update(message);
  else if (interaction.isChatInputCommand()) await interaction.reply(message);
});
client.once(Events.ClientReady, () => console.error('The floor is running'));
await client.login(process.env.DISCORD_TOKEN);
