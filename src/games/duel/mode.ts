import { z } from 'zod';
import { words } from '../common-words.js';
import type { Ledger, Result } from '../ledger.js';
import { type ModeRules, NO_MEMORY } from '../mode.js';
import { isRefusal, type Refusal, refuse } from '../refusal.js';
import type { Phrase } from '../words.js';
import { jobsOf } from './jobs.js';
import { type DuelLine, duelLedger, duelResult, soloResult } from './ledger.js';
import { actAtDuel, type DuelMove, duelMoveSchema } from './moves.js';
import { opposite } from './rules.js';
import {
  closingTimeOf,
  type Duel,
  type DuelSpec,
  deadlineOf,
  duelSchema,
  haveBothMoved,
  isPublic,
  outcomeOf,
  playerAt,
  playersOf,
  tablesPlayedBy,
  whyUncounted,
} from './table.js';
import { type DuelView, viewOf } from './view.js';

export interface DuelModeRules<State, Side extends string, Play>
  extends ModeRules<Duel<State, Side>, DuelMove<Side, Play>, DuelView<State, Side>, null> {
  readonly ledger: Ledger<DuelLine>;
  /** The answer to a typed command from someone who sits at no table. */
  readonly noGame: Refusal;
}

const hasState = z.looseObject({ state: z.unknown() });

function resultOf<State, Side extends string>(
  spec: DuelSpec<State, Side, unknown>,
  ledger: Ledger<DuelLine>,
  table: Duel<State, Side>,
): Result | undefined {
  const { host, hostSide, seating } = table;
  const outcome = outcomeOf(spec.rules, table);
  // A game that was merely stopped is no draw.
  if (!outcome || whyUncounted(spec, table) || (!outcome.winner && spec.rules.noWinner !== 'draw')) return undefined;
  const decided = outcome.winner === hostSide ? 'won' : 'lost';
  const forHost = outcome.winner ? decided : 'drawn';
  if (seating.mode === 'solo') return soloResult(ledger, host, seating.level, forHost);
  const [, guest] = playersOf(table);
  return guest ? duelResult(ledger, [host, guest], forHost) : undefined;
}

/** The tables of one two-player game. */
export function duelMode<State, Side extends string, Play>(
  spec: DuelSpec<State, Side, Play>,
  title: Phrase,
): DuelModeRules<State, Side, Play> {
  const { rules, computer, version = 1, migrations = {} } = spec;
  const ledger = duelLedger(rules.name);
  const noGame = refuse('no-game', words.duel.refusal.noGame, { game: title, command: rules.name });
  const tableMigrations = Object.entries(migrations).map(([from, migrate]) => [
    from,
    (older: unknown) => ({ ...hasState.parse(older), state: migrate(hasState.parse(older).state) }),
  ]);
  return {
    name: rules.name,
    schema: duelSchema(rules),
    moveSchema: duelMoveSchema(spec),
    version,
    migrations: Object.fromEntries(tableMigrations),
    memory: NO_MEMORY,
    remembersFinished: 25,
    ledger,
    noGame,
    tableOf(tables, userId) {
      const isWaiting = tables.some((each) => isPublic(each) && playersOf(each).includes(userId));
      const [table, other] = tablesPlayedBy(tables, userId);
      if (other) return refuse('two-games', words.duel.refusal.twoGames);
      return table ?? (isWaiting ? refuse('no-game', words.duel.refusal.notAccepted) : noGame);
    },
    act: (table, move, attempt) => actAtDuel(spec, table, move, attempt),
    view: (table) => viewOf(spec, table),
    due: (table) => jobsOf(spec, table),
    async run({ state, seating, event, host }, signal) {
      if (event) return { kind: 'time-up' };
      if (seating.mode !== 'solo') return noGame;
      const seed = seating.seed + rules.turnNumber(state);
      const play = await computer.play(state, seating.level, seed, { player: host, signal });
      return isRefusal(play) ? play : { kind: 'play', play };
    },
    isOver: (table) => outcomeOf(rules, table) !== undefined,
    players: playersOf,
    status: (table) =>
      table.begun
        ? { waitsFor: playerAt(table, rules.turn(table.state)), deadline: deadlineOf(table) }
        : { isOffer: true, waitsFor: playerAt(table, opposite(rules.sides, table.hostSide)) },
    result: (table) => resultOf(spec, ledger, table),
    winners(table) {
      const side = table.seating.mode === 'hotseat' ? null : outcomeOf(rules, table)?.winner;
      const winner = side && playerAt(table, side);
      return winner ? [winner] : [];
    },
    // One move is not enough: it may have been the computer's.
    keeping: ({ state }) => (haveBothMoved(rules, state) ? 'month' : 'until-next'),
    ownerOf: ({ event }) => event?.owner,
    closesAt: closingTimeOf,
    // Every clock has run out by then.
    expired: (table) =>
      table.begun && table.seating.mode === 'challenge'
        ? { ...table, ending: { kind: 'timeout', by: rules.turn(table.state) } }
        : undefined,
    mayPlay: (table, userId) =>
      playersOf(table).includes(userId) || (table.seating.mode === 'challenge' && !table.seating.guest),
  };
}
