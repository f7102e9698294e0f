// Fetches a file that a player has attached to a command.
import { Readable } from 'node:stream';
import type { Attachment } from 'discord.js';
import { SECOND } from '../clock.js';
import type { Upload } from '../commands/call.js';
import { words } from '../games/common-words.js';
import { refuse } from '../games/refusal.js';
import { readBody } from '../http.js';
import type { TableContext } from '../tables/context.js';

const DISCORD_ORIGINS = ['https://cdn.discordapp.com', 'https://media.discordapp.net'];
const TIME_LIMIT = 10 * SECOND;

const originOf = (url: string): string | undefined => (URL.canParse(url) ? new URL(url).origin : undefined);

export function uploadOf({ url, size }: Attachment, apiUrl: string, { clock, log }: TableContext): Upload {
  return {
    async read(limit) {
      if (size > limit) return undefined;
      if (![...DISCORD_ORIGINS, originOf(apiUrl)].includes(originOf(url))) {
        return refuse('foreign-upload', words.upload.foreign);
      }
      const stop = new AbortController();
      const cancel = clock.after(TIME_LIMIT, () => stop.abort());
      try {
        // A redirect could lead anywhere.
        const { ok, status, body } = await fetch(url, { redirect: 'error', signal: stop.signal });
        if (!ok || !body) throw new Error(`The answer was ${status}`);
        // The abort below fails the stream once more, when nothing is reading it.
        const stream = Readable.fromWeb(body).on('error', () => {});
        return await readBody(stream, limit);
      } catch (err) {
        log.warn({ err }, 'An upload could not be fetched');
        return refuse('upload-failed', words.upload.failed, { seconds: TIME_LIMIT / SECOND });
      } finally {
        cancel();
        stop.abort();
      }
    },
  };
}
