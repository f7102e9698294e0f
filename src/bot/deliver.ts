import { RESTJSONErrorCodes } from 'discord.js';
import type { Message, Sayable } from '../render/message.js';
import { hasCode } from './discord-errors.js';
import type { PictureQueue } from './picture-queue.js';

/** Turns what a handler says into a message, and hands it to `send`. */
export type Deliver = <Result>(sayable: Sayable, send: (message: Message) => Promise<Result>) => Promise<Result>;

/** A picture is a bonus: if it is not allowed, is not drawn or is refused, the message goes as text. */
export function deliverer(canAttach: boolean, pictures: PictureQueue): Deliver {
  return async (sayable, send) => {
    if (typeof sayable === 'string') return send({ content: sayable });
    if (!('message' in sayable)) return send(sayable);
    const picture = canAttach && sayable.draw ? await pictures.draw(sayable.draw) : undefined;
    try {
      return await send(sayable.message(picture));
    } catch (error) {
      const { MissingPermissions, RequestEntityTooLarge } = RESTJSONErrorCodes;
      if (!picture || !hasCode(error, MissingPermissions, RequestEntityTooLarge)) throw error;
      return send(sayable.message(undefined));
    }
  };
}
