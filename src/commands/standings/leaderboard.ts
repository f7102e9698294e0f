import { words } from '../../games/common-words.js';
import { words as dayWords } from '../../games/day/words.js';
import type { Line } from '../../games/ledger.js';
import { oneOf } from '../../games/table.js';
import { relativeTime } from '../../games/time.js';
import { folded, type Language } from '../../games/words.js';
import { button, buttonRows, controlId, menuRow } from '../../render/controls.js';
import { monthName } from '../../render/day/dates.js';
import type { Message, Row } from '../../render/message.js';
import type { Ranking } from '../../render/standings/rankings.js';
import { MEDALS, mention } from '../../render/text.js';
import { guarded } from '../../tables/context.js';
import { readCalendar } from '../../tables/server-settings.js';
import type { Places, Standing } from '../../tables/standings/places.js';
import type { ActionCall, Caller, Handled } from '../call.js';
import { type Choice, type Command, inPublic, MOST_CHOICES } from '../command.js';
import { choiceOption, slashCommand, stringOption } from '../options.js';
import { sharedLanguage } from '../play-move.js';
import { PERIODS, type Period, placesIn, type Race, raceOf, rankingIn } from './periods.js';

const { leaderboard } = words.standings;
const TOP = 10;
const MOST_ROWS = 5;

const periodOf = (asked: unknown): Period => oneOf(PERIODS, asked) ?? 'all';

const choicesOf = (rankings: readonly Ranking[], t: Language): (Choice & { value: string })[] =>
  rankings.map(({ ledger, title }) => ({ name: t(title), value: ledger.name }));

/** As many menus as the rankings need, and the other periods if there is room for them. */
function controlsOf(rankings: readonly Ranking[], shown: Ranking, period: Period, { user, t }: Caller): Row[] {
  const options = choicesOf(rankings, t).map(({ name, value }) => ({
    label: name,
    value,
    default: value === shown.ledger.name,
  }));
  const menus = Array.from({ length: Math.ceil(options.length / MOST_CHOICES) }, (_, menu) =>
    menuRow(
      controlId('leaderboard', 'show', user.id, menu, period),
      t(leaderboard.another),
      options.slice(menu * MOST_CHOICES, (menu + 1) * MOST_CHOICES),
    ),
  );
  const periods = PERIODS.map((each) =>
    button(
      controlId('leaderboard', 'period', user.id, shown.ledger.name, each),
      t(dayWords.race.buttons[each]),
      'plain',
      each === period,
    ),
  );
  return [...menus, ...buttonRows(periods)].slice(0, MOST_ROWS);
}

function textOf(
  ranking: Ranking,
  { top, own, size }: Places<Line>,
  { month, endsAt }: Race,
  { services, user, t }: Caller,
): string {
  const isOver = services.clock.now() >= endsAt;
  // The backslash keeps Discord from renumbering shared ranks as a list.
  const rowOf = ({ rank, line, score }: Standing<Line>): string =>
    `${(score > 0 && MEDALS[rank - 1]) || `${rank}\\.`} ${mention(line.id)} ${ranking.row(line, score, t)}`;
  const rows = top.map(rowOf);
  const command = ranking.wayIn;
  if (size === 0) rows.push(isOver ? t(dayWords.race.nobodyWas) : t(leaderboard.nobody, { command }));
  else if (!own && !isOver) rows.push(t(leaderboard.unranked, { player: mention(user.id), command }));
  else if (own && !top.some(({ line }) => line.id === user.id)) rows.push('⋮', rowOf(own));
  return [
    month === undefined
      ? t(leaderboard.heading, { game: ranking.title })
      : t(dayWords.race.heading, { game: ranking.title, month: monthName(month, t) }),
    ...rows,
    t(leaderboard.footer, { measure: ranking.measure, size }),
    ...(month === undefined || isOver ? [] : [t(dayWords.race.ends, { when: relativeTime(endsAt) })]),
  ].join('\n');
}

export function leaderboardCommand(rankings: readonly Ranking[]): Command {
  /** With no game named, it shows the first that has a ranked player. */
  async function pageFor(
    call: Caller,
    t: Language,
    asked: string | null | undefined,
    period: Period,
  ): Promise<Message> {
    const { services, place, user } = call;
    const caller = { ...call, t };
    // With autocomplete, what was typed may be sent in place of a choice.
    const typed = folded(asked ?? '');
    const named = rankings.filter(({ ledger, title }) => ledger.name === typed || folded(call.t(title)) === typed);
    const race = raceOf(period, place.scope, await readCalendar(services, place.scope), services.clock.now());
    let first: Message | undefined;
    for (const ranking of named.length > 0 ? named : rankings) {
      const places = await placesIn(services, race, ranking, { userId: user.id, top: TOP });
      const text = places && guarded(services, () => textOf(rankingIn(race, ranking), places, race, caller));
      // Not an embed: there a phone shows the mention of a user that it has not met as a number.
      const message = { content: text ?? t(words.apology.bug), rows: controlsOf(rankings, ranking, period, caller) };
      if (text && places.size > 0) return message;
      first ??= message;
    }
    return first ?? { content: t(leaderboard.none) };
  }

  /** The message shows its owner's place, so anyone else gets a copy of their own. */
  async function show(call: ActionCall, game: string | undefined): Handled {
    const [owner = call.user.id, , period] = call.args;
    const isOwn = owner === call.user.id;
    const t = isOwn && !call.isPrivate ? await sharedLanguage(call) : call.t;
    const message = await pageFor(call, t, game, periodOf(period));
    return isOwn ? call.replace(message) : call.tell(message);
  }

  return {
    name: 'leaderboard',
    definition(t) {
      const game = stringOption('game', t(leaderboard.gameOption));
      const offered =
        rankings.length > MOST_CHOICES ? game.setAutocomplete(true) : game.addChoices(choicesOf(rankings, t));
      const period = choiceOption('period', t(dayWords.race.option), PERIODS, (each) => t(dayWords.race.periods[each]));
      return slashCommand('leaderboard', t(leaderboard.description)).addStringOption(offered).addStringOption(period);
    },
    routes: {
      leaderboard: inPublic(
        async (call) => {
          const [game, period] = [call.options.getString('game'), periodOf(call.options.getString('period'))];
          return call.post(await pageFor(call, await sharedLanguage(call), game, period));
        },
        async ({ text, t }) => choicesOf(rankings, t).filter(({ name }) => folded(name).includes(folded(text))),
      ),
    },
    actions: { show: (call) => show(call, call.values[0]), period: (call) => show(call, call.args[1]) },
  };
}
