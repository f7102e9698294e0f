// Starts the channel's game, from the word list or from a form.
import { LRUCache } from 'lru-cache';
import { LONGEST_WORD, MOST_WORDS, parseSecrets } from '../../games/hangman/secrets.js';
import { type Setup, startGame } from '../../games/hangman/start.js';
import { parseStartOptions, type StartOptions, startArgs } from '../../games/hangman/start-options.js';
import { mayStop } from '../../games/hangman/table.js';
import { words } from '../../games/hangman/words.js';
import {
  type ActionCall,
  ANSWERED,
  boardOf,
  type Call,
  type Caller,
  controlId,
  displayFor,
  glanceAtServerSettings,
  type Handled,
  isRefusal,
  MINUTE,
  type Options,
  phraseOf,
  type Refusal,
  readServerSettings,
  refuse,
  roomOf,
  type ServerSettings,
  textForm,
} from '../../kit.js';
import { startRows } from '../../render/hangman/channel-board.js';
import { channelMode } from './modes.js';

/** Well over what is allowed, so that a long line gets an explanation and is not silently cut. */
const FORM_LENGTH = 2000;

/** Words that did not start a game. They go back into their typist's next form, as no message may hold them. */
const drafts = new LRUCache<string, string>({ max: 1000, ttl: 30 * MINUTE });
const draftsOf = ({ place, user }: Caller): string => `${place.scope}/${user.id}/`;
const draftKey = (caller: Caller): string => draftsOf(caller) + caller.place.channel;

export function forgetDrafts(caller: Caller): void {
  for (const key of [...drafts.keys()]) if (key.startsWith(draftsOf(caller))) drafts.delete(key);
}

export function askedStart(options: Options): StartOptions {
  const count = options.getBoolean('custom') ? 'custom' : options.getInteger('words');
  const choices = ['players', 'theme', 'style'].map((name) => options.getString(name));
  return parseStartOptions([count, options.getInteger('lives'), ...choices]);
}

/** Posts the channel's game, and resolves to whether it is a new one. */
async function begin(call: Call, { lives, solo, style }: StartOptions, source: Setup['words']): Promise<boolean> {
  const setup = { lives, solo, words: source, isDefaultStyle: !style, ...(await displayFor(call, style, 'text')) };
  const { table, isNew } = await roomOf(call, channelMode).change((room) => startGame(room, call.user, setup));
  const notice = mayStop(table, call.user, call.services.clock.now())
    ? words.table.runningStopIt
    : words.table.runningWait;
  await call.postBoard(boardOf(call, channelMode, table, isNew ? {} : { notice }));
  return isNew;
}

function customFault({ user, isAdmin }: Call, allowed: ServerSettings['customWords'] = 'on'): Refusal | undefined {
  if (allowed === 'on' || (allowed === 'staff' && (user.isModerator || isAdmin))) return undefined;
  return refuse('custom-off', allowed === 'off' ? words.secrets.off : words.secrets.staffOnly);
}

export async function start(call: Call, options: StartOptions): Handled {
  if (!options.custom) return begin(call, options, { count: options.count, theme: options.theme }).then(() => ANSWERED);
  // They are read again when the form comes back.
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
  const {
    t,
    values: [typed = ''],
  } = call;
  const options = { ...parseStartOptions(call.args), custom: true };
  const rows = startRows(options, t(words.secrets.back));
  drafts.set(draftKey(call), typed);
  const secrets = parseSecrets(typed);
  if (isRefusal(secrets))
    return call.tell({ content: t(words.secrets.keptToMend, { fault: phraseOf(secrets) }), rows });
  const fault = customFault(call, (await readServerSettings(call.services, call.place.scope)).customWords);
  if (fault) return fault;
  if (!(await begin(call, options, { typed: secrets })))
    return call.tell({ content: t(words.secrets.keptForLater), rows });
  drafts.delete(draftKey(call));
  return ANSWERED;
}
