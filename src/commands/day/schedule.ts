import { InteractionContextType, PermissionFlagsBits } from 'discord.js';
import { setSchedule, stopSchedule } from '../../games/day/schedule.js';
import { parseTimeOfDay } from '../../games/day/time-of-day.js';
import { words } from '../../games/day/words.js';
import { quote, refuse } from '../../games/refusal.js';
import { readCalendar } from '../../tables/server-settings.js';
import { adminsOnly } from '../admins.js';
import type { Handled, SlashCall } from '../call.js';
import { type Command, inPrivate } from '../command.js';
import { hostingFault } from '../hosting.js';
import { slashCommand, stringOption, subcommand } from '../options.js';
import { scheduleRoom, scheduleText } from './morning.js';
import { clockText } from './time-zone.js';

const { schedule } = words;
const forAdmins = adminsOnly(schedule.adminsOnly);

async function daily(call: SlashCall): Handled {
  const { services, place, options, t } = call;
  if (!services.games.some((game) => game.daily)) return refuse('no-dailies', schedule.noDailies);
  const typed = options.getString('time') ?? '';
  const minute = parseTimeOfDay(typed);
  if (minute === undefined) return refuse('no-such-time', schedule.noSuchTime, { text: quote(typed) });
  const fault = await hostingFault(call);
  if (fault) return fault;
  const calendar = await readCalendar(services, place.scope);
  const asked = { channel: place.channel, minute, style: 'text', language: t.tag } as const;
  const { before, table } = await scheduleRoom(call).change((room) => ({
    before: room.tables[0]?.channel ?? place.channel,
    table: setSchedule(room, asked, calendar),
  }));
  const moved = before === place.channel ? [] : [t(schedule.moved, { channel: `<#${before}>` })];
  const hint = t(schedule.hint, { clock: clockText(calendar, services.clock.now(), t) });
  return call.tell([scheduleText(table, t), ...moved, hint].join('\n'));
}

async function off(call: SlashCall): Handled {
  const stopped = await scheduleRoom(call).change(stopSchedule);
  return stopped
    ? call.tell(call.t(schedule.stopped, { channel: `<#${stopped.channel}>` }))
    : refuse('no-schedule', schedule.none);
}

export const scheduleCommand: Command = {
  name: 'schedule',
  definition: (t) =>
    slashCommand('schedule', t(schedule.description), [
      subcommand('daily', t(schedule.daily)).addStringOption(
        stringOption('time', t(schedule.timeOption)).setRequired(true),
      ),
      subcommand('off', t(schedule.off)),
    ])
      .setDefaultMemberPermissions(PermissionFlagsBits.ManageGuild)
      .setContexts(InteractionContextType.Guild),
  routes: { daily: inPrivate(forAdmins(daily)), off: inPrivate(forAdmins(off)) },
};
