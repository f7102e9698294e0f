// `/words add`: a file or a pasted list becomes a draft, is shown as it was read, and is saved on a press.
import { decodeText } from '../../decode.js';
import { tidy } from '../../games/lists/entries.js';
import { LARGEST_FILE, listText, TOO_LARGE } from '../../games/lists/file.js';
import { type Layout, readList } from '../../games/lists/reader.js';
import { WAYS } from '../../games/lists/ways.js';
import { words } from '../../games/lists/words.js';
import { isRefusal, phraseOf, type Refusal, refuse } from '../../games/refusal.js';
import { languageOf } from '../../games/spoken.js';
import { oneOf } from '../../games/table.js';
import { controlId } from '../../render/controls.js';
import { editRows, preview } from '../../render/lists/preview.js';
import type { Message } from '../../render/message.js';
import { isVisible, plain } from '../../render/text.js';
import {
  draftOf,
  hasRoomFor,
  isNamed,
  keepDraft,
  type ListDraft,
  listsOf,
  MOST_LISTS,
  newListId,
  saveList,
} from '../../tables/word-lists.js';
import type { ActionCall, Call, Handled, SlashCall, Upload } from '../call.js';
import type { Action } from '../command.js';
import { textForm } from '../forms.js';
import { askedLanguage, isLanguage } from '../languages.js';

export const LONGEST_NAME = 40;
/** The most that Discord takes in a form. */
const FORM_LENGTH = 4000;

const FULL = refuse('too-many-lists', words.add.full, { most: MOST_LISTS });
const DRAFT_LAPSED = refuse('draft-lapsed', words.add.lapsed);

type ListLabel = Pick<ListDraft, 'name' | 'language'>;

function askForText({ openForm, t }: Call, { name, language }: ListLabel, value?: string): Handled {
  const [title, label, description] = [t(words.form.title), t(words.form.label), t(words.form.description)];
  const id = controlId('words', 'pasted', language, name);
  return openForm(textForm({ id, title, label, description, maxLength: FORM_LENGTH, multiline: true, value }));
}

async function previewOf({ services, place, t }: Call, draft: ListDraft, layout: Layout): Promise<Message> {
  const reading = readList(draft.text, layout);
  if (isRefusal(reading)) return { content: t(phraseOf(reading)), rows: editRows(draft, t) };
  const replaced = (await listsOf(services, place.scope)).find((list) => isNamed(list, draft.name));
  return preview({ draft, layout, reading, replaces: replaced?.count }, t);
}

async function newDraftPreview(call: Call, label: ListLabel, text: string, isPasted: boolean): Promise<Message> {
  const { services, place, user } = call;
  const draft = { ...label, id: newListId(services), text, isPasted, madeAt: services.clock.now() };
  await keepDraft(services, place.scope, user.id, draft);
  return previewOf(call, draft, {});
}

async function textOf(file: Upload): Promise<string | Refusal> {
  const bytes = await file.read(LARGEST_FILE);
  if (isRefusal(bytes)) return bytes;
  return bytes ? listText(decodeText(bytes)) : TOO_LARGE;
}

export async function add(call: SlashCall): Handled {
  const name = tidy(call.options.getString('name') ?? '');
  if (!isVisible(name) || name.length > LONGEST_NAME)
    return refuse('bad-name', words.add.badName, { most: LONGEST_NAME });
  const language = askedLanguage(call, call.options) ?? languageOf(call.locale);
  if (isRefusal(language)) return language;
  if (!hasRoomFor(await listsOf(call.services, call.place.scope), name)) return FULL;
  const file = call.fileOption('file');
  if (!file) return askForText(call, { name, language });
  const text = await textOf(file);
  return isRefusal(text) ? text : call.tell(await newDraftPreview(call, { name, language }, text, false));
}

async function receiveText(call: ActionCall): Handled {
  // A name may have colons, and a form's id gains an argument.
  const [language, ...parts] = call.args.slice(0, -1);
  if (!isLanguage(language) || parts.length === 0) return DRAFT_LAPSED;
  return call.replace(await newDraftPreview(call, { name: parts.join(':'), language }, call.values[0] ?? '', true));
}

/** A preview's controls name its draft, and the way and header that were asked for. */
function withDraft(action: (call: ActionCall, draft: ListDraft, layout: Layout) => Handled): Action {
  return async (call) => {
    const [id, way, header] = call.args;
    const draft = await draftOf(call.services, call.place.scope, call.user.id);
    const layout = { way: oneOf(WAYS, call.values[0] ?? way), hasHeader: header ? header === 'true' : undefined };
    return draft && draft.id === id ? action(call, draft, layout) : DRAFT_LAPSED;
  };
}

async function save(call: ActionCall, draft: ListDraft, layout: Layout): Handled {
  const { services, place, user, t } = call;
  const reading = readList(draft.text, layout);
  if (isRefusal(reading)) return reading;
  const count = reading.entries.length;
  if (count === 0) return refuse('no-words', words.read.none);
  if (!(await saveList(services, place.scope, draft, reading.entries))) return FULL;
  await keepDraft(services, place.scope, user.id);
  const commands = services.games
    .filter(({ hasWordLists }) => hasWordLists)
    .map(({ name }) => `\`/${name} start list:\``);
  return call.replace(t(words.add.saved, { name: plain(draft.name), count, commands: { or: commands } }));
}

async function cancel({ services, place, user, replace, t }: ActionCall): Handled {
  await keepDraft(services, place.scope, user.id);
  return replace(t(words.add.cancelled));
}

export const addActions = {
  pasted: receiveText,
  read: withDraft(async (call, draft, layout) => call.replace(await previewOf(call, draft, layout))),
  edit: withDraft((call, draft) => askForText(call, draft, draft.text)),
  save: withDraft(save),
  cancel: withDraft(cancel),
};
