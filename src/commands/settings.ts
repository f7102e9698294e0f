import { SlashCommandBuilder } from '@discordjs/builders';
import { ApplicationIntegrationType, InteractionContextType, PermissionFlagsBits } from 'discord.js';
import { refuse } from '../games/refusal.js';
import { type Button, button, buttonRows, controlId, menuRow } from '../render/controls.js';
import { ACCENT, type Message } from '../render/message.js';
import { resetStandings } from '../tables/reset.js';
import { changeServerSettings, readServerSettings, type ServerSettings } from '../tables/server-settings.js';
import { STYLES } from '../tables/table.js';
import type { ActionCall, Call } from './call.js';
import type { Command, Handled, Services } from './command.js';
import { oneOf } from './options.js';

const ADMINS_ONLY = refuse('not-admin', 'Only a member with Manage Server can see and change the settings.');

const definition = new SlashCommandBuilder()
  .setName('settings')
  .setDescription("Change this server's switches")
  .setDefaultMemberPermissions(PermissionFlagsBits.ManageGuild)
  .setIntegrationTypes(ApplicationIntegrationType.GuildInstall, ApplicationIntegrationType.UserInstall)
  .setContexts(InteractionContextType.Guild);

const STYLE_CHOICES = [
  { value: 'own', label: 'Text for hangman, pictures for the rest' },
  { value: 'image', label: 'Pictures for every game' },
  { value: 'text', label: 'Text for every game' },
];

const RESET_QUESTION: Message = {
  content:
    "**Reset this server's standings?** Every player's results, ratings, streaks and best runs are erased for good. " +
    'Running games go on, and count when they end.',
  rows: buttonRows([
    button(controlId('settings', 'reset'), 'Erase the standings', 'danger'),
    button(controlId('settings', 'show'), 'Keep them'),
  ]),
};

/** A button names the state that it sets, so a double tap or a second admin cannot flip it back. */
function toggle(action: string, what: string, isOn: boolean): Button {
  const next = isOn ? 'off' : 'on';
  return button(controlId('settings', action, next), `Turn ${what} ${next}`, isOn ? 'plain' : 'good');
}

function panel({ customWords, customNames, style }: ServerSettings, notice?: string): Message {
  const state = (isOn: boolean): string => (isOn ? 'on' : 'off');
  const can = (isOn: boolean): string => (isOn ? 'can' : 'cannot');
  const styles = STYLE_CHOICES.map((choice) => ({ ...choice, default: choice.value === (style ?? 'own') }));
  const fields = [
    { name: `Custom words: ${state(customWords)}`, value: `Players ${can(customWords)} type their own hangman words.` },
    {
      name: `Custom names: ${state(customNames)}`,
      value: `Players ${can(customNames)} type names for a hot-seat game.`,
    },
    { name: 'Default style', value: `${styles.find((choice) => choice.default)?.label}.` },
    { name: 'Channels', value: "To keep the bot to some channels, use Discord's Server Settings › Integrations." },
  ];
  const rows = [
    ...buttonRows([toggle('words', 'custom words', customWords), toggle('names', 'custom names', customNames)]),
    menuRow(controlId('settings', 'style'), 'Default style', styles),
    ...buttonRows([button(controlId('settings', 'ask-reset'), 'Reset the standings…', 'danger')]),
  ];
  return { content: notice, embeds: [{ title: 'Settings', color: ACCENT.quiet, fields }], rows };
}

/** Discord hides the command from others, but a server can override that, and a role can be taken away. */
function forAdmins<Asked extends Call>(handler: (call: Asked) => Handled): (call: Asked) => Handled {
  return async (call) => (call.isAdmin ? handler(call) : ADMINS_ONLY);
}

export function settingsCommand(services: Services): Command {
  const current = async ({ place }: Call, notice?: string): Promise<Message> =>
    panel(await readServerSettings(services, place.scope), notice);
  const change = async (call: ActionCall, changes: Partial<ServerSettings>): Handled =>
    call.replace(panel(await changeServerSettings(services, call.place.scope, changes)));

  async function reset(call: ActionCall): Handled {
    try {
      await resetStandings(services, call.place.scope);
    } catch (err) {
      // The usual apology would say that nothing was changed.
      services.log.error({ err }, 'A reset of the standings did not finish');
      return call.tell("The bot's storage failed, so the standings may be only partly reset. Press the button again.");
    }
    return call.replace(await current(call, 'The standings are reset.'));
  }

  return {
    definition,
    routes: { settings: { visibility: 'private', run: forAdmins(async (call) => call.tell(await current(call))) } },
    actions: {
      show: forAdmins(async (call) => call.replace(await current(call))),
      words: forAdmins((call) => change(call, { customWords: call.args[0] === 'on' })),
      names: forAdmins((call) => change(call, { customNames: call.args[0] === 'on' })),
      style: forAdmins((call) => change(call, { style: oneOf(STYLES, call.values[0]) ?? null })),
      'ask-reset': forAdmins((call) => call.replace(RESET_QUESTION)),
      reset: forAdmins(reset),
    },
  };
}
