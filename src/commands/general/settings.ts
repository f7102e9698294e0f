import {
  type APIEmbedField,
  ApplicationIntegrationType,
  InteractionContextType,
  PermissionFlagsBits,
} from 'discord.js';
import { words } from '../../games/common-words.js';
import { words as dayWords } from '../../games/day/words.js';
import { words as languageWords } from '../../games/language-words.js';
import { isRefusal } from '../../games/refusal.js';
import { oneOf, STYLES } from '../../games/table.js';
import type { Language, Phrase } from '../../games/words.js';
import { type Button, button, buttonRows, controlId, menuRow } from '../../render/controls.js';
import { ACCENT, type Message } from '../../render/message.js';
import { resetStandings } from '../../tables/erasure.js';
import {
  CUSTOM_WORDS,
  changeServerSettings,
  readServerSettings,
  type ServerSettings,
} from '../../tables/server-settings.js';
import { adminsOnly } from '../admins.js';
import type { ActionCall, Call, Handled, SlashCall } from '../call.js';
import { type Command, inPrivate } from '../command.js';
import { scheduleRoom, scheduleText } from '../day/morning.js';
import { changeZone, clockText, suggestZones } from '../day/time-zone.js';
import { slashCommand, stringOption } from '../options.js';
import { keptOffLines } from '../standings/removal.js';
import { changeLanguage, languageField, spokenNamed, suggestSpoken } from './server-language.js';

const { settings } = words;
const STYLE_CHOICES = ['own', ...STYLES] as const;
const forAdmins = adminsOnly(settings.adminsOnly);

function resetQuestion(t: Language): Message {
  const erase = button(controlId('settings', 'reset'), t(settings.reset.yes), 'danger');
  return {
    content: t(settings.reset.question),
    rows: buttonRows([erase, button(controlId('settings', 'show'), t(settings.reset.no))]),
  };
}

function panel(
  { customWords, customNames, style }: ServerSettings,
  setByCommands: readonly APIEmbedField[],
  t: Language,
): Message {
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
    ...setByCommands,
    { name: t(settings.channels), value: t(settings.channelsHow) },
  ];
  const rows = [
    ...buttonRows(toggles),
    menuRow(controlId('settings', 'style'), t(settings.style), styles),
    ...buttonRows([button(controlId('settings', 'ask-reset'), t(settings.reset.ask), 'danger')]),
  ];
  return { embeds: [{ title: t(settings.title), color: ACCENT.quiet, fields }], rows };
}

/** What commands set, and the panel only shows. */
async function commandFields(call: Call, { calendar, language }: ServerSettings): Promise<APIEmbedField[]> {
  const { services, t } = call;
  const { zone, schedule } = dayWords;
  const [morning] = (await scheduleRoom(call).peek()).tables;
  return [
    languageField(language, t),
    { name: t(zone.title), value: t(zone.stands, { clock: clockText(calendar, services.clock.now(), t) }) },
    { name: t(schedule.title), value: morning ? scheduleText(morning, t) : t(schedule.none) },
  ];
}

async function current(call: Call, notice?: string): Promise<Message> {
  const stored = await readServerSettings(call.services, call.place.scope);
  // Not in the embed, where a phone shows a mention as a number.
  const content = [...(notice ? [notice] : []), ...keptOffLines(stored, call.t)].join('\n');
  return { ...panel(stored, await commandFields(call, stored), call.t), content };
}

async function open(call: SlashCall): Handled {
  const zone = call.options.getString('timezone');
  const typed = call.options.getString('language');
  // Nothing is changed unless both can be.
  const language = typed === null ? undefined : spokenNamed(call, typed);
  if (isRefusal(language)) return language;
  const zoneNotice = zone === null ? undefined : await changeZone(call, zone);
  if (isRefusal(zoneNotice)) return zoneNotice;
  const languageNotice = language === undefined ? undefined : await changeLanguage(call, language);
  return call.tell(await current(call, [zoneNotice, languageNotice].filter(Boolean).join('\n')));
}

async function change(call: ActionCall, changes: Partial<ServerSettings>): Handled {
  await changeServerSettings(call.services, call.place.scope, changes);
  return call.replace(await current(call));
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
      .setContexts(InteractionContextType.Guild)
      .addStringOption(stringOption('timezone', t(dayWords.zone.option)).setAutocomplete(true))
      .addStringOption(stringOption('language', t(languageWords.option)).setAutocomplete(true)),
  routes: {
    settings: inPrivate(forAdmins(open), (typing) =>
      (typing.option === 'language' ? suggestSpoken : suggestZones)(typing),
    ),
  },
  actions: {
    show: forAdmins(async (call) => call.replace(await current(call))),
    words: forAdmins((call) => change(call, { customWords: oneOf(CUSTOM_WORDS, call.args[0]) ?? 'off' })),
    names: forAdmins((call) => change(call, { customNames: call.args[0] === 'on' })),
    style: forAdmins((call) => change(call, { style: oneOf(STYLES, call.values[0]) ?? null })),
    'ask-reset': forAdmins((call) => call.replace(resetQuestion(call.t))),
    reset: forAdmins(reset),
  },
};
