import { words } from '../games/common-words.js';
import type { Language } from '../games/words.js';
import { type Button, button } from '../render/controls.js';

export interface Paged<Item> {
  readonly shown: readonly Item[];
  readonly page: number;
  /** The index of the first item shown. */
  readonly first: number;
  /** To the pages before and after, if there are any others. */
  readonly buttons: readonly Button[];
}

/** One page of a list. `asked` comes from a control's id, so it may be anything. */
export function pageOf<Item>(
  items: readonly Item[],
  size: number,
  asked: unknown,
  idOf: (page: number) => string,
  t: Language,
): Paged<Item> {
  const last = Math.max(0, Math.ceil(items.length / size) - 1);
  const page = Math.max(0, Math.min(Math.trunc(Number(asked)) || 0, last));
  const buttons = [
    button(idOf(page - 1), t(words.earlierPage), 'plain', page === 0),
    button(idOf(page + 1), t(words.laterPage), 'plain', page === last),
  ];
  return {
    shown: items.slice(page * size, (page + 1) * size),
    page,
    first: page * size,
    buttons: last > 0 ? buttons : [],
  };
}
