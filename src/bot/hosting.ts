import { RateLimitError, RESTJSONErrorCodes } from 'discord.js';
import type { Mode } from '../commands/game.js';
import type { Hosting } from '../commands/hosting.js';
import { boardOf } from '../commands/play-move.js';
import type { Services } from '../commands/services.js';
import type { Message } from '../render/message.js';
import type { RoomAddress } from '../tables/announcer.js';
import type { BoardMessages } from './board-messages.js';
import type { Sent } from './channels.js';
import { hasCode, isRefused } from './discord-errors.js';

const { UnknownChannel, UnknownGuild } = RESTJSONErrorCodes;
/** Assumed until an interaction in the channel has shown what the bot may do there. */
const HOSTS_ACCESS = { canEdit: true, canPost: true, canAttach: false };

/** Hosting speaks through the channel alone: a post by an interaction's token would be that player's answer. */
export function hostingAt(
  { place, messages, access: known }: RoomAddress,
  mode: Mode,
  services: Services,
  boards: BoardMessages,
): Hosting {
  const { channels } = boards;
  const access = known ?? HOSTS_ACCESS;
  const deliver = boards.deliverer(access);

  function ignoreRefusal(err: unknown): undefined {
    if (!isRefused(err)) throw err;
    services.log.info({ err, channelId: place.channel }, 'Discord refused the bot in a channel that it hosts');
  }

  return {
    services,
    place,
    post: (sayable, name, channel = place.channel) =>
      deliver(sayable, (message) => channels.postOnce(channel, message, name)).then(
        () => 'sent',
        (error: unknown) => ignoreRefusal(error) ?? (hasCode(error, UnknownChannel, UnknownGuild) ? 'gone' : 'refused'),
      ),
    postBoard(table, ping, name) {
      const board = boardOf({ services, place }, mode, table);
      const send = async (message: Message): Promise<Sent> =>
        channels.handle((await channels.post(place.channel, { ...message, ping }, name)).id, place.channel);
      const earlier = boards.earlier(place.channel, messages[table.id], access);
      return boards
        .of(table.id)
        .recall(earlier)
        .post(board, { ...boards.noting(board, access), deliver, send })
        .catch(ignoreRefusal);
    },
    openThread: (name, idleFor) =>
      channels
        .openThread(place.channel, name, idleFor)
        .catch((error: unknown) => (error instanceof RateLimitError ? undefined : ignoreRefusal(error))),
  };
}
