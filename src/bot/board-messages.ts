import { LRUCache } from 'lru-cache';
import { DAY } from '../clock.js';
import type { TableBoard } from '../commands/call.js';
import type { Services } from '../commands/services.js';
import { LAST_RETRY, pauseAfter } from '../tables/retries.js';
import type { Access } from '../tables/stored-room.js';
import type { Channels } from './channels.js';
import { type Deliver, deliverer } from './deliver.js';
import { PictureQueue } from './picture-queue.js';
import { type BoardSender, type KnownMessage, TableMessages } from './table-messages.js';

const TABLES_REMEMBERED = 2000;
/** Their last boards take memory, and matter only to a press that comes a moment late. */
const FINISHED_REMEMBERED = 200;

/** The messages of the tables that were shown lately. Any other table's is known from the id that its room stores. */
export class BoardMessages {
  readonly channels: Channels;
  readonly #services: Services;
  readonly #pictures: PictureQueue;
  readonly #tables = new LRUCache<string, TableMessages>({ max: TABLES_REMEMBERED, ttl: DAY, updateAgeOnGet: true });
  readonly #finished = new LRUCache<string, TableMessages>({ max: FINISHED_REMEMBERED, ttl: DAY });
  /** Those that an outage has left behind. They are not forgotten meanwhile, or a retry could undo a newer edit. */
  readonly #behind = new Map<string, { readonly messages: TableMessages; hasMissed: boolean }>();

  constructor(services: Services, channels: Channels) {
    this.channels = channels;
    this.#services = services;
    this.#pictures = new PictureQueue(services.log);
  }

  of(tableId: string): TableMessages {
    const known = this.#tables.get(tableId) ?? this.#finished.get(tableId) ?? this.#behind.get(tableId)?.messages;
    if (known) return known;
    const messages: TableMessages = new TableMessages(this.#services.log, {
      onMissed: () => this.#missed(tableId, messages),
      onOver: () => {
        this.#tables.delete(tableId);
        this.#finished.set(tableId, messages);
      },
    });
    this.#tables.set(tableId, messages);
    return messages;
  }

  deliverer(access: Access | null): Deliver {
    return deliverer(access?.canAttach ?? false, this.#pictures);
  }

  /** A stored message, if the bot may edit it through its channel. */
  earlier(channel: string, messageId: string | undefined, access: Access | null): KnownMessage | undefined {
    if (!messageId || !access?.canEdit) return undefined;
    return { sent: this.channels.handle(messageId, channel), deliver: this.deliverer(access) };
  }

  /** How a sender with this access stores the id of a board's message. */
  noting({ mode, place, id }: TableBoard, access: Access): Pick<BoardSender, 'access' | 'note'> {
    return {
      access,
      note: async (messageId) => {
        const room = this.#services.tables.of(mode).at(place);
        return this.earlier(
          place.channel,
          await room.change((draft) => draft.noteMessage(id, messageId, access)),
          access,
        );
      },
    };
  }

  #missed(tableId: string, messages: TableMessages): void {
    const behind = this.#behind.get(tableId);
    if (behind) behind.hasMissed = true;
    else this.#retryLater(tableId, messages, pauseAfter(undefined));
  }

  #retryLater(tableId: string, messages: TableMessages, pause: number): void {
    const { tables, clock } = this.#services;
    const behind = { messages, hasMissed: false };
    this.#behind.set(tableId, behind);
    tables.schedule(`messages/${tableId}`, clock.now() + pause, () => {
      behind.hasMissed = false;
      return messages.retry().finally(() => {
        if (behind.hasMissed && pause < LAST_RETRY) this.#retryLater(tableId, messages, pauseAfter(pause));
        else this.#behind.delete(tableId);
      });
    });
  }
}
