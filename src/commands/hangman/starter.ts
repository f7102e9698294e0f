import { LRUCache } from 'lru-cache';
import { MINUTE } from '../../clock.js';
import { LONGEST_WORD, MOST_WORDS, parseSecrets } from '../../games/hangman/secrets.js';
import { isRefusal, type Refusal, refuse } from '../../games/refusal.js';
import { button, buttonRows } from '../../render/controls.js';
import { type Setup, startGame } from '../../tables/hangman/start.js';
import { mayStop } from '../../tables/hangman/table.js';
import { glanceAtServerSettings, readServerSettings } from '../../tables/server-settings.js';
import type { ActionCall, Call, Caller } from '../call.js';
import type { Handled, Services } from '../command.js';
import { textForm } from '../forms.js';
import { boardOf, type HangmanRooms } from './channel.js';
import { parseWishes, type Wishes, wishesId } from './wishes.js';

/** Well over what is allowed, so that a long line gets an explanation and is not silently cut. */
const FORM_LENGTH = 2000;
const CUSTOM_OFF = refuse('custom-off', "This server's admins have turned custom words off. Start without `custom`.");

const draftsOf = ({ place, user }: Caller): string => `${place.scope}/${user.id}/`;
const draftKey = (caller: Caller): string => draftsOf(caller) + caller.place.channel;

/** Starts the channel's game, from the word list or from a form. */
export class Starter {
  readonly #services: Services;
  readonly #rooms: HangmanRooms;
  /** Words that did not start a game. They go back into their typist's next form, as no message may hold them. */
  readonly #drafts = new LRUCache<string, string>({ max: 1000, ttl: 30 * MINUTE });

  constructor(services: Services, rooms: HangmanRooms) {
    this.#services = services;
    this.#rooms = rooms;
  }

  async start(call: Call, wishes: Wishes): Handled {
    if (!wishes.custom) return this.#begin(call, wishes, { count: wishes.count, theme: wishes.theme });
    // They are read again when the form comes back.
    const settings = await glanceAtServerSettings(this.#services, call.place.scope);
    if (settings?.customWords === false) return CUSTOM_OFF;
    const form = textForm({
      id: wishesId('secrets', wishes),
      title: 'Secret words',
      label: 'One word or phrase a line',
      description: `Up to ${MOST_WORDS} lines of up to ${LONGEST_WORD} characters, in any alphabet.`,
      maxLength: FORM_LENGTH,
      multiline: true,
      value: this.#drafts.get(draftKey(call)),
    });
    return call.openForm(form);
  }

  forget(caller: Caller): void {
    for (const key of [...this.#drafts.keys()]) if (key.startsWith(draftsOf(caller))) this.#drafts.delete(key);
  }

  async receiveSecrets(call: ActionCall): Handled {
    const [typed = ''] = call.values;
    const wishes = { ...parseWishes(call.args), custom: true };
    const rows = buttonRows([button(wishesId('again', wishes), 'Back to my words', 'primary')]);
    this.#drafts.set(draftKey(call), typed);
    const secrets = parseSecrets(typed);
    if (isRefusal(secrets))
      return call.tell({ content: `${secrets.message} Your words are kept for you to mend.`, rows });
    const begun = await this.#begin(call, wishes, { typed: secrets });
    if (isRefusal(begun)) return begun;
    if (begun.isNew) return this.#drafts.delete(draftKey(call));
    return call.tell({ content: 'Your words are kept for half an hour, for when this game ends.', rows });
  }

  async #begin(
    call: Call,
    { lives, solo, style }: Wishes,
    words: Setup['words'],
  ): Promise<{ isNew: boolean } | Refusal> {
    const { random, clock } = this.#services;
    const settings = await readServerSettings(this.#services, call.place.scope);
    if ('typed' in words && !settings.customWords) return CUSTOM_OFF;
    const setup = { lives, solo, words, style: style ?? settings.style ?? 'text' };
    const { table, isNew } = await this.#rooms.change(call.place, (room) => startGame(room, call.user, setup, random));
    const canStop = mayStop(table, call.user.id, call.isModerator, clock.now());
    const wayOut = canStop ? '`/hangman stop` ends it.' : 'Wait for its end, or start yours in another channel.';
    const notice = `A game is already running here. ${wayOut}`;
    await call.postBoard(boardOf(table, undefined, isNew ? undefined : notice));
    return { isNew };
  }
}
