// Which table `/play` opens.

import { type AnyDuelTable, isPublic, playersOf } from '../../games/duel/table.js';
import { type Place, parsePlace } from '../../tables/place.js';
import { unlessUnreadable } from '../../tables/store-faults.js';
import type { Caller } from '../call.js';
import { type AnyDuelMode, duelsOf } from '../duel/game.js';

export interface Candidate {
  readonly mode: AnyDuelMode;
  readonly place: Place;
  readonly table: AnyDuelTable;
}

const isOwn = ({ user }: Caller, { table }: Candidate): boolean => playersOf(table).includes(user.id);

/** The caller's before others', games before challenges, those that wait for the caller, and then the liveliest. */
function ranked(caller: Caller, candidates: readonly Candidate[]): Candidate[] {
  const rank = (each: Candidate): number =>
    4 * Number(isOwn(caller, each)) +
    2 * Number(each.table.begun) +
    Number(!each.mode.isOver(each.table) && each.mode.status?.(each.table).waitsFor === caller.user.id);
  return candidates.toSorted((a, b) => rank(b) - rank(a) || b.table.touchedAt - a.table.touchedAt);
}

async function runningAt({ services }: Caller, mode: AnyDuelMode, place: Place): Promise<Candidate[]> {
  const { tables } = await services.tables.of(mode).at(place).peek();
  return tables.filter(isPublic).map((table) => ({ mode, place, table }));
}

/** Such as a tournament's game in its thread. */
async function ownElsewhere(caller: Caller, mode: AnyDuelMode): Promise<Candidate[]> {
  const { documents, tables } = caller.services;
  const found: Candidate[] = [];
  for await (const id of documents.ids(tables.of(mode).kind, `${caller.place.scope}/`)) {
    const running = await runningAt(caller, mode, parsePlace(id)).catch(unlessUnreadable);
    found.push(...running.filter((each) => isOwn(caller, each)));
  }
  return found;
}

async function finishedHere({ services, place, user }: Caller, mode: AnyDuelMode): Promise<Candidate[]> {
  const here = services.tables.of(mode).at(place);
  const table = (await here.lastFinished(user.id)) ?? (await here.lastFinished());
  return table ? [{ mode, place, table }] : [];
}

/** The channel's running tables, else the caller's in other channels, else the last to finish here. The best is first. */
export async function candidatesFor(caller: Caller): Promise<Candidate[]> {
  const runningHere = (_: Caller, mode: AnyDuelMode): Promise<Candidate[]> => runningAt(caller, mode, caller.place);
  for (const search of [runningHere, ownElsewhere, finishedHere]) {
    const found = await Promise.all(
      duelsOf(caller.services.games).map((mode) => search(caller, mode).catch(unlessUnreadable)),
    );
    if (found.flat().length > 0) return ranked(caller, found.flat());
  }
  return [];
}
