import { words } from '../../games/common-words.js';
import { refuse } from '../../games/refusal.js';
import { NOT_RUNNING, type Table } from '../../games/table.js';
import { relativeTime } from '../../games/time.js';
import { buttonRows, controlId, menuRow } from '../../render/controls.js';
import { ACCENT, type Message } from '../../render/message.js';
import { codeBlock } from '../../render/text.js';
import { guarded } from '../../tables/context.js';
import { unlessUnreadable } from '../../tables/store-faults.js';
import type { ActionCall, Call, Handled } from '../call.js';
import { type Action, type Command, inPrivate } from '../command.js';
import type { Mode } from '../game.js';
import { slashCommand } from '../options.js';
import { pageOf } from '../paging.js';
import { repost, roomOf, showTable } from '../play-move.js';
import { modesOf } from '../services.js';
import { LISTED_A_PAGE, summaryOf } from './listing.js';

const { tables } = words;
/** Of Discord's 100, as the last character may count as two. */
const LONGEST_DESCRIPTION = 98;

const MODERATORS_ONLY = refuse('not-moderator', tables.moderatorsOnly);

/** A menu shows no Markdown, so it gets the summary without any. */
function menuDescription(markdown: string): string {
  const text = markdown.replace(/\\(.)|\*|<[@t][^>]*>/g, '$1');
  return [...text]
    .reduce((kept, character) => (kept.length < LONGEST_DESCRIPTION ? kept + character : kept), '')
    .trim();
}

const sharedModes = ({ services }: Call): Mode[] => modesOf(services).filter((mode) => !mode.private);

interface Entry {
  readonly mode: Mode;
  readonly table: Table;
  readonly summary: string;
  readonly hasHiddenText: boolean;
}

async function entriesFor(call: Call): Promise<Entry[]> {
  const byMode = sharedModes(call).map(async (mode) =>
    (await roomOf(call, mode).running().catch(unlessUnreadable)).flatMap((table) => {
      const summary = summaryOf(call, mode, table);
      const hasHiddenText = Boolean(guarded(call.services, () => mode.hiddenText?.(table))?.length);
      return summary === undefined ? [] : { mode, table, summary, hasHiddenText };
    }),
  );
  return (await Promise.all(byMode)).flat().sort((a, b) => b.table.touchedAt - a.table.touchedAt);
}

async function list(call: Call, asked: unknown, notice?: string): Promise<Message> {
  const { t } = call;
  const entries = await entriesFor(call);
  if (entries.length === 0) return { content: `${notice ?? ''} ${t(tables.none)}`.trim() };
  const { shown, page, first, buttons } = pageOf(
    entries,
    LISTED_A_PAGE,
    asked,
    (to) => controlId('tables', 'page', to),
    t,
  );
  const numbered = shown.map((entry, index) => ({ ...entry, label: `${first + index + 1}. ${t(entry.mode.title)}` }));
  const options = numbered.map(({ label, mode, table, summary }) => ({
    label,
    description: menuDescription(summary) || undefined,
    value: `${mode.name}/${table.id}`,
  }));
  // Once open, the two menus would look alike, and this one cannot be undone.
  const closing = options.map((option) => ({ ...option, label: t(tables.closeOne, { table: option.label }) }));
  const typed = options.filter((_, index) => shown[index]?.hasHiddenText);
  const reading = typed.map((option) => ({ ...option, label: t(tables.readOne, { table: option.label }) }));
  const moderating = [
    ...(reading.length > 0 ? [menuRow(controlId('tables', 'read'), t(tables.read), reading)] : []),
    menuRow(controlId('tables', 'close', page), t(tables.close), closing),
  ];
  const rows = [
    menuRow(controlId('tables', 'show'), t(tables.show), options),
    ...(call.user.isModerator ? moderating : []),
    ...buttonRows(buttons),
  ];
  const description = numbered
    .map(({ label, table, summary }) => `**${label}** · ${relativeTime(table.touchedAt)}\n${summary}`)
    .join('\n');
  return {
    content: notice,
    embeds: [{ title: t(tables.title, { count: entries.length }), color: ACCENT.playing, description }],
    rows,
  };
}

function withTable(action: (call: ActionCall, mode: Mode, id: string) => Handled): Action {
  return async (call) => {
    const [name, id = ''] = (call.values[0] ?? '').split('/');
    const mode = sharedModes(call).find((each) => each.name === name);
    return mode ? action(call, mode, id) : NOT_RUNNING;
  };
}

async function show(call: ActionCall, mode: Mode, id: string): Handled {
  // The menu may be old, and a finished board shows what the running one hid.
  const table = (await roomOf(call, mode).running()).find((each) => each.id === id);
  if (!table || summaryOf(call, mode, table) === undefined) return NOT_RUNNING;
  return call.user.isModerator ? showTable(call, mode, table, call.postBoard) : repost(call, mode, table);
}

async function read(call: ActionCall, mode: Mode, id: string): Handled {
  if (!call.user.isModerator) return MODERATORS_ONLY;
  const table = await roomOf(call, mode).find(id);
  const lines = (table && mode.hiddenText?.(table)) ?? [];
  return lines.length > 0 ? call.tell(`${call.t(tables.typed)}\n${codeBlock(lines)}`) : NOT_RUNNING;
}

async function close(call: ActionCall, mode: Mode, id: string): Handled {
  if (!call.user.isModerator) return MODERATORS_ONLY;
  const wasRunning = await roomOf(call, mode).close(id);
  return call.replace(
    await list(call, call.args[0], call.t(wasRunning ? tables.closed : tables.hadEnded, { game: mode.title })),
  );
}

export const tablesCommand: Command = {
  name: 'tables',
  definition: (t) => slashCommand('tables', t(tables.description)),
  routes: { tables: inPrivate(async (call) => call.tell(await list(call, 0))) },
  actions: {
    page: async (call) => call.replace(await list(call, call.args[0])),
    show: withTable(show),
    read: withTable(read),
    close: withTable(close),
  },
};
