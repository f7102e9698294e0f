import { systemClock } from '../../src/clock.js';
import { seededRandom } from '../../src/games/random.js';
import { createLog } from '../../src/log.js';
import { type Player, player, SERVERS } from '../../src/playground/index.js';
import { openStore } from '../../src/store/open.js';
import type { TableContext } from '../../src/tables/context.js';
import { startGame } from '../../src/tables/hangman/start.js';
import { hangmanTables } from '../../src/tables/hangman/table.js';
import { placeOf } from '../../src/tables/place.js';
import { Rooms } from '../../src/tables/rooms.js';
import type { Ledger, Line } from '../../src/tables/standings/ledger.js';
import { LEDGERS } from '../../src/tables/standings/ledgers.js';

type Fill = (file: string) => Promise<void>;

const BATCH = 100;

function filling(plant: (context: TableContext) => Promise<void>): Fill {
  return async (file) => {
    const log = createLog('warn');
    const documents = await openStore({ url: `sqlite://${file}`, log });
    await plant({ documents, log, clock: systemClock, random: seededRandom(1) });
    await documents.close();
  };
}

/** Running hangman games, ten to a server. */
export function withGames(count: number): Fill {
  return filling(async (context) => {
    const rooms = new Rooms(context, hangmanTables);
    const setup = { lives: 4, solo: false, style: 'text', words: { count: 2 } } as const;
    const start = (game: number): Promise<unknown> => {
      const place = placeOf(player(`Server ${Math.floor(game / 10)}`).id, player(`Channel ${game}`).id);
      return rooms.change(place, (room) => startGame(room, player('Starter'), setup, context.random));
    };
    for (let first = 0; first < count; first += BATCH) {
      await Promise.all(Array.from({ length: BATCH }, (_, index) => start(first + index)));
    }
  });
}

export const rankedPlayer = (index: number): Player => player(`Ranked ${index}`);

/** The home server's hangman and Felli standings, with this many ranked players in each. */
export function withPlayers(count: number): Fill {
  return filling(async ({ documents, random }) => {
    const upTo = (most: number): number => Math.ceil(random() * most);
    const ids = Array.from({ length: count }, (_, index) => rankedPlayer(index).id);
    const plant = <Entry extends Line>(ledger: Ledger<Entry>, figures: () => Partial<Entry>): Promise<void> =>
      documents.locked(ledger.shelf, placeOf(SERVERS.home.id, '').scope, (shelf) =>
        shelf.save({ lines: ids.map((id) => ({ ...ledger.blank(id), ...figures() })) }),
      );
    await plant(LEDGERS.hangman, () => ({ played: 200, won: upTo(200), found: upTo(3000), misses: upTo(500) }));
    await plant(LEDGERS.felli, () => ({
      won: upTo(50),
      lost: upTo(50),
      mu: upTo(50_000) / 1000,
      sigma: upTo(8000) / 1000,
      solo: { medium: { won: upTo(20), lost: upTo(20), drawn: upTo(20) } },
    }));
  });
}
