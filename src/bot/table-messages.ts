import { isDeepStrictEqual } from 'node:util';
import type { TableBoard } from '../commands/call.js';
import { words } from '../games/common-words.js';
import type { Log } from '../log.js';
import type { Message } from '../render/message.js';
import { linkTo } from '../tables/place.js';
import type { Access } from '../tables/stored-room.js';
import type { Sent } from './channels.js';
import type { Deliver } from './deliver.js';
import { isOutage, isUntaken } from './discord-errors.js';
import { oneAtATime } from './one-at-a-time.js';
import type { InteractionToken } from './token.js';

/** A message that shows a table. */
export interface KnownMessage {
  readonly sent: Sent;
  readonly deliver: Deliver;
}

/** A way to put a board in front of the players. */
export interface BoardSender {
  readonly deliver: Deliver;
  readonly access: Access;
  /** The interaction's, if there is one. */
  readonly token?: InteractionToken;
  /** Gives nothing if the bot cannot speak. */
  send(message: Message): Promise<Sent | undefined>;
  /** Stores a message's id beside its table, and gives the message that was stored before. */
  note(messageId: string | undefined): Promise<KnownMessage | undefined>;
}

/** A board, numbered in the order in which it became the newest. Two can share a revision. */
interface Numbered {
  readonly board: TableBoard;
  readonly number: number;
}

/** What a message shows is unknown if it is from before a restart, or if an outage met its last edit. */
type Posted = KnownMessage & { readonly shows?: Numbered | undefined };

interface Listener {
  /** An outage has left something for `retry` to do. */
  onMissed(): void;
  /** The table has its last board. */
  onOver(): void;
}

/** The messages that show one table. Their edits go one at a time, and each carries the newest board there is by then. */
export class TableMessages {
  /** Of the last interaction whose answer the whole channel could see. */
  token: InteractionToken | undefined;
  readonly #log: Log;
  readonly #listener: Listener;
  readonly #edits = oneAtATime();
  readonly #posted = new Map<string, Posted>();
  /** The messages of the presses that wait their turn. Each will be brought up to date by its own callback. */
  readonly #pressed: string[] = [];
  /** The messages that have yet to shrink, and the line that each is to say. */
  readonly #shrinking = new Map<string, { readonly sent: Sent; readonly line: string }>();
  /** Where `retry` posts the board, if no message shows it by then. */
  #unposted: BoardSender | undefined;
  #posting: Promise<unknown> = Promise.resolve();
  #newest: Numbered | undefined;
  #noted: { readonly messageId: string; readonly access: Access } | undefined;
  #hasRecalled = false;

  constructor(log: Log, listener: Listener) {
    this.#log = log;
    this.#listener = listener;
  }

  has(messageId: string): boolean {
    return this.#posted.has(messageId);
  }

  /** Takes in the stored message, once: from then on memory knows better. */
  recall(earlier: KnownMessage | undefined): this {
    if (earlier && !this.#hasRecalled && !this.has(earlier.sent.id)) this.#posted.set(earlier.sent.id, earlier);
    this.#hasRecalled = true;
    return this;
  }

  /** Answers a press. False if another press has shown this board or a newer one meanwhile, so nothing was sent. */
  update(messageId: string, board: TableBoard, sender: BoardSender): Promise<boolean> {
    return this.#answer(messageId, this.#newestWith(board), sender);
  }

  /** Like `update`, except that any board of this revision will do. */
  updateIfBehind(messageId: string, board: TableBoard, sender: BoardSender): Promise<boolean> {
    const newest = this.#newest;
    return this.#answer(
      messageId,
      newest && board.revision <= newest.board.revision ? newest : this.#newestWith(board),
      sender,
    );
  }

  /** Posts do not wait for each other. Afterwards the lowest that its viewers see is the board, and the rest shrink. */
  post(board: TableBoard, sender: BoardSender): Promise<void> {
    return this.#whilePosting(this.#post(board, sender));
  }

