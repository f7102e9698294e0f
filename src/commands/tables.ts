import { SlashCommandBuilder } from '@discordjs/builders';
import { refuse } from '../games/refusal.js';
import { button, buttonRows, controlId, menuRow } from '../render/controls.js';
import { ACCENT, type Message, type Row } from '../render/message.js';
import { counted, relativeTime } from '../render/text.js';
import { NOT_RUNNING } from '../tables/rooms.js';
import type { ActionCall, Call } from './call.js';
import type { Action, Command, GameGuide, Handled, Listing } from './command.js';

/** Ten summaries with the longest names still fit in an embed. */
const PAGE_SIZE = 10;
const MODERATORS_ONLY = refuse('not-moderator', 'Only a member with Manage Messages can close a table.');

const definition = new SlashCommandBuilder().setName('tables').setDescription("List this channel's running games");

interface Entry extends Listing {
  readonly game: GameGuide;
}

/** A menu shows no Markdown, so it gets the summary without any. */
function bare(markdown: string): string {
  const text = markdown.replace(/\\(.)|\*|<[@t][^>]*>/g, '$1');
  return [...text].reduce((kept, character) => (kept.length < 98 ? kept + character : kept), '').trim();
}

function pageOf(entries: readonly Entry[], asked: number, isModerator: boolean, notice?: string): Message {
  if (entries.length === 0) {
    return { content: `${notice ?? ''} No game is running in this channel. \`/help\` starts one.`.trim() };
  }
  const pages = Math.ceil(entries.length / PAGE_SIZE);
  const page = Math.max(0, Math.min(Math.trunc(asked) || 0, pages - 1));
  const shown = entries
    .map((entry, index) => ({ ...entry, number: index + 1 }))
    .slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE);
  const options = shown.map(({ number, game, id, summary }) => ({
    label: `${number}. ${game.title}`,
    description: bare(summary) || undefined,
    value: `${game.name}/${id}`,
  }));
  const rows: Row[] = [menuRow(controlId('tables', 'show'), 'Show a board', options)];
  if (isModerator) {
    // Once open, the two menus would look alike, and this one cannot be undone.
    const closing = options.map((option) => ({ ...option, label: `Close ${option.label}` }));
    rows.push(menuRow(controlId('tables', 'close', page), 'Close a table, with no winner', closing));
  }
  if (pages > 1) {
    const earlier = button(controlId('tables', 'page', page - 1), '‹ Earlier', 'plain', page === 0);
    rows.push(
      ...buttonRows([earlier, button(controlId('tables', 'page', page + 1), 'More ›', 'plain', page === pages - 1)]),
    );
  }
  const lines = shown.map(
    ({ number, game, summary, touchedAt }) => `**${number}. ${game.title}** · ${relativeTime(touchedAt)}\n${summary}`,
  );
  const embed = {
    title: `${counted(entries.length, 'game')} in this channel`,
    color: ACCENT.playing,
    description: lines.join('\n'),
  };
  return { content: notice, embeds: [embed], rows };
}

export function tablesCommand(games: readonly GameGuide[]): Command {
  async function list(call: Call, page: number, notice?: string): Promise<Message> {
    const byGame = games.map(async (game) => (await game.list(call.place)).map((listing) => ({ ...listing, game })));
    const entries = (await Promise.all(byGame)).flat().sort((a, b) => b.touchedAt - a.touchedAt);
    return pageOf(entries, page, call.isModerator, notice);
  }

  function withTable(action: (call: ActionCall, game: GameGuide, id: string) => Handled): Action {
    return async (call) => {
      const [name, id = ''] = (call.values[0] ?? '').split('/');
      const game = games.find((each) => each.name === name);
      return game ? action(call, game, id) : NOT_RUNNING;
    };
  }

  async function close(call: ActionCall, game: GameGuide, id: string): Handled {
    if (!call.isModerator) return MODERATORS_ONLY;
    const refusal = await game.close(call, id);
    const notice = `That ${game.title} table ${refusal ? 'had already ended' : 'is closed'}.`;
    return call.replace(await list(call, Number(call.args[0]), notice));
  }

  return {
    definition,
    routes: { tables: { visibility: 'private', run: async (call) => call.tell(await list(call, 0)) } },
    actions: {
      page: async (call) => call.replace(await list(call, Number(call.args[0]))),
      show: withTable((call, game, id) => game.show(call, id)),
      close: withTable(close),
    },
  };
}
