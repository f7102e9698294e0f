import { RESTJSONErrorCodes } from 'discord.js';
import type { Message, Sayable } from '../render/message.js';
import { hasCode, isFileRefused } from './discord-errors.js';
import type { PictureQueue } from './picture-queue.js';

/** Turns what a handler says into a message, and hands it to `send`. */
export type Deliver = <Result>(sayable: Sayable, send: (message: Message) => Promise<Result>) => Promise<Result>;

/** A picture is a bonus: if it is not allowed, is not drawn or is refused, the message goes as text. */
export function deliverer(canAttach: boolean, pictures: PictureQueue): Deliver {
  return async (sayable, send) => {
    const sendOr = (message: Message, asText: () => Message | undefined): ReturnType<typeof send> =>
      send(message).catch((error: unknown) => {
        const text = (isFileRefused(error) || hasCode(error, RESTJSONErrorCodes.MissingPermissions)) && asText();
        if (!text) throw error;
        return send(text);
      });
    if (typeof sayable === 'string') return send({ content: sayable });
    if (!('message' in sayable)) return sendOr(sayable, () => sayable.withoutFiles);
    const picture = canAttach && sayable.draw ? await pictures.draw(sayable.draw) : undefined;
    return sendOr(sayable.message(picture), () => picture && sayable.message(undefined));
  };
}
