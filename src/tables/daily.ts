import { z } from 'zod';
import { below } from '../games/random.js';
import { isRefusal, type Refusal, refuse } from '../games/refusal.js';
import type { DocumentKind } from '../store/documents.js';
import type { TableContext } from './context.js';
import { dayOf, startOf } from './day.js';
import { parsePlace, privatePlace } from './place.js';
import { roomDocument } from './room.js';
import { Rooms } from './rooms.js';
import { scan } from './scan.js';
import { currentStreak, type DailyLine, dailyResult } from './standings/daily.js';
import type { Ledger } from './standings/ledger.js';
import { newTable, type Style, type TableKind, tableFields } from './table.js';

/** What every daily puzzle has. Spread it into a game's schema. */
export const dailyFields = {
  ...tableFields,
  player: z.string(),
  day: z.int(),
  /** The days solved in a row, up to the one before. */
  streakBefore: z.int(),
};

export type DailyTable = z.infer<z.ZodObject<typeof dailyFields>>;

const lastPlayed = z.object({ id: z.string(), day: z.int(), streak: z.int() }).nullable();
type LastPlayed = z.infer<typeof lastPlayed>;

interface DailyRules<Daily extends DailyTable>
  extends Pick<TableKind<Daily>, 'name' | 'version' | 'schema' | 'migrations' | 'isOver'> {
  readonly ledger: Ledger<DailyLine>;
  isSolved(table: Daily): boolean;
}

export interface DailyKind<Daily extends DailyTable> extends TableKind<Daily, LastPlayed> {
  /** The streak that a finished puzzle leaves: 0 if it was not solved. */
  streak(table: Daily): number;
}

export function dailyKind<Daily extends DailyTable>(rules: DailyRules<Daily>): DailyKind<Daily> {
  const streak = (table: Daily): number => (rules.isSolved(table) ? table.streakBefore + 1 : 0);
  return {
    ...rules,
    streak,
    private: true,
    memory: { schema: lastPlayed, initial: null },
    remembersFinished: 0,
    players: ({ player }) => [player],
    result: (table) => dailyResult(rules.ledger, table.player, table.day, streak(table)),
    // A puzzle begun before midnight can be finished all through the next day.
    closesAt: ({ day }) => startOf(day + 2),
  };
}

/** Random for each scope, so that nobody can work out tomorrow's puzzle from the source code. */
const SEEDS: DocumentKind<number> = { name: 'daily-seed', version: 1, schema: z.int() };

export const DAILY_CLOSED = refuse('daily-closed', "That puzzle is over. The `daily` command opens today's.");

/** A puzzle that is the same for a whole scope each UTC day, and that each player plays once, in private. */
export class Dailies<Daily extends DailyTable> {
  readonly kind: DailyKind<Daily>;
  readonly #context: TableContext;
  readonly #rooms: Rooms<Daily, LastPlayed>;

  constructor(context: TableContext, kind: DailyKind<Daily>) {
    this.kind = kind;
    this.#context = context;
    this.#rooms = new Rooms(context, kind);
  }

  /**
   * The player's unfinished puzzle, today's finished one, or else a new one from `deal`, whose seed is the scope's and
   * the same every day.
   */
  async open(
    scope: string,
    player: string,
    style: Style,
    deal: (table: DailyTable, seed: number) => Daily,
  ): Promise<Daily | Refusal> {
    const day = dayOf(this.#context.clock.now());
    const fresh = deal({ ...newTable(style, []), player, day, streakBefore: 0 }, await this.#seed(scope));
    const opened = await this.#rooms.change(privatePlace(scope, player), (room) => {
      const last = room.memory;
      if (room.tables[0]) return room.tables[0];
      if (last && last.day >= day) return last.id;
      return room.put({ ...fresh, streakBefore: last ? currentStreak(last, day) : 0 });
    });
    return typeof opened === 'string' ? ((await this.find(scope, player, opened)) ?? DAILY_CLOSED) : opened;
  }

  move(scope: string, player: string, id: string, play: (table: Daily) => Daily | Refusal): Promise<Daily | Refusal> {
    return this.#rooms.change(privatePlace(scope, player), (room) => {
      const table = room.find(id);
      const played = table ? play(table) : DAILY_CLOSED;
      if (isRefusal(played)) return played;
      if (this.kind.isOver(played)) room.remember({ id, day: played.day, streak: this.kind.streak(played) });
      return room.put(played);
    });
  }

  find(scope: string, player: string, id: string): Promise<Daily | undefined> {
    return this.#rooms.find(privatePlace(scope, player), id);
  }

  /** The player's unfinished puzzle. It takes no lock. */
  async peek(scope: string, player: string): Promise<Daily | undefined> {
    return (await this.#rooms.peek(privatePlace(scope, player)))[0];
  }

  /** Every player of the scope starts from 0 again. Who has played today still has. */
  async endStreaks(scope: string): Promise<void> {
    for await (const id of scan(this.#context.documents, roomDocument(this.kind), `${scope}/`)) {
      await this.#rooms.change(parsePlace(id), (room) => {
        if (room.memory?.streak) room.remember({ ...room.memory, streak: 0 });
        for (const table of room.tables) if (table.streakBefore > 0) room.put({ ...table, streakBefore: 0 });
      });
    }
  }

  async #seed(scope: string): Promise<number> {
    const { documents, random } = this.#context;
    // A whole server comes for it at midnight, and should not queue for one lock.
    const known = await documents.read(SEEDS, scope);
    if (known !== undefined) return known;
    return documents.locked(SEEDS, scope, async ({ value, save }) => {
      const seed = value ?? below(2 ** 32, random);
      if (value === undefined) await save(seed);
      return seed;
    });
  }
}
