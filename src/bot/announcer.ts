import { DAY } from '../clock.js';
import type { TableBoard } from '../commands/call.js';
import type { Mode } from '../commands/game.js';
import type { Relayed } from '../commands/pages/relay.js';
import { boardOf } from '../commands/play-move.js';
import { modesOf, type Services } from '../commands/services.js';
import { words } from '../games/common-words.js';
import type { Notice } from '../games/mode.js';
import type { Table } from '../games/table.js';
import { relativeTime } from '../games/time.js';
import { button, buttonRows, controlId } from '../render/controls.js';
import type { Message } from '../render/message.js';
import { mention } from '../render/text.js';
import { StoreError } from '../store/documents.js';
import type { Announcer, RoomAddress } from '../tables/announcer.js';
import { guarded } from '../tables/context.js';
import { linkTo } from '../tables/place.js';
import { type Dropped, markOf } from '../tables/room-draft.js';
import type { BoardMessages } from './board-messages.js';
import { isPrivate, type Sent } from './channels.js';
import { isRefused, isUntaken } from './discord-errors.js';
import { hostingAt } from './hosting.js';
import type { TableMessages } from './table-messages.js';

/** How long a channel that refused a post is left alone, unless the bot's permissions there are seen to change. */
const BARRED_FOR = DAY;

/** Turns what happens with no interaction into messages: by a table's last token, else its channel, else not at all. */
export class DiscordAnnouncer implements Announcer {
  readonly #services: Services;
  readonly #boards: BoardMessages;

  constructor(services: Services, boards: BoardMessages) {
    this.#services = services;
    this.#boards = boards;
  }

  async changed(where: RoomAddress, table: Table, isClosed: boolean): Promise<void> {
    const mode = this.#modeOf(where);
    if (!mode || mode.isUnseen) return;
    const board = boardOf({ services: this.#services, place: where.place }, mode, table);
    await this.#show(where, board, !isClosed && !mode.private);
  }

  /** Shows what a page has done. A board that was held back is not posted once its table has gone. */
  async relay({ board, follows, onlyEdits }: Relayed): Promise<void> {
    const rooms = this.#services.tables.of(board.mode);
    const draft = await rooms.at(board.place).peek();
    const isKnown = [...draft.tables, ...draft.room.finished].some(({ id }) => id === board.id);
    if (follows) this.#boards.of(board.id).token ??= this.#boards.of(follows).token;
    await this.#show(rooms.addressOf(board.place, draft), board, isKnown && !onlyEdits);
  }

  async dropped(where: RoomAddress, { table, why, messageId }: Dropped): Promise<void> {
    const mode = this.#modeOf(where);
    if (mode?.isUnseen) return;
    if (why === 'result') return this.changed(where, table, true);
    // Whoever withdraws an offer does so by pressing it, and that press rewrites it.
    if (why === 'withdrawn' || (mode?.keepsMessage && why !== 'forgotten')) return;
    const what = guarded(this.#services, () => mode?.status?.(table).isOffer) ? 'offer' : 'table';
    const line = this.#services.language(table.language)(words.table.left[why], {
      game: mode?.title ?? where.mode.name,
      what,
    });
    await this.#messagesOf(where, table.id, messageId).retire(line);
  }

  async notify(where: RoomAddress, table: Table, notice: Notice): Promise<'done' | 'unsent'> {
    const { to, says, until } = notice;
    const mode = this.#modeOf(where);
    if (!mode) return 'done';
    const t = this.#services.language(table.language);
    const content = t(says, {
      player: mention(to),
      game: mode.title,
      deadline: relativeTime(mode.status?.(table).deadline ?? until),
      link: linkTo(where.place, where.messages[table.id]),
    });
    const rows = buttonRows([button(controlId('parlor', 'quiet'), t(words.games.stop))]);
    try {
      await this.#post(where, this.#boards.of(table.id), { content, rows, ping: [to] }, markOf(table, notice));
      return 'done';
    } catch (err) {
      // The store is only used before a post or after a refused one, so its fault also means that nothing was sent.
      if (!isUntaken(err) && !(err instanceof StoreError)) throw err;
      this.#services.log.warn({ err }, 'A reminder was not sent, and will be tried again');
      return 'unsent';
    }
  }

  async host(where: RoomAddress, table: Table): Promise<unknown> {
    const mode = this.#modeOf(where);
    if (!mode?.host) throw new Error(`The mode ${where.mode.name} has work due, and no \`run\``);
    return mode.host(hostingAt(where, mode, this.#services, this.#boards), table);
  }

  #show(where: RoomAddress, board: TableBoard, mayPost: boolean): Promise<void> {
    const messages = this.#messagesOf(where, board.id, where.messages[board.id]);
    const access = where.access ?? { canEdit: false, canPost: false, canAttach: false };
    const send = (message: Message): Promise<Sent | undefined> => this.#post(where, messages, message);
    const sender = { ...this.#boards.noting(board, access), deliver: this.#boards.deliverer(access), send };
    return messages.announce(board, mayPost ? sender : undefined);
  }

  #modeOf(where: RoomAddress): Mode | undefined {
    return modesOf(this.#services).find(({ name }) => name === where.mode.name);
  }

  #messagesOf({ place, access }: RoomAddress, tableId: string, messageId: string | undefined): TableMessages {
    return this.#boards.of(tableId).recall(this.#boards.earlier(place.channel, messageId, access));
  }

  async #post(
    where: RoomAddress,
    { token }: TableMessages,
    message: Message,
    name?: string,
  ): Promise<Sent | undefined> {
    const { tables, clock, log } = this.#services;
    const { channels } = this.#boards;
    const rooms = tables.of(where.mode);
    const { place } = where;
    const posted =
      token?.isAlive &&
      (await channels
        .followUp(token, message)
        .catch((error: unknown) => (isRefused(error) ? undefined : Promise.reject(error))));
    if (posted) {
      const channel = where.access?.canEdit && !isPrivate(posted) ? place.channel : undefined;
      return channels.handle(posted.id, channel, { token, target: posted.id });
    }
    // Read afresh, as the notice before this one may have been refused.
    const { access, barredUntil } = (await rooms.at(place).peek()).room;
    if (!access?.canPost || clock.now() < barredUntil) return undefined;
    try {
      return channels.handle((await channels.post(place.channel, message, name)).id, place.channel);
    } catch (err) {
      if (!isRefused(err)) throw err;
      log.info({ err, channelId: place.channel }, 'Discord refused a post, so the bot stays quiet in that channel');
      await rooms.at(place).change((draft) => draft.note({ barredUntil: clock.now() + BARRED_FOR }));
      return undefined;
    }
  }
}
