import { tidy } from '../../games/lists/entries.js';
import { isRefusal, refuse } from '../../games/refusal.js';
import { oneOf } from '../../games/table.js';
import { MINUTE } from '../../games/time.js';
import { FORMATS, TAKING_ENTRIES } from '../../games/tournament/table.js';
import { words } from '../../games/tournament/words.js';
import { isVisible } from '../../render/text.js';
import type { Handled, Options, SlashCall } from '../call.js';
import { type AnyDuelMode, duelNamed, duelsOf } from '../duel/game.js';
import { CLOCKS } from '../duel/setup.js';
import { hostingFault } from '../hosting.js';
import { askedStyle } from '../options.js';
import { boardOf, displayFor, roomOf } from '../play-move.js';
import { LONGEST_NAME } from './definition.js';
import { tournamentMode } from './mode.js';
import { type Setting, settingsOf } from './settings.js';

/** An evening cannot wait a day for a turn, as a challenge does. */
const DEFAULT_CLOCK = 5 * MINUTE;
const { refusal } = words;

/** The opening position of every game. The tournament decides who gets the side that begins. */
function openingOf(
  { game: { rules, start } }: AnyDuelMode,
  { options, services }: SlashCall,
  given: readonly Setting[],
): unknown {
  const ifGiven = <Value>(name: string, read: () => Value): Value | null =>
    given.some(({ option }) => option.name === name) ? read() : null;
  const settings: Options = {
    getString: (name) => (name === 'first' ? 'me' : ifGiven(name, () => options.getString(name))),
    getInteger: (name) => ifGiven(name, () => options.getInteger(name)),
    getBoolean: (name) => ifGiven(name, () => options.getBoolean(name)),
  };
  const asked = start?.({ options: settings, mode: 'challenge', hostSide: rules.sides[0], random: services.random });
  return asked ?? rules.start(rules.settingsSchema.parse({}));
}

export async function create(call: SlashCall): Handled {
  const { services, options, user, t } = call;
  if (!user.isModerator) return refuse('not-moderator', refusal.notModerator);
  const duel = duelNamed(services.games, options.getString('game'));
  if (!duel) return refuse('no-such-game', refusal.noSuchGame);
  const given = settingsOf(duelsOf(services.games)).filter(({ option }) => call.hasOption(option.name));
  const foreign = given.find(({ duels }) => !duels.includes(duel));
  if (foreign)
    return refuse('foreign-setting', refusal.foreignSetting, { option: foreign.option.name, game: duel.title });
  const fault = await hostingFault(call);
  if (fault) return fault;
  const opening = openingOf(duel, call, given);
  const typed = tidy((options.getString('name') ?? '').slice(0, LONGEST_NAME));
  const display = await displayFor(call, askedStyle(options), 'image');
  const table = await roomOf(call, tournamentMode).change((room) => {
    if (room.tables.length > 0) return refuse('running', refusal.running);
    return room.put({
      ...room.newTable(display, [user]),
      name: isVisible(typed) ? typed : t(words.defaultName, { game: duel.title }),
      game: duel.name,
      terms: [t(duel.title), ...(duel.game.look.terms?.(opening, t) ?? [])],
      settings: duel.game.rules.record(opening).settings,
      format: oneOf(FORMATS, options.getString('format')) ?? 'swiss',
      clock: CLOCKS.get(options.getString('clock') ?? '') ?? DEFAULT_CLOCK,
      organiser: user.id,
      ...TAKING_ENTRIES,
    });
  });
  return isRefusal(table) ? table : call.postBoard(boardOf(call, tournamentMode, table));
}
