import { opposite } from '../../games/duel.js';
import { ENGLISH } from '../../games/words.js';
import { duelBoard } from '../../render/duel/board.js';
import type { DuelView, SeatedAs } from '../../render/duel/look.js';
import { offerBoard } from '../../render/duel/offer.js';
import type { Board } from '../../render/message.js';
import { counts, type Duel, deadlineOf, OFFER_LIFE, outcomeOf, playerAt } from '../../tables/duel/table.js';
import type { DuelGame } from './game.js';

function seatedAs(table: Duel<unknown, string>, side: string): SeatedAs {
  const { seating, names, hostSide } = table;
  if (seating.mode === 'hotseat') {
    const number = side === hostSide ? 1 : 2;
    return { as: 'name', name: names[`player${number}`] ?? `Player ${number}` };
  }
  const id = playerAt(table, side);
  if (id) return { as: 'user', id, name: names[id] };
  return seating.mode === 'solo' ? { as: 'computer', level: seating.level } : { as: 'open' };
}

/** A table, as renderers may see it. */
export function viewOf<State, Side extends string>(
  { kind, look }: DuelGame<State, Side>,
  table: Duel<State, Side>,
  focus?: string,
): DuelView<State, Side> {
  const { rules } = kind;
  const { id, revision, style, seating, state, hostSide, proposer, ending, turnBegan } = table;
  const computer = seating.mode === 'solo' ? opposite(rules.sides, hostSide) : undefined;
  const deadline = deadlineOf(table);
  return {
    rules,
    look,
    id,
    revision,
    style,
    hostSide,
    proposer,
    ending,
    mode: seating.mode,
    showing: { state, outcome: outcomeOf(rules, table), computer, focus, t: ENGLISH },
    seat: (side) => seatedAs(table, side),
    clock: deadline === undefined ? undefined : { limit: deadline - turnBegan.at, deadline },
    counts: counts(kind, table),
  };
}

/** A table's board or, until it begins, its challenge. */
export function boardOf<State, Side extends string>(
  game: DuelGame<State, Side>,
  table: Duel<State, Side>,
  { focus, pings = false }: { readonly focus?: string; readonly pings?: boolean } = {},
): Board {
  const view = viewOf(game, table, focus);
  // The archive's copy has lost its names, so it ranks below the last board, which a late press must not rewrite.
  const isArchived = view.showing.outcome && Object.keys(table.names).length === 0;
  if (isArchived) return { ...duelBoard(view), revision: table.revision - 1 };
  if (table.begun) return duelBoard(view);
  return offerBoard(view, { expiresAt: table.turnBegan.at + OFFER_LIFE, isRematch: table.rematchOf !== null, pings });
}
