// Finds the English in what the bot has sent or drawn.
import { createCanvas } from '@napi-rs/canvas';
import { onTestFinished } from 'vitest';
import { englishIn } from '../../support/pseudo-language.js';

/** Fields that no player reads. Any other string counts, so a new kind of field is checked without being listed. */
const UNREAD = ['custom_id', 'url', 'filename', 'allowed_mentions', 'nonce'];

/** An option's or a choice's `value` is sent back unseen, and only a choice's `name` is for display in a command. */
export function textsIn(json: unknown, isCommand = false, within = ''): string[] {
  if (typeof json === 'string') return [json];
  if (Array.isArray(json)) return json.flatMap((item) => textsIn(item, isCommand, within));
  return Object.entries(json ?? {}).flatMap(([field, value]) => {
    const isCode = field === 'value' ? within !== 'fields' : field === 'name' && isCommand && within !== 'choices';
    return isCode || UNREAD.includes(field) ? [] : textsIn(value, isCommand, field);
  });
}

export const textsSent = ({ calls }): string[] =>
  calls.filter(({ kind }) => kind !== 'register').flatMap(({ body }) => textsIn(body));

/** Every text that is written on a canvas during the running test. */
export function watchPictures(): string[] {
  const pen = Object.getPrototypeOf(createCanvas(1, 1).getContext('2d'));
  const texts = [];
  for (const method of ['fillText', 'strokeText']) {
    const real = pen[method];
    pen[method] = function (text, ...rest) {
      texts.push(text);
      return real.call(this, text, ...rest);
    };
    onTestFinished(() => {
      pen[method] = real;
    });
  }
  return texts;
}

/** Each English word in some texts, with the first line that has it. */
export function leftovers(texts: string[], allowed: string[] = []): Record<string, string> {
  const found = {};
  for (const text of new Set(texts)) {
    for (const word of englishIn(text).filter((it) => !allowed.includes(it)))
      found[word] ??= text.split('\n').find((line) => line.includes(word));
  }
  return found;
}
