// The private question that holds a typed command back until its player has said which game it is for.
import { randomUUID } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { words } from '../../games/common-words.js';
import { MINUTE } from '../../games/time.js';
import type { Phrase } from '../../games/words.js';
import { button, buttonRows, controlId } from '../../render/controls.js';
import type { Call, Caller, Handled } from '../call.js';
import type { Action } from '../command.js';

const { which } = words.daily;
const QUESTION_LASTS = 15 * MINUTE;
const GAMES = ['table', 'daily'] as const;

/** What each answer does. One that is left out is not offered. */
export type Answers = { readonly [Meant in (typeof GAMES)[number]]?: Action | undefined };

const keyOf = ({ place, user }: Caller, question = ''): string => `${place.scope}/${user.id}/${question}`;

export class GameQuestions {
  readonly #command: string;
  /** In memory alone: a move can hold a secret word, which no button's id may. */
  readonly #waiting = new LRUCache<string, Answers>({ max: 1000, ttl: QUESTION_LASTS });

  constructor(command: string) {
    this.#command = command;
  }

  ask(call: Call, question: Phrase, answers: Answers): Handled {
    const id = randomUUID();
    this.#waiting.set(keyOf(call, id), answers);
    const buttons = [...GAMES.filter((game) => answers[game]), 'neither' as const].map((choice) =>
      button(
        controlId(this.#command, 'meant', id, choice),
        call.t(which.choice[choice]),
        choice === 'neither' ? 'plain' : 'primary',
      ),
    );
    return call.tell({ content: call.t(question), rows: buttonRows(buttons) });
  }

  readonly answer: Action = (call) => {
    const [id, choice] = call.args;
    const answers = this.#waiting.get(keyOf(call, id));
    this.#waiting.delete(keyOf(call, id));
    if (!answers) return call.tell(call.t(which.lapsed));
    const game = GAMES.find((each) => each === choice);
    return (game && answers[game]?.(call)) ?? call.replace(call.t(which.dropped));
  };

  forget(caller: Caller): void {
    for (const key of [...this.#waiting.keys()]) if (key.startsWith(keyOf(caller))) this.#waiting.delete(key);
  }
}
