import { systemClock } from '../../src/clock.js';
import { felliDuel } from '../../src/commands/felli/modes.js';
import { channelMode } from '../../src/commands/hangman/modes.js';
import { loadGames } from '../../src/commands/load-games.js';
import { createServices, type Services } from '../../src/commands/services.js';
import { hangmanLedger } from '../../src/games/hangman/ledger.js';
import { startGame } from '../../src/games/hangman/start.js';
import { parseStartOptions } from '../../src/games/hangman/start-options.js';
import type { Ledger, Line } from '../../src/games/ledger.js';
import { seededRandom } from '../../src/games/random.js';
import { ENGLISH } from '../../src/games/words.js';
import { createLog } from '../../src/log.js';
import { type Player, player, SERVERS } from '../../src/playground/index.js';
import { openStore } from '../../src/store/open.js';
import { placeOf } from '../../src/tables/place.js';
import { documentsOf } from '../../src/tables/standings/documents.js';

export type Fill = (file: string) => Promise<void>;

const BATCH = 100;

export function filling(plant: (services: Services) => Promise<void>): Fill {
  return async (file) => {
    const log = createLog('warn');
    const documents = await openStore({ url: `sqlite://${file}`, log });
    await plant(
      createServices({ documents, log, games: await loadGames(), clock: systemClock, random: seededRandom(1) }),
    );
    await documents.close();
  };
}

export async function inBatches(count: number, plant: (index: number) => Promise<unknown>): Promise<void> {
  for (let first = 0; first < count; first += BATCH) {
    await Promise.all(Array.from({ length: Math.min(BATCH, count - first) }, (_, index) => plant(first + index)));
  }
}

/** Running hangman games, ten to a server. */
export async function plantHangman({ tables }: Services, count: number): Promise<void> {
  const rooms = tables.of(channelMode);
  const setup = { style: 'text', language: ENGLISH.tag, options: parseStartOptions([]) } as const;
  await inBatches(count, (game) => {
    const place = placeOf(player(`Server ${Math.floor(game / 10)}`).id, player(`Channel ${game}`).id);
    return rooms.at(place).change((room) => startGame(room, player('Starter'), setup));
  });
}

export const withGames = (count: number): Fill => filling((services) => plantHangman(services, count));

export const rankedPlayer = (index: number): Player => player(`Ranked ${index}`);

/** The home server's hangman and Felli standings, with this many ranked players in each. */
export function withPlayers(count: number): Fill {
  return filling(async ({ documents, random }) => {
    const upTo = (most: number): number => Math.ceil(random() * most);
    const ids = Array.from({ length: count }, (_, index) => rankedPlayer(index).id);
    const plant = <Entry extends Line>(ledger: Ledger<Entry>, figures: () => Partial<Entry>): Promise<void> =>
      documents.locked(documentsOf(ledger).shelf, placeOf(SERVERS.home.id, '').scope, (shelf) =>
        shelf.save({ lines: ids.map((id) => ({ ...ledger.blank(id), ...figures() })) }),
      );
    await plant(hangmanLedger, () => ({ played: 200, won: upTo(200), found: upTo(3000), misses: upTo(500) }));
    await plant(felliDuel.mode.ledger, () => ({
      won: upTo(50),
      lost: upTo(50),
      mu: upTo(50_000) / 1000,
      sigma: upTo(8000) / 1000,
      solo: { medium: { won: upTo(20), lost: upTo(20), drawn: upTo(20) } },
    }));
  });
}

export const scaled = (count: number): number => Math.ceil(count * Number(process.env.SCALE ?? 1));
