// A page's request as a call, so that it runs the handler that a button runs.
import type { Panel } from '../../games/duel/protocol.js';
import { formPanel, messagePanel } from '../../render/duel/panel.js';
import type { Sayable } from '../../render/message.js';
import type { Reader } from '../../render/unmarked.js';
import { type ActionCall, ANSWERED, type Caller, type Handled, type TableBoard } from '../call.js';
import type { Snapshots } from './snapshots.js';

/** Where a page's call leaves its answers. */
export interface Answers {
  readonly reader: Reader;
  readonly snapshots: Snapshots;
  /** Takes what Discord would show in private. */
  readonly notes: Panel[];
  onBoard(board: TableBoard): void;
}

async function panelOf(sayable: Sayable, { reader, snapshots }: Answers): Promise<Panel> {
  if (typeof sayable === 'string') return messagePanel({ content: sayable }, undefined, reader);
  if (!('message' in sayable)) return messagePanel(sayable, undefined, reader);
  const picture = await snapshots.draw(sayable.draw);
  return messagePanel(sayable.message(picture), picture, reader);
}

export function pageCall(
  caller: Caller,
  answers: Answers,
  args: readonly string[],
  values: readonly string[] = [],
): ActionCall {
  async function note(sayable: Sayable): Handled {
    answers.notes.push(await panelOf(sayable, answers));
    return ANSWERED;
  }

  async function show(board: TableBoard): Handled {
    answers.onBoard(board);
    return ANSWERED;
  }

  return {
    ...caller,
    args,
    values,
    isAdmin: false,
    isAlone: false,
    isPrivate: true,
    canAttach: true,
    botId: '',
    tell: note,
    post: note,
    replace: note,
    postBoard: show,
    showBoard: show,
    refreshBoard: show,
    lackedPermissions: async () => undefined,
    speakFor: async () => ANSWERED,
    // A page is never behind.
    catchUp: async () => {},
    async openForm(form) {
      answers.notes.push(formPanel(form.toJSON(), answers.reader));
      return ANSWERED;
    },
  };
}
