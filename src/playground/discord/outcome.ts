import type { Choice } from './commands.js';
import type { FormBody } from './components.js';
import type { Message } from './messages.js';
import { textOf } from './reading.js';

export type CallKind =
  | 'callback'
  | 'edit'
  | 'followUp'
  | 'delete'
  | 'channelPost'
  | 'channelEdit'
  | 'openThread'
  | 'register'
  | 'signIn'
  | 'read';

/** One request from the bot. */
export interface Call {
  kind: CallKind;
  method: string;
  /** Without the API's prefix, and with `:token` for an interaction's token. */
  path: string;
  body: unknown;
  files: string[];
  status: number;
  /** Discord's number for the error, if the call was refused with one. */
  code?: number;
}

export interface Form extends FormBody {
  /** The message whose button or menu opened it. */
  source: Message | undefined;
}

/** What came of one interaction. Calls that the bot makes later with the same token are still added. */
export class Outcome {
  readonly calls: Call[] = [];
  /** The messages posted or updated, in order, each as this interaction last left it. */
  messages: Message[] = [];
  /** The message whose button or menu was used, if the bot changed it. */
  updated: Message | undefined;
  form: Form | undefined;
  choices: Choice[] | undefined;
  /** The id of the Activity's instance that it opened. */
  instance: string | undefined;
  deferred = false;
  /** Why the player saw "This interaction failed". */
  failure: string | undefined;

  /** New messages that everyone sees. */
  get posted(): Message[] {
    return this.messages.filter((message) => message !== this.updated && !message.private);
  }

  /** New messages that only the player sees. */
  get privateReplies(): Message[] {
    return this.messages.filter((message) => message !== this.updated && message.private);
  }

  /** The first message posted or updated, public or private. It throws if there is none. */
  get message(): Message {
    const [first] = this.messages;
    if (!first) throw new Error(`The bot sent no message. ${this.failure ?? ''}`);
    return first;
  }

  get text(): string {
    return this.messages.map(textOf).join('\n');
  }

  get privateText(): string {
    return this.privateReplies.map(textOf).join('\n');
  }

  get pings(): string[] {
    return this.messages.flatMap((message) => (message === this.updated ? [] : message.pings));
  }
}
