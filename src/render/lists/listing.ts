import type { APIEmbed } from 'discord.js';
import type { Deck } from '../../games/lists/deck.js';
import type { Entry } from '../../games/lists/entries.js';
import { fileOf } from '../../games/lists/file.js';
import { words } from '../../games/lists/words.js';
import type { Language } from '../../games/words.js';
import { ACCENT, type Message } from '../message.js';
import { plain } from '../text.js';

/** Ten entries then fit an embed. */
const CLUE_SHOWN = 70;

interface Summary {
  readonly name: string;
  readonly language: string;
  readonly count: number;
  readonly deck: Deck;
}

export function entryLine({ word, clue }: Entry): string {
  if (!clue) return `• **${plain(word)}**`;
  return `• **${plain(word)}** — ${plain(clue.slice(0, CLUE_SHOWN))}${clue.length > CLUE_SHOWN ? '…' : ''}`;
}

function summaryLine({ name, language, count, deck }: Summary, t: Language): string {
  return t(words.summary, { name: plain(name), count, language: { language }, dealt: deck.dealt });
}

export function listsOverview(lists: readonly Summary[], most: number, t: Language): Message {
  if (lists.length === 0) return { content: t(words.none) };
  const lines = lists.toSorted((a, b) => a.name.localeCompare(b.name, t.tag)).map((list) => summaryLine(list, t));
  const title = t(words.overview, { count: lists.length, most });
  return { embeds: [{ title, color: ACCENT.quiet, description: lines.join('\n') }] };
}

export function entriesPage(list: Summary, entries: readonly Entry[], first: number, t: Language): APIEmbed {
  return {
    color: ACCENT.quiet,
    description: [summaryLine(list, t), '', ...entries.map(entryLine)].join('\n'),
    footer: { text: t(words.range, { first: first + 1, last: first + entries.length }) },
  };
}

/** As `.txt`, so that no spreadsheet opens it and takes a clue for a formula. */
export function withListFile(message: Message, entries: readonly Entry[]): Message {
  return { ...message, files: [{ name: 'words.txt', data: Buffer.from(fileOf(entries)) }], withoutFiles: message };
}
