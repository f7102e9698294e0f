import { once } from 'node:events';
import { Client, Routes } from 'discord.js';
import { onTestFinished } from 'vitest';
import { BOT, startStandIn } from '../../src/playground/index.js';
import { checkPayload } from '../support/openapi.js';

const option = (type, name, more = {}) => ({ type, name, description: `About ${name}`, ...more });
const everywhere = { contexts: [0, 1, 2], integration_types: [0, 1] };

export const COMMANDS = [
  option(1, 'go', everywhere),
  option(1, 'admin', { ...everywhere, default_member_permissions: '32' }),
  option(1, 'local', { contexts: [0] }),
  option(1, 'game', {
    ...everywhere,
    options: [
      option(1, 'play', {
        options: [
          option(3, 'move', { required: true, autocomplete: true, max_length: 20 }),
          option(4, 'size', { min_value: 1, max_value: 5 }),
          option(3, 'level', { choices: ['Easy', 'Very hard'].map((name) => ({ name, value: name.toLowerCase() })) }),
          option(5, 'quick'),
          option(6, 'friend'),
        ],
      }),
    ],
  }),
];

export const button = (label, more = {}) => ({ type: 2, style: 2, label, custom_id: `id:${label}`, ...more });
export const row = (...components) => ({ type: 1, components });
export const menu = (labels, more = {}) => ({
  type: 3,
  custom_id: 'menu',
  options: labels.map((label) => ({ label, value: `value:${label}` })),
  ...more,
});
export const field = (name, more = {}) => ({
  type: 18,
  label: `Your ${name}`,
  component: { type: 4, style: 1, custom_id: name, ...more },
});
export const form = (...components) => ({ custom_id: 'form', title: 'A form', components });
export const file = (name, text = name, description?) => ({ name, attachment: Buffer.from(text), description });

/** A real discord.js client whose handler the test sets with `on`. */
export async function connect({ apiUrl, token }, options = {}) {
  const client = new Client({ intents: [], rest: { api: apiUrl }, ...options });
  onTestFinished(() => client.destroy());
  let handler = (interaction) => interaction.reply('Hello');
  const errors = [];
  client.on('interactionCreate', async (interaction) => {
    try {
      await handler(interaction);
    } catch (error) {
      errors.push(error.code ?? error.status ?? error);
    }
  });
  await Promise.all([once(client, 'clientReady'), client.login(token)]);
  const register = (body = COMMANDS) => client.rest.put(Routes.applicationCommands(BOT.id), { body });
  const on = (next) => {
    handler = next;
  };
  return { client, errors, on, register };
}

export async function startDiscord(options = {}) {
  const discord = await startStandIn({ checkPayload, ...options });
  onTestFinished(() => discord.close());
  return discord;
}

export async function startSmallBot(options = {}) {
  const discord = await startDiscord(options);
  const bot = await connect(discord);
  await bot.register();
  const alice = discord.actor();
  /** Has the bot post this message. */
  async function post(payload, actor = alice) {
    bot.on((interaction) => interaction.reply(payload));
    return (await actor.command('go')).message;
  }
  return { discord, bot, alice, post };
}
