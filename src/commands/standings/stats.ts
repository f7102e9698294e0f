import { words } from '../../games/common-words.js';
import { type Calendar, todayIn } from '../../games/day/calendar.js';
import { words as dayWords } from '../../games/day/words.js';
import { refuse } from '../../games/refusal.js';
import { oneOf, type Person, STYLES, type Style } from '../../games/table.js';
import { ENGLISH, type Language } from '../../games/words.js';
import { buttonRows, controlId } from '../../render/controls.js';
import { type StatsPanel, statsCard } from '../../render/standings/card.js';
import type { Ranking } from '../../render/standings/rankings.js';
import { nameOf } from '../../render/text.js';
import { guarded } from '../../tables/context.js';
import { readServerSettings } from '../../tables/server-settings.js';
import { isKeptOff } from '../../tables/standings/kept-off.js';
import { rank } from '../../tables/standings/places.js';
import { linesOf } from '../../tables/standings/standings.js';
import type { Call, Caller, Handled } from '../call.js';
import { type Command, inPublic } from '../command.js';
import { askedStyle, slashCommand, styleOption } from '../options.js';
import { pageOf } from '../paging.js';
import { displayFor, sharedLanguage } from '../play-move.js';

const { stats } = words.standings;
/** A taller card would be shrunk beyond reading. */
const PANELS_A_PAGE = 8;
/** What a control's id has room for, beside the rest. */
const LONGEST_NAME = 48;

async function panelOf(
  { services, place, t }: Caller,
  ranking: Ranking,
  userId: string,
  calendar: Calendar,
): Promise<StatsPanel | undefined> {
  const now = services.clock.now();
  const today = todayIn(calendar, now);
  const lines = await linesOf(services, ranking.ledger, place.scope);
  const line = lines.find(({ id }) => id === userId);
  if (!line) return undefined;
  return guarded(services, () => {
    const { own, size } = rank(ranking.ledger, lines, { userId, top: 0, now, today });
    return {
      title: t(ranking.title),
      standing: own && t(stats.standing, { rank: own.rank, size }),
      figures: ranking.figures(line, now, t, today),
      notes: ranking.notes?.(line, t) ?? [],
    };
  });
}

export function statsCommand(rankings: readonly Ranking[]): Command {
  async function answer(
    call: Call,
    send: Call['post'],
    { id: userId, name }: Person,
    asked: Style | undefined,
    page: unknown,
    t: Language,
  ): Handled {
    const player = nameOf({ [userId]: name }, userId);
    const settings = await readServerSettings(call.services, call.place.scope);
    if (userId === call.user.id && isKeptOff(settings, call.place.scope, userId))
      return refuse('kept-off', dayWords.removal.noRecord);
    const { calendar } = settings;
    const panels = (
      await Promise.all(rankings.map((ranking) => panelOf({ ...call, t }, ranking, userId, calendar)))
    ).flatMap((panel) => panel ?? []);
    if (panels.length === 0)
      return userId === call.user.id ? refuse('no-record', stats.noneOwn) : refuse('no-record', stats.none, { player });
    const { style } = await displayFor(call, asked, 'image');
    // No name is stored, so the buttons carry it.
    const carried = name.length <= LONGEST_NAME ? name : '';
    const idOf = (to: number): string => controlId('stats', 'page', userId, `${style}/${t.tag}`, to, carried);
    const { shown, buttons } = pageOf(panels, PANELS_A_PAGE, page, idOf, t);
    return send(statsCard(t(stats.record, { player }), shown, style, buttonRows(buttons)));
  }

  return {
    name: 'stats',
    definition: (t) =>
      slashCommand('stats', t(stats.description))
        .addUserOption((player) => player.setName('player').setDescription(t(stats.playerOption)))
        .addStringOption(styleOption(t).setDescription(t(stats.styleOption))),
    routes: {
      stats: inPublic(async (call) => {
        const player = call.userOption('player') ?? call.user;
        return answer(call, call.post, player, askedStyle(call.options), 0, await sharedLanguage(call));
      }),
    },
    actions: {
      page(call) {
        const [userId = '', display = '', page, ...name] = call.args;
        // Anyone may turn the page, and the card keeps its language.
        const [style, language = ENGLISH.tag] = display.split('/');
        const player = { id: userId.replace(/\D/g, ''), name: name.join(':') };
        const person = player.id === call.user.id ? call.user : player;
        return answer(call, call.replace, person, oneOf(STYLES, style), page, call.services.language(language));
      },
    },
  };
}
