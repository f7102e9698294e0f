import { LRUCache } from 'lru-cache';
import { BOT, type Channel, type Player } from '../world.js';
import { DiscordError, demand } from './errors.js';
import {
  type Attachment,
  type Contents,
  checkContents,
  FILE_SIZE_LIMIT,
  FLAGS,
  type MessageBody,
  pingsOf,
} from './message-rules.js';
import { snowflake } from './snowflake.js';

/** One of the bot's messages at one moment. An edit makes a new object, so an old one is an old snapshot. */
export interface Message extends Contents {
  id: string;
  channel: Channel;
  /** Whose interaction it answers, and the command that they used, if it was one. A channel post is the bot's own. */
  player: Player;
  command: string | undefined;
  /** Only `player` sees it. */
  private: boolean;
  thinking: boolean;
  /** Whom it notified when it was posted. */
  pings: string[];
  /** Counts up with each message posted. */
  position: number;
  postedAt: number;
  editedAt: number | undefined;
}

export interface Upload {
  /** The n of `files[n]`. */
  slot: string;
  name: string;
  bytes: Uint8Array;
}

export interface Draft {
  body: MessageBody;
  uploads: Upload[];
}

type Origin = Pick<Message, 'channel' | 'player' | 'command'>;

const BLANK: Contents = { content: '', embeds: [], components: [], attachments: [], flags: 0 };

export function isChannelPost({ player }: Origin): boolean {
  return player.id === BOT.id;
}

/** Every channel's messages. Those untouched for longest are forgotten, so memory stays level. */
export class Messages {
  readonly #now: () => number;
  readonly #watchers = new Set<(id: string, message: Message | undefined) => void>();
  readonly #byId = new LRUCache<string, Message>({
    max: 5000,
    maxSize: 128 * 1024 * 1024,
    sizeCalculation: (message) => message.attachments.reduce((size, file) => size + file.bytes.length, 1),
  });
  #posted = 0;

  constructor(now: () => number) {
    this.#now = now;
  }

  find(id: string): Message | undefined {
    return this.#byId.get(id);
  }

  /** A message may be deleted at any moment, so not finding one is no breach. */
  get(id: string | undefined): Message {
    const message = this.find(id ?? '');
    if (!message) throw new DiscordError(10008);
    return message;
  }

  all(): Message[] {
    return [...this.#byId.values()].sort((a, b) => a.position - b.position);
  }

  watch(watcher: (id: string, message: Message | undefined) => void): void {
    this.#watchers.add(watcher);
  }

  post(origin: Origin, draft: Draft): Message {
    const blank = this.#blank(origin, draft.body.flags ?? 0);
    const message = { ...blank, ...this.#apply(blank, draft) };
    const mayPingAll = origin.channel.appPermissions.includes('mentionEveryone');
    const pings = pingsOf(message, draft.body.allowed_mentions, mayPingAll);
    return this.#keep({ ...message, pings: message.private ? pings.filter((id) => id === origin.player.id) : pings });
  }

  /** Takes back a message from an earlier run. */
  restore(message: Message): void {
    this.#posted = Math.max(this.#posted, message.position);
    this.#keep(message);
  }

  postThinking(origin: Origin, flags: number): Message {
    demand((flags & ~FLAGS.ephemeral) === 0, 'a defer takes no flag but ephemeral');
    return this.#keep({ ...this.#blank(origin, flags), thinking: true });
  }

  /** `channel` is as the editing interaction saw it, since permissions change. */
  edit(old: Message, draft: Draft, channel = old.channel): Message {
    const wantsPrivate = (draft.body.flags ?? 0) & FLAGS.ephemeral;
    demand(old.private || !wantsPrivate, 'a public message or defer cannot become private: everyone would see this');
    const contents = this.#apply({ ...old, channel }, draft);
    return this.#keep({ ...old, ...contents, thinking: false, editedAt: old.thinking ? undefined : this.#now() });
  }

  delete(id: string): void {
    this.#byId.delete(id);
    for (const watcher of this.#watchers) watcher(id, undefined);
  }

  #blank({ channel, player, command }: Origin, flags: number): Message {
    const isPrivate = Boolean(flags & FLAGS.ephemeral || channel.forcesPrivate);
    const postedAt = this.#now();
    return {
      ...BLANK,
      id: snowflake(postedAt),
      channel,
      player,
      command,
      flags: isPrivate ? FLAGS.ephemeral : 0,
      private: isPrivate,
      thinking: false,
      pings: [],
      position: ++this.#posted,
      postedAt,
      editedAt: undefined,
    };
  }

  #apply(old: Message, draft: Draft): Contents {
    const { content = old.content, embeds = old.embeds, components = old.components, flags } = draft.body;
    const contents = {
      content: content ?? '',
      embeds: embeds ?? [],
      components: components ?? [],
      attachments: this.#attachments(old, draft),
      flags: (old.flags & (FLAGS.ephemeral | FLAGS.componentsV2)) | (flags ?? old.flags),
    };
    checkContents(contents);
    return contents;
  }

  /** `attachments` lists what stays. Without that list, uploads pile up. */
  #attachments(old: Message, { body, uploads }: Draft): Attachment[] {
    const listed = body.attachments ?? [];
    for (const { id } of listed) {
      const known = uploads.some((file) => file.slot === id) || old.attachments.some((file) => file.id === id);
      demand(known, `attachment ${id} is neither uploaded nor on the message`);
    }
    const kept = old.attachments.filter(
      (file) => body.attachments === undefined || listed.some((it) => it.id === file.id),
    );
    const added = uploads.map(({ slot, name, bytes }) => {
      demand(old.channel.appPermissions.includes('attachFiles'), 'a file was sent without Attach Files', 50013);
      demand(bytes.length <= FILE_SIZE_LIMIT, `${name} is over 10 MiB`, 40005);
      const entry = listed.find((it) => it.id === slot);
      return { id: snowflake(this.#now()), name: entry?.filename ?? name, alt: entry?.description ?? undefined, bytes };
    });
    return [...kept, ...added];
  }

  #keep(message: Message): Message {
    this.#byId.set(message.id, message);
    for (const watcher of this.#watchers) watcher(message.id, message);
    return message;
  }
}
