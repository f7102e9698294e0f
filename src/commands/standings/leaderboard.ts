import { words } from '../../games/common-words.js';
import type { Line } from '../../games/ledger.js';
import type { Language } from '../../games/words.js';
import { controlId, menuRow } from '../../render/controls.js';
import type { Message, Row } from '../../render/message.js';
import type { Ranking } from '../../render/standings/rankings.js';
import { mention } from '../../render/text.js';
import { guarded } from '../../tables/context.js';
import { type Places, rank, type Standing } from '../../tables/standings/places.js';
import { linesOf } from '../../tables/standings/standings.js';
import type { ActionCall, Caller, Handled } from '../call.js';
import { type Choice, type Command, inPublic, MOST_CHOICES } from '../command.js';
import { slashCommand, stringOption } from '../options.js';

const { leaderboard } = words.standings;
const MEDALS = ['🥇', '🥈', '🥉'];
const TOP = 10;
const MOST_MENUS = 5;

const choicesOf = (rankings: readonly Ranking[], t: Language): (Choice & { value: string })[] =>
  rankings.map(({ ledger, title }) => ({ name: t(title), value: ledger.name }));

/** As many menus as the rankings need. */
function menusOf(rankings: readonly Ranking[], shown: Ranking, { user, t }: Caller): Row[] {
  const options = choicesOf(rankings, t).map(({ name, value }) => ({
    label: name,
    value,
    default: value === shown.ledger.name,
  }));
  return Array.from({ length: Math.min(MOST_MENUS, Math.ceil(options.length / MOST_CHOICES)) }, (_, menu) =>
    menuRow(
      controlId('leaderboard', 'show', user.id, menu),
      t(leaderboard.another),
      options.slice(menu * MOST_CHOICES, (menu + 1) * MOST_CHOICES),
    ),
  );
}

function textOf(ranking: Ranking, { top, own, size }: Places<Line>, { user, t }: Caller): string {
  // The backslash keeps Discord from renumbering shared ranks as a list.
  const rowOf = ({ rank, line, score }: Standing<Line>): string =>
    `${(score > 0 && MEDALS[rank - 1]) || `${rank}\\.`} ${mention(line.id)} ${ranking.row(line, score, t)}`;
  const rows = top.map(rowOf);
  const command = ranking.wayIn;
  if (size === 0) rows.push(t(leaderboard.nobody, { command }));
  else if (!own) rows.push(t(leaderboard.unranked, { player: mention(user.id), command }));
  else if (!top.some(({ line }) => line.id === user.id)) rows.push('⋮', rowOf(own));
  return [
    t(leaderboard.heading, { game: ranking.title }),
    ...rows,
    t(leaderboard.footer, { measure: ranking.measure, size }),
  ].join('\n');
}

export function leaderboardCommand(rankings: readonly Ranking[]): Command {
  /** With no game named, it shows the first that has a ranked player. */
  async function pageFor(caller: Caller, asked: string | null | undefined): Promise<Message> {
    const { services, place, user, t } = caller;
    // With autocomplete, what was typed may be sent in place of a choice.
    const typed = asked?.trim().toLowerCase();
    const named = rankings.filter(({ ledger, title }) => ledger.name === typed || t(title).toLowerCase() === typed);
    let first: Message | undefined;
    for (const ranking of named.length > 0 ? named : rankings) {
      const lines = await linesOf(services, ranking.ledger, place.scope);
      const page = guarded(services, () => {
        const places = rank(ranking.ledger, lines, { userId: user.id, top: TOP, now: services.clock.now() });
        return { content: textOf(ranking, places, caller), isRanked: places.size > 0 };
      });
      // Not an embed: there a phone shows the mention of a user that it has not met as a number.
      const message = { content: page?.content ?? t(words.apology.bug), rows: menusOf(rankings, ranking, caller) };
      if (page?.isRanked) return message;
      first ??= message;
    }
    return first ?? { content: t(leaderboard.none) };
  }

  /** The message shows its owner's place, so anyone else gets a copy of their own. */
  async function show(call: ActionCall): Handled {
    const [owner = call.user.id] = call.args;
    const message = await pageFor(call, call.values[0]);
    return owner === call.user.id ? call.replace(message) : call.tell(message);
  }

  return {
    name: 'leaderboard',
    definition(t) {
      const game = stringOption('game', t(leaderboard.gameOption));
      const offered =
        rankings.length > MOST_CHOICES ? game.setAutocomplete(true) : game.addChoices(choicesOf(rankings, t));
      return slashCommand('leaderboard', t(leaderboard.description)).addStringOption(offered);
    },
    routes: {
      leaderboard: inPublic(
        async (call) => call.post(await pageFor(call, call.options.getString('game'))),
        async ({ text, t }) =>
          choicesOf(rankings, t).filter(({ name }) => name.toLowerCase().includes(text.trim().toLowerCase())),
      ),
    },
    actions: { show },
  };
}
