import { ApplicationIntegrationType, InteractionContextType, PermissionFlagsBits } from 'discord.js';
import { words } from '../games/common-words.js';
import { refuse } from '../games/refusal.js';
import { oneOf, STYLES } from '../games/table.js';
import type { Language, Phrase } from '../games/words.js';
import { type Button, button, buttonRows, controlId, menuRow } from '../render/controls.js';
import { ACCENT, type Message } from '../render/message.js';
import { resetStandings } from '../tables/erasure.js';
import {
  CUSTOM_WORDS,
  changeServerSettings,
  readServerSettings,
  type ServerSettings,
} from '../tables/server-settings.js';
import type { ActionCall, Call, Handled } from './call.js';
import { type Command, inPrivate } from './command.js';
import { slashCommand } from './options.js';

const { settings } = words;
const STYLE_CHOICES = ['own', ...STYLES] as const;

function resetQuestion(t: Language): Message {
  const erase = button(controlId('settings', 'reset'), t(settings.reset.yes), 'danger');
  return {
    content: t(settings.reset.question),
    rows: buttonRows([erase, button(controlId('settings', 'show'), t(settings.reset.no))]),
  };
}

function panel({ customWords, customNames, style }: ServerSettings, t: Language, notice?: string): Message {
  const names = customNames ? 'on' : 'off';
  // A button names the state that it sets, so a double tap or a second admin cannot flip it back.
  const setter = (action: 'words' | 'names', state: string, { button: label }: { button: Phrase }): Button =>
    button(controlId('settings', action, state), t(label), state === 'on' ? 'good' : 'plain');
  const otherNames = customNames ? 'off' : 'on';
  const toggles = [
    ...CUSTOM_WORDS.filter((state) => state !== customWords).map((state) =>
      setter('words', state, settings.words[state]),
    ),
    setter('names', otherNames, settings.names[otherNames]),
  ];
  const chosen = style ?? 'own';
  const styles = STYLE_CHOICES.map((value) => ({ value, label: t(settings.styles[value]), default: value === chosen }));
  const fields = [
    ...[settings.words[customWords], settings.names[names]].map(({ name, effect }) => ({
      name: t(name),
      value: t(effect),
    })),
    { name: t(settings.style), value: `${t(settings.styles[chosen])}.` },
    { name: t(settings.channels), value: t(settings.channelsHow) },
  ];
  const rows = [
    ...buttonRows(toggles),
    menuRow(controlId('settings', 'style'), t(settings.style), styles),
    ...buttonRows([button(controlId('settings', 'ask-reset'), t(settings.reset.ask), 'danger')]),
  ];
  return { content: notice, embeds: [{ title: t(settings.title), color: ACCENT.quiet, fields }], rows };
}

/** Discord hides the command from others, but a server can override that, and a role can be taken away. */
function forAdmins<Asked extends Call>(handler: (call: Asked) => Handled): (call: Asked) => Handled {
  return async (call) => (call.isAdmin ? handler(call) : refuse('not-admin', settings.adminsOnly));
}

async function current({ services, place, t }: Call, notice?: string): Promise<Message> {
  return panel(await readServerSettings(services, place.scope), t, notice);
}

async function change({ services, place, t, replace }: ActionCall, changes: Partial<ServerSettings>): Handled {
  return replace(panel(await changeServerSettings(services, place.scope, changes), t));
}

async function reset(call: ActionCall): Handled {
  try {
    await resetStandings(call.services.tables, call.place.scope);
  } catch (err) {
    // The usual apology would say that nothing was changed.
    call.services.log.error({ err }, 'A reset of the standings did not finish');
    return call.tell(call.t(settings.reset.failed));
  }
  return call.replace(await current(call, call.t(settings.reset.done)));
}

export const settingsCommand: Command = {
  name: 'settings',
  definition: (t) =>
    slashCommand('settings', t(settings.description))
      .setDefaultMemberPermissions(PermissionFlagsBits.ManageGuild)
      .setIntegrationTypes(ApplicationIntegrationType.GuildInstall, ApplicationIntegrationType.UserInstall)
      .setContexts(InteractionContextType.Guild),
  routes: { settings: inPrivate(forAdmins(async (call) => call.tell(await current(call)))) },
  actions: {
    show: forAdmins(async (call) => call.replace(await current(call))),
    words: forAdmins((call) => change(call, { customWords: oneOf(CUSTOM_WORDS, call.args[0]) ?? 'off' })),
    names: forAdmins((call) => change(call, { customNames: call.args[0] === 'on' })),
    style: forAdmins((call) => change(call, { style: oneOf(STYLES, call.values[0]) ?? null })),
    'ask-reset': forAdmins((call) => call.replace(resetQuestion(call.t))),
    reset: forAdmins(reset),
  },
};