  /** Edits the table's messages. If it has none within reach, it posts one through the sender. */
  announce(board: TableBoard, sender: BoardSender | undefined): Promise<void> {
    const wanted = this.#newestWith(board);
    const announced = this.#posting.then(async () => {
      await this.#edits(() => this.#catchUp((shows) => shows.number < wanted.number));
      await this.#postIfNone(sender);
    });
    return this.#whilePosting(announced);
  }

  async retire(line: string): Promise<void> {
    await this.#posting;
    this.#unposted = undefined;
    await this.#edits(() => this.#shrink([...this.#posted.keys()], line));
  }

  /** Does what an outage has left undone. */
  retry(): Promise<void> {
    const retried = this.#posting.then(async () => {
      await this.#edits(() => this.#sendLines([...this.#shrinking.keys()]));
      await this.#edits(() => this.#catchUp(() => false));
      await this.#postIfNone(this.#unposted);
    });
    return this.#whilePosting(retried);
  }

  async #postIfNone(sender: BoardSender | undefined): Promise<void> {
    // An interaction cannot be answered later.
    const lasting = sender?.token ? undefined : sender;
    this.#unposted = this.#posted.size > 0 ? lasting : undefined;
    if (!sender || !this.#newest || this.#posted.size > 0) return;
    await this.#post(this.#newest.board, sender).catch((error: unknown) => {
      if (!lasting || !isUntaken(error)) throw error;
      this.#unposted = lasting;
      this.#listener.onMissed();
    });
  }

  #whilePosting(post: Promise<void>): Promise<void> {
    this.#posting = Promise.allSettled([this.#posting, post]).then(() => {});
    return post;
  }

  async #post(board: TableBoard, sender: BoardSender): Promise<void> {
    const posted = await this.#send(this.#newestWith(board), sender);
    if (!posted) return;
    const { id, onlyFor } = posted.sent;
    const rivals = (): string[] =>
      [...this.#posted.values()].flatMap(({ sent }) => (sent.onlyFor === onlyFor ? sent.id : []));
    await this.#edits(async () => {
      // A quick press can beat Discord's answer to the post.
      if (!this.has(id)) this.#posted.set(id, posted);
      const lowest = rivals().reduce((a, b) => (BigInt(a) > BigInt(b) ? a : b), id);
      if (!onlyFor) await this.#note(lowest, sender);
      const { t, title, place } = board;
      const line = onlyFor
        ? t(words.table.moved, { title })
        : t(words.table.movedTo, { title, link: linkTo(place, lowest) });
      await this.#shrink(
        rivals().filter((rival) => rival !== lowest),
        line,
      );
      await this.#catchUp((shows, newest) => shows.board.revision < newest.board.revision);
    });
  }

  #answer(messageId: string, wanted: Numbered, sender: BoardSender): Promise<boolean> {
    this.#pressed.push(messageId);
    return this.#edits(async () => {
      this.#pressed.shift();
      const shown = this.#posted.get(messageId)?.shows;
      if (shown && shown.number >= wanted.number) return false;
      try {
        const posted = await this.#send(wanted, sender);
        if (posted) this.#posted.set(messageId, posted);
        this.#shrinking.delete(messageId);
        if (posted && !posted.sent.onlyFor) await this.#note(messageId, sender);
        return true;
      } finally {
        // Also after a failure: an earlier press's token may still reach the message.
        await this.#catchUp((shows) => shows.board.revision < wanted.board.revision);
      }
    });
  }

  #newestWith(board: TableBoard): Numbered {
    if (board.isOver) this.#listener.onOver();
    const newest = this.#newest;
    this.#newest =
      newest && board.revision < newest.board.revision ? newest : { board, number: (newest?.number ?? 0) + 1 };
    return this.#newest;
  }

  async #send(wanted: Numbered, { deliver, send, token }: BoardSender): Promise<Posted | undefined> {
    const shows = this.#newest ?? wanted;
    const sent = await deliver(shows.board, send);
    if (token && sent && !sent.onlyFor) this.token = token;
    return sent && { sent, deliver, shows };
  }

  /** Only a message or an access that is news costs a look at the store. */
  async #note(messageId: string, { access, note }: BoardSender): Promise<void> {
    if (this.#noted?.messageId === messageId && isDeepStrictEqual(this.#noted.access, access)) return;
    try {
      this.recall(await note(messageId));
      this.#noted = { messageId, access };
    } catch (err) {
      this.#log.debug({ err }, "A board's message was not stored");
    }
  }

  async #catchUp(isBehind: (shows: Numbered, newest: Numbered) => boolean): Promise<void> {
    const newest = this.#newest;
    if (!newest) return;
    const edits: Promise<void>[] = [];
    for (const [id, posted] of this.#posted) {
      if (posted.shows && !isBehind(posted.shows, newest)) continue;
      if (!this.#pressed.includes(id)) edits.push(this.#edit(id, posted, newest));
    }
    if (edits.length > 0) await Promise.all(edits);
  }

  async #edit(id: string, posted: Posted, wanted: Numbered): Promise<void> {
    const edit = await this.#tryEdit(posted.deliver(wanted.board, posted.sent.edit), isOutage);
    if (edit === 'out of reach') this.#posted.delete(id);
    else this.#posted.set(id, { ...posted, shows: edit === 'done' ? wanted : undefined });
  }

  #shrink(messageIds: readonly string[], line: string): Promise<void> {
    for (const id of messageIds) {
      const posted = this.#posted.get(id);
      this.#posted.delete(id);
      if (posted) this.#shrinking.set(id, { sent: posted.sent, line });
    }
    return this.#sendLines(messageIds);
  }

  async #sendLines(messageIds: readonly string[]): Promise<void> {
    // A board that meets a long rate limit is posted afresh, but a line can wait.
    const mayPass = (error: unknown): boolean => isOutage(error) || isUntaken(error);
    for (const { sent, line } of messageIds.flatMap((id) => this.#shrinking.get(id) ?? [])) {
      if ((await this.#tryEdit(sent.edit({ content: line }), mayPass)) !== 'missed') this.#shrinking.delete(sent.id);
    }
  }

  /** The message may have been deleted, which is no reason to fail a move. */
  async #tryEdit(
    edit: Promise<boolean>,
    mayPass: (error: unknown) => boolean,
  ): Promise<'done' | 'missed' | 'out of reach'> {
    try {
      return (await edit) ? 'done' : 'out of reach';
    } catch (err) {
      this.#log.debug({ err }, 'An earlier board could not be edited');
      if (!mayPass(err)) return 'out of reach';
      this.#listener.onMissed();
      return 'missed';
    }
  }
}
