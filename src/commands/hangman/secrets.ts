// The form in which a player types a game's words.
import { LRUCache } from 'lru-cache';
import { isInDoubt, MOST_WORDS, notesOnSecrets, readSecrets } from '../../games/hangman/secrets.js';
import { parseStartOptions, type StartOptions, startArgs } from '../../games/hangman/start-options.js';
import { words } from '../../games/hangman/words.js';
import {
  type ActionCall,
  ANSWERED,
  type Call,
  type Caller,
  controlId,
  glanceAtServerSettings,
  type Handled,
  isRefusal,
  LONGEST_WORD,
  languageOf,
  MINUTE,
  phraseOf,
  type Refusal,
  readServerSettings,
  refuse,
  type ServerSettings,
  textForm,
} from '../../kit.js';
import { startRows } from '../../render/hangman/channel-board.js';
import { openTable } from './open-table.js';

/** Well over what is allowed, so that a long line gets an explanation and is not silently cut. */
const FORM_LENGTH = 2000;

/** Words that may need correcting. They go back into their typist's next form, as no message may hold them. */
const drafts = new LRUCache<string, string>({ max: 1000, ttl: 30 * MINUTE });
const draftsOf = ({ place, user }: Caller): string => `${place.scope}/${user.id}/`;
const draftKey = (caller: Caller): string => draftsOf(caller) + caller.place.channel;

export function forgetDrafts(caller: Caller): void {
  for (const key of [...drafts.keys()]) if (key.startsWith(draftsOf(caller))) drafts.delete(key);
}

function customFault({ user, isAdmin }: Call, allowed: ServerSettings['customWords'] = 'on'): Refusal | undefined {
  if (allowed === 'on' || (allowed === 'staff' && (user.isModerator || isAdmin))) return undefined;
  return refuse('custom-off', allowed === 'off' ? words.secrets.off : words.secrets.staffOnly);
}

export async function askForSecrets(call: Call, options: StartOptions): Handled {
  // A form cannot be deferred, so this is only a first look. They are read again when it comes back.
  const settings = await glanceAtServerSettings(call.services, call.place.scope);
  const fault = customFault(call, settings?.customWords);
  if (fault) return fault;
  const form = textForm({
    id: controlId('hangman', 'secrets', ...startArgs(options)),
    title: call.t(words.secrets.title),
    label: call.t(words.secrets.label),
    description: call.t(words.secrets.description, { lines: MOST_WORDS, length: LONGEST_WORD }),
    maxLength: FORM_LENGTH,
    multiline: true,
    value: drafts.get(draftKey(call)),
  });
  return call.openForm(form);
}

export async function receiveSecrets(call: ActionCall): Handled {
  const { t, values } = call;
  const options = { ...parseStartOptions(call.args), custom: true };
  const offerFormAgain = (content: string): Handled =>
    call.tell({ content, rows: startRows(options, t(words.secrets.back)) });
  const typed = values[0] ?? '';
  drafts.set(draftKey(call), typed);
  const reading = readSecrets(typed);
  if (isRefusal(reading)) return offerFormAgain(t(words.secrets.keptToMend, { fault: phraseOf(reading) }));
  const fault = customFault(call, (await readServerSettings(call.services, call.place.scope)).customWords);
  if (fault) return fault;
  const language = options.language ?? languageOf(call.locale);
  if (!(await openTable(call, options, { entries: reading.entries, language })))
    return offerFormAgain(t(words.secrets.keptForLater));
  const notes = notesOnSecrets(reading).map((note) => t(note));
  if (isInDoubt(reading)) return offerFormAgain(notes.join('\n'));
  drafts.delete(draftKey(call));
  return notes.length > 0 ? call.tell(notes.join('\n')) : ANSWERED;
}
