// The actions of the keys, in the channel's game and the daily one. Their arguments are the table, the word, and the letter.
import type { Guess } from '../../games/hangman/game.js';
import type { Move } from '../../games/hangman/schema.js';
import { words } from '../../games/hangman/words.js';
import {
  type Action,
  type ActionCall,
  controlId,
  type Handled,
  type Mode,
  playMove,
  refuse,
  type Table,
  textForm,
} from '../../kit.js';
import { parseRoundId } from '../../render/hangman/round-id.js';

const FORMS = {
  letter: { ...words.letterForm, maxLength: 10 },
  answer: { ...words.answerForm, maxLength: 200 },
};

function withWord(action: (call: ActionCall, table: string, word: number) => Handled): Action {
  return async (call) => {
    const [table = '', word = ''] = call.args;
    return /^\d$/.test(word) ? action(call, table, Number(word)) : refuse('bad-key', words.keys.unknown);
  };
}

/** Guesses a key's letter, or what was typed in a form. */
export function guessAction(mode: Mode<Table, Move>, kind: Guess['kind']): Action {
  return withWord((call, table, word) => {
    const { id, round } = parseRoundId(table);
    const text = call.values[0] ?? call.args[2] ?? '';
    return playMove(call, mode, { kind, word, text, round }, { id }, { focus: String(word) });
  });
}

export function switchWordAction(mode: Mode<Table, Move>): Action {
  return withWord((call, table, word) =>
    playMove(call, mode, { kind: 'look' }, { id: parseRoundId(table).id }, { focus: String(word) }),
  );
}

/** Opens a form, which `action` receives. */
export function formAction(kind: Guess['kind'], action: string): Action {
  const { title, label, description, maxLength } = FORMS[kind];
  return withWord(({ openForm, t }, table, number) => {
    const id = controlId('hangman', action, table.slice(0, 20), number);
    const hint = kind === 'answer' && parseRoundId(table).round ? words.contest.answerForm : description;
    return openForm(textForm({ id, title: t(title, { number }), label: t(label), description: t(hint), maxLength }));
  });
}
