// A server's word lists. One small document names them all, so only dealing from a list or showing it reads its words.
import { z } from 'zod';
import { DAY, HOUR } from '../clock.js';
import { deal, newDeck } from '../games/lists/deck.js';
import type { Entry } from '../games/lists/entries.js';
import { below } from '../games/random.js';
import type { DocumentKind } from '../store/documents.js';
import type { TableContext } from './context.js';
import { parsePlace, privateId } from './place.js';

export const MOST_LISTS = 25;
/** Long enough for a class that meets a list once a year. */
const LIST_KEPT = 730 * DAY;
export const DRAFT_KEPT = HOUR;

const listSchema = z.object({
  /** It stays when the list is replaced. */
  id: z.string(),
  name: z.string(),
  language: z.string(),
  count: z.int(),
  deck: z.object({ seed: z.int(), dealt: z.int() }),
  usedAt: z.number(),
});

const draftSchema = z.object({
  id: z.string(),
  name: z.string(),
  language: z.string(),
  text: z.string(),
  isPasted: z.boolean(),
  madeAt: z.number(),
});

export type WordList = z.infer<typeof listSchema>;
/** A list that has been read, and not saved yet. A member has one at a time. */
export type ListDraft = z.infer<typeof draftSchema>;

export const WORD_LISTS: DocumentKind<WordList[]> = { name: 'word-lists', version: 1, schema: z.array(listSchema) };
export const LIST_ENTRIES: DocumentKind<readonly Entry[]> = {
  name: 'word-list-entries',
  version: 1,
  schema: z.array(z.object({ word: z.string(), clue: z.string().optional() })).min(1),
};
export const LIST_DRAFTS: DocumentKind<ListDraft> = { name: 'word-list-draft', version: 1, schema: draftSchema };

export const newListId = ({ random }: TableContext): string => below(36 ** 8, random).toString(36);

export const isNamed = (list: WordList, name: string): boolean => list.name.toLowerCase() === name.toLowerCase();

export function hasRoomFor(lists: readonly WordList[], name: string): boolean {
  return lists.length < MOST_LISTS || lists.some((list) => isNamed(list, name));
}

export async function listsOf({ documents }: TableContext, scope: string): Promise<readonly WordList[]> {
  return (await documents.read(WORD_LISTS, scope)) ?? [];
}

export async function entriesOf({ documents }: TableContext, scope: string, id: string): Promise<readonly Entry[]> {
  return (await documents.read(LIST_ENTRIES, `${scope}/${id}`)) ?? [];
}

/** Adds a list, or replaces the one of that name. It resolves to `false` if there is no room. */
export function saveList(
  context: TableContext,
  scope: string,
  { name, language }: Pick<WordList, 'name' | 'language'>,
  entries: readonly Entry[],
): Promise<boolean> {
  const { documents, clock, random } = context;
  return documents.locked(WORD_LISTS, scope, async ({ value: lists = [], save }) => {
    if (!hasRoomFor(lists, name)) return false;
    const id = lists.find((list) => isNamed(list, name))?.id ?? newListId(context);
    await documents.locked(LIST_ENTRIES, `${scope}/${id}`, (document) => document.save(entries));
    const list = { id, name, language, count: entries.length, deck: newDeck(random), usedAt: clock.now() };
    await save([...lists.filter((other) => other.id !== id), list]);
    return true;
  });
}

/** The next entries of a list, or `undefined` if it has gone. */
export function dealFromList(
  context: TableContext,
  scope: string,
  id: string,
  count: number,
): Promise<{ list: WordList; hand: Entry[] } | undefined> {
  return context.documents.locked(WORD_LISTS, scope, async ({ value: lists = [], save }) => {
    const list = lists.find((each) => each.id === id);
    const entries = list ? await entriesOf(context, scope, id) : [];
    if (!list || entries.length === 0) return undefined;
    const { hand, deck } = deal(entries, list.deck, count, context.random);
    await save(lists.with(lists.indexOf(list), { ...list, deck, usedAt: context.clock.now() }));
    return { list, hand };
  });
}

/** Removes the lists that have expired or are unwanted, and any entries that a crash left without a list. */
export function pruneLists({ documents, clock }: TableContext, documentId: string, unwanted?: string): Promise<void> {
  const { scope } = parsePlace(documentId);
  return documents.locked(WORD_LISTS, scope, async ({ value: lists = [], save, remove }) => {
    const kept = lists.filter(({ id, usedAt }) => id !== unwanted && clock.now() < usedAt + LIST_KEPT);
    if (kept.length < lists.length) await (kept.length > 0 ? save(kept) : remove());
    for await (const id of documents.ids(LIST_ENTRIES, `${scope}/`)) {
      if (kept.some((list) => id === `${scope}/${list.id}`)) continue;
      await documents.locked(LIST_ENTRIES, id, (document) => document.remove());
    }
  });
}

export async function draftOf(context: TableContext, scope: string, userId: string): Promise<ListDraft | undefined> {
  const draft = await context.documents.read(LIST_DRAFTS, privateId(scope, userId));
  return draft && context.clock.now() < draft.madeAt + DRAFT_KEPT ? draft : undefined;
}

/** With no draft, it drops the member's. */
export function keepDraft(
  { documents }: TableContext,
  scope: string,
  userId: string,
  draft?: ListDraft,
): Promise<void> {
  return documents.locked(LIST_DRAFTS, privateId(scope, userId), ({ save, remove }) =>
    draft ? save(draft) : remove(),
  );
}
