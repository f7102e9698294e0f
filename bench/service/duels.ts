// Felli games with jobs, put straight into a store. The tests plant them too.
import { felliDuel } from '../../src/commands/felli/modes.js';
import { createServices, type Services } from '../../src/commands/services.js';
import { accept, open } from '../../src/games/duel/seats.js';
import type { Seating } from '../../src/games/duel/table.js';
import { startGame } from '../../src/games/felli/index.js';
import { isRefusal } from '../../src/games/refusal.js';
import { ENGLISH } from '../../src/games/words.js';
import { type Channel, type Player, player } from '../../src/playground/index.js';
import { placeOf } from '../../src/tables/place.js';

const ACCESS = { canEdit: true, canPost: true, canAttach: true };

/** The same store as it was a while ago, with no bot to do its jobs. */
export function earlier(services: Omit<Services, 'tables' | 'language'>, ago: number): Services {
  const { clock } = services;
  return createServices({ ...services, clock: { after: clock.after, now: () => clock.now() - ago } });
}

async function plant({ tables }: Services, channel: Channel, host: Player, seating: Seating): Promise<void> {
  const isSolo = seating.mode === 'solo';
  const planted = await tables
    .of(felliDuel.mode)
    .at(placeOf(channel.server?.id ?? null, channel.id))
    .change((room) => {
      room.note({ access: ACCESS });
      const opened = open(room, {
        host: host.id,
        hostSide: 'white',
        seating,
        state: startGame({ variant: 'simple', first: isSolo ? 'black' : 'white' }),
        style: 'text',
        language: ENGLISH.tag,
        names: { [host.id]: host.name },
        rematchOf: null,
      });
      if (isSolo || isRefusal(opened)) return opened;
      return accept(room, opened.table.id, player(`Guest of ${host.name}`));
    });
  if (isRefusal(planted)) throw new Error(`No game was planted: ${planted.refused}`);
}

/** A challenge that has just begun, with `mover` on turn. */
export const plantDuel = (services: Services, channel: Channel, mover: Player, clock: number): Promise<void> =>
  plant(services, channel, mover, { mode: 'challenge', guest: null, clock });

/** A solo game that the computer has yet to open. */
export const plantSolo = (services: Services, channel: Channel, host: Player): Promise<void> =>
  plant(services, channel, host, { mode: 'solo', level: 'easy', seed: 1 });
