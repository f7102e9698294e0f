import type { RawFile, RESTPatchAPIWebhookWithTokenMessageJSONBody } from 'discord.js';
import type { Message } from '../render/message.js';

export interface Payload {
  readonly body: RESTPatchAPIWebhookWithTokenMessageJSONBody;
  readonly files: RawFile[];
}

/** Names every part, even an empty one: an edit keeps whatever it leaves out, and forgets `allowed_mentions`. */
export function payloadOf({ content = '', embeds = [], rows = [], files = [], ping = [] }: Message): Payload {
  return {
    body: {
      content,
      embeds: [...embeds],
      components: [...rows],
      attachments: files.map(({ name, alt }, index) => ({ id: String(index), filename: name, description: alt })),
      allowed_mentions: { parse: [], users: [...ping] },
    },
    files: files.map(({ name, data }) => ({ name, data })),
  };
}
