import { LRUCache } from 'lru-cache';
import { DAY } from '../clock.js';
import type { Log } from '../log.js';
import type { Board, Message } from '../render/message.js';
import type { Deliver } from './deliver.js';
import type { Sent } from './responder.js';
import { Serial } from './serial.js';

const TABLES_REMEMBERED = 2000;

/** How one interaction can put a board in front of the players. */
export interface Outlet {
  readonly deliver: Deliver;
  send(message: Message): Promise<Sent>;
}

/** A board, numbered in the order in which it became the newest. Two views can share a revision. */
interface View {
  readonly board: Board;
  readonly number: number;
}

interface Posted {
  readonly sent: Sent;
  readonly deliver: Deliver;
  readonly view: View;
}

/** The messages that show one table. Their edits go one at a time, and each carries the newest view there is by then. */
class Lane {
  readonly #log: Log;
  readonly #edits = new Serial();
  readonly #posted = new Map<string, Posted>();
  /** The messages of the presses that wait their turn. Each will be brought up to date by its own callback. */
  readonly #pressed: string[] = [];
  #newest: View;

  constructor(board: Board, log: Log) {
    this.#log = log;
    this.#newest = { board, number: 0 };
  }

  has(messageId: string): boolean {
    return this.#posted.has(messageId);
  }

  /** Answers a press. False if another press has shown this view or a newer one meanwhile, so nothing was sent. */
  update(messageId: string, board: Board, outlet: Outlet): Promise<boolean> {
    return this.#answer(messageId, this.#offer(board), outlet);
  }

  /** Like `update`, except that any view of this revision will do. */
  updateIfBehind(messageId: string, board: Board, outlet: Outlet): Promise<boolean> {
    const isNews = board.revision > this.#newest.board.revision;
    return this.#answer(messageId, isNews ? this.#offer(board) : this.#newest, outlet);
  }

  /** Posts do not wait for each other. Afterwards the lowest that its viewers see is the board, and the rest shrink. */
  async post(board: Board, outlet: Outlet, linkTo: (messageId: string) => string): Promise<string> {
    this.#offer(board);
    const posted = await this.#send(outlet);
    const { id, onlyFor } = posted.sent;
    await this.#edits.run(async () => {
      // A quick press can beat Discord's answer to the post.
      if (!this.#posted.has(id)) this.#posted.set(id, posted);
      const rivals = [...this.#posted.values()].flatMap(({ sent }) => (sent.onlyFor === onlyFor ? sent.id : []));
      const lowest = rivals.reduce((a, b) => (BigInt(a) > BigInt(b) ? a : b), id);
      const below = onlyFor ? 'below' : `[below](${linkTo(lowest)})`;
      const earlier = rivals.filter((rival) => rival !== lowest);
      await this.#shrink(earlier, `-# ${board.title}: the board has moved ${below}.`);
      await this.#catchUp((view) => view.board.revision < this.#newest.board.revision);
    });
    return id;
  }

  refresh(board: Board): Promise<boolean> {
    const wanted = this.#offer(board);
    return this.#edits.run(async () => {
      await this.#catchUp((view) => view.number < wanted.number);
      return this.#posted.size > 0;
    });
  }

  retire(line: string): Promise<void> {
    return this.#edits.run(() => this.#shrink([...this.#posted.keys()], line));
  }

  #answer(messageId: string, wanted: View, outlet: Outlet): Promise<boolean> {
    this.#pressed.push(messageId);
    return this.#edits.run(async () => {
      this.#pressed.shift();
      const shown = this.#posted.get(messageId)?.view;
      if (shown && shown.number >= wanted.number) return false;
      try {
        this.#posted.set(messageId, await this.#send(outlet));
        return true;
      } finally {
        // Also after a failure: an earlier press's token may still reach the message.
        await this.#catchUp((view) => view.board.revision < wanted.board.revision);
      }
    });
  }

  #offer(board: Board): View {
    if (board.revision >= this.#newest.board.revision) this.#newest = { board, number: this.#newest.number + 1 };
    return this.#newest;
  }

  async #send({ deliver, send }: Outlet): Promise<Posted> {
    const view = this.#newest;
    return { sent: await deliver(view.board, send), deliver, view };
  }

  async #catchUp(isBehind: (view: View) => boolean): Promise<void> {
    const view = this.#newest;
    const behind = [...this.#posted].filter(([id, posted]) => isBehind(posted.view) && !this.#pressed.includes(id));
    const edits = behind.map(async ([id, posted]) => {
      if (await this.#courtesy(posted.deliver(view.board, posted.sent.edit))) this.#posted.set(id, { ...posted, view });
      else this.#posted.delete(id);
    });
    await Promise.all(edits);
  }

  async #shrink(messageIds: readonly string[], line: string): Promise<void> {
    for (const id of messageIds) {
      const posted = this.#posted.get(id);
      this.#posted.delete(id);
      if (posted) await this.#courtesy(posted.sent.edit({ content: line }));
    }
  }

  /** The message may have been deleted, which is no reason to fail a move. */
  #courtesy(edit: Promise<boolean>): Promise<boolean> {
    return edit.catch((err: unknown) => {
      this.#log.debug({ err }, 'An earlier board could not be edited');
      return false;
    });
  }
}

/** Keeps each table's messages on its newest state. It is only memory: without it, old boards just stay as they are. */
export class Boards {
  readonly #log: Log;
  readonly #lanes = new LRUCache<string, Lane>({ max: TABLES_REMEMBERED, ttl: DAY, updateAgeOnGet: true });

  constructor(log: Log) {
    this.#log = log;
  }

  of(board: Board): Lane {
    const known = this.#lanes.get(board.id);
    if (known) return known;
    const lane = new Lane(board, this.#log);
    this.#lanes.set(board.id, lane);
    return lane;
  }

  async retire(tableId: string, line: string): Promise<void> {
    await this.#lanes.get(tableId)?.retire(line);
  }
}
