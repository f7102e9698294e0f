import { type Guess, statusOf } from '../../games/hangman/game.js';
import { isRefusal, type Refusal, refuse } from '../../games/refusal.js';
import { controlId } from '../../render/controls.js';
import type { ActionPrefix, KeypadOwner } from '../../render/hangman/keypad.js';
import type { Board } from '../../render/message.js';
import type { Person } from '../../tables/table.js';
import type { ActionCall, Caller } from '../call.js';
import type { Action, Handled } from '../command.js';
import { textForm } from '../forms.js';

/** Where a keypad's guesses go: to the channel's game, or to a player's daily one. */
export interface Venue<Owner extends KeypadOwner> {
  readonly prefix: ActionPrefix;
  /** What a press is told once the game is over. */
  readonly over: Refusal;
  guess(caller: Caller, id: string, guess: Guess): Promise<Owner | Refusal>;
  find(caller: Caller, id: string): Promise<Owner | undefined>;
  /** Why a player who sees the keys may not use them. */
  seatFault?(table: Owner, player: Person): Refusal | undefined;
  board(table: Owner, word?: number): Board;
}

const FORMS = {
  letter: {
    title: 'Another letter for word',
    label: 'Letter',
    description: 'J, K, Q, V, X, Z, or a letter of any other alphabet.',
    maxLength: 10,
  },
  answer: {
    title: 'Solve word',
    label: 'Answer',
    description: 'The whole word or phrase. A wrong try costs this word one life.',
    maxLength: 200,
  },
} as const;

const BAD_KEY = refuse('bad-key', 'That button is not one of this game. `/hangman board` shows the game again.');

function withWord(action: (call: ActionCall, word: number) => Handled): Action {
  return async (call) => (/^\d$/.test(call.args[1] ?? '') ? action(call, Number(call.args[1])) : BAD_KEY);
}

/** The actions of the keys. Their arguments are the table, the word, and the letter. */
export function keypadActions<Owner extends KeypadOwner>(venue: Venue<Owner>): Record<string, Action> {
  const { prefix } = venue;

  /** A guess that is refused on an outdated board also brings that board up to date. */
  async function explain(call: ActionCall, word: number, refusal: Refusal): Handled {
    const table = await venue.find(call, call.args[0] ?? '');
    if (table) await call.catchUp(venue.board(table, word));
    return table && statusOf(table.game) !== 'running' ? venue.over : refusal;
  }

  async function guess(call: ActionCall, word: number, kind: Guess['kind'], text = ''): Handled {
    const table = await venue.guess(call, call.args[0] ?? '', { kind, text, word });
    return isRefusal(table) ? explain(call, word, table) : call.showBoard(venue.board(table, word));
  }

  async function switchWord(call: ActionCall, word: number): Handled {
    const table = await venue.find(call, call.args[0] ?? '');
    if (!table || statusOf(table.game) !== 'running') return explain(call, word, venue.over);
    return venue.seatFault?.(table, call.user) ?? call.showBoard(venue.board(table, word));
  }

  function openForm(call: ActionCall, word: number, kind: Guess['kind']): Handled {
    const [table = ''] = call.args;
    const id = controlId('hangman', `${prefix}${kind}`, table.slice(0, 20), word);
    return call.openForm(textForm({ ...FORMS[kind], id, title: `${FORMS[kind].title} ${word}` }));
  }

  return {
    [`${prefix}key`]: withWord((call, word) => guess(call, word, 'letter', call.args[2])),
    [`${prefix}word`]: withWord(switchWord),
    [`${prefix}other`]: withWord((call, word) => openForm(call, word, 'letter')),
    [`${prefix}solve`]: withWord((call, word) => openForm(call, word, 'answer')),
    [`${prefix}letter`]: withWord((call, word) => guess(call, word, 'letter', call.values[0])),
    [`${prefix}answer`]: withWord((call, word) => guess(call, word, 'answer', call.values[0])),
  };
}
