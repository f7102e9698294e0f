// The channels' messages in a file, so that their buttons can be tried after a restart.
import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { z } from 'zod';
import { SECOND } from '../clock.js';
import type { Message, Messages } from './discord/messages.js';

export const MOST_MESSAGES = 500;
export const MOST_CHARACTERS = 16 * 1024 * 1024;
const SAVE_DELAY = SECOND;
/** A link to a game's page has its token after the `#`. */
const SECRET_LINK = /(https?:\/\/(?:127\.0\.0\.1|localhost)[^\s#]*)#[^\s)>]+/g;

const bytes = z.base64().transform((text) => Buffer.from(text, 'base64'));
/** Only this module writes the file, so it is checked no further than it takes to tell a damaged line. */
const savedMessage = z.looseObject({
  id: z.string(),
  position: z.int(),
  attachments: z.array(z.looseObject({ bytes })),
});

function withoutSecrets(_key: string, value: unknown): unknown {
  if (typeof value === 'string') return value.replace(SECRET_LINK, '$1');
  const isObject = typeof value === 'object' && value !== null;
  const isLinkButton = isObject && 'style' in value && 'url' in value;
  return isLinkButton && String(value.url).match(SECRET_LINK) ? { ...value, disabled: true } : value;
}

function lineOf(message: Message): string {
  const attachments = message.attachments.map((it) => ({ ...it, bytes: Buffer.from(it.bytes).toString('base64') }));
  return `${JSON.stringify({ ...message, attachments }, withoutSecrets)}\n`;
}

function messageOn(line: string): Message[] {
  try {
    return [savedMessage.parse(JSON.parse(line)) as unknown as Message];
  } catch {
    return [];
  }
}

function read(file: string): Message[] {
  try {
    return readFileSync(file, 'utf8').split('\n').flatMap(messageOn);
  } catch {
    return [];
  }
}

/** Keeps the newest that fit. Nobody will finish a message that is still thinking. */
function write(file: string, messages: readonly Message[]): void {
  const lines: string[] = [];
  let room = MOST_CHARACTERS;
  for (const message of messages
    .filter(({ thinking }) => !thinking)
    .slice(-MOST_MESSAGES)
    .reverse()) {
    const line = lineOf(message);
    room -= line.length;
    if (room < 0) break;
    lines.unshift(line);
  }
  mkdirSync(dirname(file), { recursive: true });
  // Private replies are in it. A kill in mid-write leaves the last file whole.
  writeFileSync(`${file}.new`, lines.join(''), { mode: 0o600 });
  renameSync(`${file}.new`, file);
}

/** Restores the file's messages, and saves changes from now on. Returns the function that saves what is left. */
export function keepHistory(messages: Messages, file: string): () => void {
  for (const message of read(file)) messages.restore(message);
  let timer: NodeJS.Timeout | undefined;
  function save(): void {
    if (!timer) return;
    clearTimeout(timer);
    timer = undefined;
    try {
      write(file, messages.all());
    } catch (error) {
      process.emitWarning(`The playground's messages were not saved: ${error}`);
    }
  }
  messages.watch(() => {
    timer ??= setTimeout(save, SAVE_DELAY);
  });
  return save;
}
