import type { APIActionRowComponent, APIComponentInMessageActionRow, APIEmbed } from 'discord.js';
import type { Phrase } from '../games/words.js';
import type { Picture } from './canvas.js';

export type Row = APIActionRowComponent<APIComponentInMessageActionRow>;

export interface Attachment {
  readonly name: string;
  readonly data: Buffer;
  readonly alt?: string;
}

/** All that a message holds. When it replaces another, whatever it leaves out is cleared. */
export interface Message {
  readonly content?: string;
  readonly embeds?: readonly APIEmbed[];
  readonly rows?: readonly Row[];
  readonly files?: readonly Attachment[];
  /** What is sent instead if Discord refuses the files. */
  readonly withoutFiles?: Message;
  /** The ids of the users to notify. Nobody else is ever pinged, and an edit pings nobody. */
  readonly ping?: readonly string[];
}

/** A message that may have a picture, and says the same in text when it has none. */
export interface Illustrated {
  /** Left out for the text style. It gives `undefined` for what the font cannot draw. */
  readonly draw?: (() => Promise<Picture | undefined>) | undefined;
  /** Gets no picture in the text style, where files are not allowed, and when drawing fails. */
  message(picture: Picture | undefined): Message;
}

/** A string is the message's content. */
export type Sayable = string | Message | Illustrated;

/** One view of a game. It is drawn only if it is still the newest when its turn comes to be sent. */
export interface Board extends Illustrated {
  /** What the game is called in the line that an earlier board shrinks to. */
  readonly title: string;
}

/** What a board shows besides its table. It belongs to one answer, and is not stored. */
export interface Extras {
  /** What the player is looking at, such as a menu's page. */
  readonly focus?: string | undefined;
  readonly notice?: Phrase | undefined;
  /** The table has just been opened, so its board may ping. */
  readonly isNew?: boolean;
  /** Duels can be opened as pages. */
  readonly hasPage?: boolean;
}

/** The colours of an embed's edge. */
export const ACCENT = { playing: 0xf2b84b, won: 0x5fcf8f, lost: 0xf27070, quiet: 0x5b6b82 } as const;

/** A message of one embed, with the picture inside it if there is one. */
export function embedMessage(embed: APIEmbed, picture: Picture | undefined, rows: readonly Row[] = []): Message {
  if (!picture) return { embeds: [embed], rows };
  return { embeds: [{ ...embed, image: { url: `attachment://${picture.name}` } }], rows, files: [picture] };
}
