// How a list was read, with the controls that read it otherwise or save it.
import { skipNotes, trimNotes } from '../../games/lists/notes.js';
import type { Layout, Reading } from '../../games/lists/reader.js';
import { WAYS } from '../../games/lists/ways.js';
import { words } from '../../games/lists/words.js';
import type { Language } from '../../games/words.js';
import { type Button, button, buttonRows, controlId, menuRow } from '../controls.js';
import { ACCENT, type Message, type Row } from '../message.js';
import { plain } from '../text.js';
import { entryLine } from './listing.js';

const ENTRIES_SHOWN = 5;

interface Draft {
  readonly id: string;
  readonly name: string;
  readonly language: string;
  readonly isPasted: boolean;
}

export interface Previewed {
  readonly draft: Draft;
  /** As asked for. */
  readonly layout: Layout;
  readonly reading: Reading;
  /** The size of the list that has this name now. */
  readonly replaces: number | undefined;
}

function idOf(action: string, { id }: Draft, { way, hasHeader }: Layout = {}): string {
  return controlId('words', action, id, way ?? '', String(hasHeader ?? ''));
}

function editButtons(draft: Draft, t: Language): Button[] {
  return draft.isPasted ? [button(idOf('edit', draft), t(words.preview.edit))] : [];
}

/** The way back to pasted text that could not be read. */
export const editRows = (draft: Draft, t: Language): Row[] => buttonRows(editButtons(draft, t));

function controls({ draft, layout, reading }: Previewed, t: Language): Row[] {
  const ways = WAYS.map((value) => ({ value, label: t(words.way[value]), default: value === reading.way }));
  const hasHeader = !reading.hasHeader;
  const buttons = [
    button(idOf('save', draft, layout), t(words.preview.save), 'good', reading.entries.length === 0),
    ...editButtons(draft, t),
    button(idOf('cancel', draft), t(words.preview.cancel)),
  ];
  const header = button(
    idOf('read', draft, { ...layout, hasHeader }),
    t(hasHeader ? words.preview.header : words.preview.noHeader),
  );
  return [
    ...(reading.way ? [menuRow(`${idOf('read', draft, layout)}:way`, t(words.preview.ways), ways)] : []),
    ...buttonRows([header]),
    ...buttonRows(buttons),
  ];
}

export function preview(previewed: Previewed, t: Language): Message {
  const { draft, reading, replaces } = previewed;
  const { entries, way } = reading;
  const [count, clues] = [entries.length, entries.filter(({ clue }) => clue).length];
  const found = [
    t(words.preview.found, { name: plain(draft.name), count, clues, language: { language: draft.language } }),
    ...entries.slice(0, ENTRIES_SHOWN).map(entryLine),
    ...(count > ENTRIES_SHOWN ? [t(words.preview.more, { count: count - ENTRIES_SHOWN })] : []),
    ...(count === 0 ? [t(words.read.none)] : []),
  ];
  const notes = [
    ...[...skipNotes(reading, true), ...trimNotes(reading, true)].map((note) => t(note)),
    ...(way ? [t(words.preview.way, { way: words.way[way] })] : []),
    ...(replaces === undefined ? [] : [t(words.preview.replaces, { count: replaces })]),
  ];
  const embeds = [
    { title: t(words.preview.title), color: ACCENT.playing, description: found.join('\n') },
    ...(notes.length > 0 ? [{ color: ACCENT.quiet, description: notes.join('\n') }] : []),
  ];
  return { embeds, rows: controls(previewed, t) };
}
