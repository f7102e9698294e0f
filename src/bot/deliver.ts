import { RESTJSONErrorCodes } from 'discord.js';
import type { Sayable } from '../commands/call.js';
import type { Log } from '../log.js';
import type { Picture } from '../render/canvas.js';
import type { Illustrated, Message } from '../render/message.js';
import { hasCode } from './discord-errors.js';

/** Turns what a handler says into a message, and hands it to `send`. */
export type Deliver = <Result>(sayable: Sayable, send: (message: Message) => Promise<Result>) => Promise<Result>;

/** A picture is a bonus: if it is not allowed, cannot be drawn or is refused, the message goes as text. */
export function deliverer(canAttach: boolean, log: Log): Deliver {
  async function pictureOf({ draw }: Illustrated): Promise<Picture | undefined> {
    try {
      return canAttach ? await draw?.() : undefined;
    } catch (err) {
      log.error({ err }, 'A picture could not be drawn');
      return undefined;
    }
  }

  return async (sayable, send) => {
    if (typeof sayable === 'string') return send({ content: sayable });
    if (!('message' in sayable)) return send(sayable);
    const picture = await pictureOf(sayable);
    try {
      return await send(sayable.message(picture));
    } catch (error) {
      const { MissingPermissions, RequestEntityTooLarge } = RESTJSONErrorCodes;
      if (!picture || !hasCode(error, MissingPermissions, RequestEntityTooLarge)) throw error;
      return send(sayable.message(undefined));
    }
  };
}
