import { words } from '../../games/common-words.js';
import { relativeTime } from '../../games/time.js';
import { button, buttonRows, controlId } from '../../render/controls.js';
import { ACCENT, type Message } from '../../render/message.js';
import { guarded } from '../../tables/context.js';
import { linkTo, type Place, parsePlace, privatePlace } from '../../tables/place.js';
import { setReminders, wantsReminders } from '../../tables/reminders.js';
import { unlessUnreadable } from '../../tables/store-faults.js';
import type { ActionCall, Caller, Handled } from '../call.js';
import { type Command, inPrivate } from '../command.js';
import type { Mode } from '../game.js';
import { slashCommand } from '../options.js';
import { pageOf } from '../paging.js';
import { modesOf } from '../services.js';
import { LISTED_A_PAGE, summaryOf } from './listing.js';

const { games } = words;

interface Entry {
  readonly isOwnTurn: boolean;
  /** Its deadline or, with no clock, when it closes. */
  readonly endsAt: number;
  readonly text: string;
}

async function* placesOf(caller: Caller, mode: Mode): AsyncIterable<Place> {
  const { services, place, user } = caller;
  if (mode.private) yield privatePlace(place.scope, user.id);
  else
    for await (const id of services.documents.ids(services.tables.of(mode).kind, `${place.scope}/`))
      yield parsePlace(id);
}

async function entriesAt(caller: Caller, mode: Mode, place: Place): Promise<Entry[]> {
  const { services, user, t } = caller;
  const draft = await services.tables.of(mode).at(place).peek();
  return draft.tables.flatMap((table) => {
    const summary = guarded(services, () => mode.players(table))?.includes(user.id)
      ? summaryOf(caller, mode, table)
      : undefined;
    if (summary === undefined) return [];
    const { waitsFor, deadline } = guarded(services, () => mode.status?.(table)) ?? {};
    const isOwnTurn = waitsFor === user.id;
    const endsAt = deadline ?? draft.closingTimeOf(table);
    const heading = t(isOwnTurn ? games.ownTurn : games.other, { game: mode.title });
    const time = t(deadline === undefined ? games.closes : games.deadline, { when: relativeTime(endsAt) });
    const link = mode.private ? '' : ` · ${linkTo(place, draft.room.messages[table.id])}`;
    return { isOwnTurn, endsAt, text: `${heading}\n${summary}\n${time}${link}` };
  });
}

async function list(caller: Caller, asked: unknown): Promise<Message> {
  const { services, place, user, t } = caller;
  const entries: Entry[] = [];
  for (const mode of modesOf(services)) {
    for await (const at of placesOf(caller, mode))
      entries.push(...(await entriesAt(caller, mode, at).catch(unlessUnreadable)));
  }
  entries.sort((a, b) => Number(b.isOwnTurn) - Number(a.isOwnTurn) || a.endsAt - b.endsAt);
  const { shown, page, buttons } = pageOf(entries, LISTED_A_PAGE - 2, asked, (to) => controlId('games', 'page', to), t);
  const isOn = await wantsReminders(services, place.scope, user.id);
  const toggle = button(
    controlId('games', 'reminders', isOn ? 'off' : 'on', page),
    t(isOn ? games.turnOff : games.turnOn),
  );
  const embed = {
    title: t(games.title, { count: entries.length }),
    color: ACCENT.playing,
    description: shown.map(({ text }) => text).join('\n\n') || t(games.none),
    footer: { text: t(isOn ? games.remindersOn : games.remindersOff) },
  };
  return { embeds: [embed], rows: buttonRows([...buttons, toggle]) };
}

async function switchReminders(call: ActionCall): Handled {
  await setReminders(call.services, call.place.scope, call.user.id, call.args[0] === 'on');
  return call.replace(await list(call, call.args[1]));
}

export const gamesCommand: Command = {
  name: 'games',
  definition: (t) => slashCommand('games', t(games.description)),
  routes: { games: inPrivate(async (call) => call.tell(await list(call, 0))) },
  actions: {
    page: async (call) => call.replace(await list(call, call.args[0])),
    reminders: switchReminders,
  },
};
