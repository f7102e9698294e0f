// Finds the list that an option names.
import { tidy } from '../../games/lists/entries.js';
import { words } from '../../games/lists/words.js';
import { quote, type Refusal, refuse } from '../../games/refusal.js';
import { folded } from '../../games/words.js';
import { isNamed, listsOf, type WordList } from '../../tables/word-lists.js';
import type { Caller, Typing } from '../call.js';
import type { Choice } from '../command.js';

export const LIST_GONE = refuse('no-such-list', words.gone);

export async function listNamed({ services, place }: Caller, name: string): Promise<WordList | Refusal> {
  const lists = await listsOf(services, place.scope);
  if (lists.length === 0) return refuse('no-such-list', words.none);
  const list = lists.find((each) => isNamed(each, tidy(name)));
  return list ?? refuse('no-such-list', words.noSuchList, { name: quote(name) });
}

/** Anyone may see the names, as anyone may play from a list. */
export async function suggestLists({ services, place, text }: Typing): Promise<Choice[]> {
  const names = (await listsOf(services, place.scope)).map(({ name }) => name).sort();
  const typed = folded(tidy(text));
  return names.filter((name) => folded(name).includes(typed)).map((name) => ({ name, value: name }));
}
