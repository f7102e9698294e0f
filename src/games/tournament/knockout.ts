// A knockout's bracket, which follows from its seeds and its games.
import { entrantsOf, type Field, type Game, isIn, type Pairing, winnerOf } from './table.js';

/** Two places of the bracket. A place is `null` for a bye, and left out until it is known. */
export interface Match {
  readonly places: readonly (number | null | undefined)[];
  readonly games: readonly Game[];
  readonly winner: number | undefined;
}

export const knockoutRounds = (size: number): number => Math.ceil(Math.log2(size));

/** Seeds in the order of the bracket, so that the best meet last. */
function seedOrder(rounds: number): number[] {
  return rounds === 0 ? [0] : seedOrder(rounds - 1).flatMap((seed) => [seed, 2 ** rounds - 1 - seed]);
}

const isDrawnOnce = (games: readonly Game[]): boolean => games.length === 1 && games[0]?.verdict === 'draw';

/** After two draws, or where both are out, the higher seed goes on. */
function winnerAfter(games: readonly Game[]): number | undefined {
  const last = games.at(-1);
  if (!last?.verdict || isDrawnOnce(games)) return undefined;
  return winnerOf(last) ?? Math.min(...entrantsOf(last));
}

/** Each round's matches, up to the final. */
export function bracketOf({ entrants, games }: Field): Match[][] {
  const rounds = knockoutRounds(entrants.length);
  let field: Match['places'] = seedOrder(rounds).map((seed) => (seed < entrants.length ? seed : null));
  return Array.from({ length: rounds }, (_, index) => {
    const matches = Array.from({ length: field.length / 2 }, (_, at) => {
      const places = field.slice(2 * at, 2 * at + 2);
      const own = games.filter(({ round, first }) => round === index + 1 && places.includes(first));
      return { places, games: own, winner: winnerAfter(own) };
    });
    field = matches.map(({ winner }) => winner);
    return matches;
  });
}

/** The lower seed moves first, as the higher one has two draws to their good. */
export function knockoutPairings(field: Field): Pairing[] {
  return (bracketOf(field)[field.round] ?? []).flatMap(({ places }) => {
    const [lower, higher = null] = places.filter((place) => typeof place === 'number').sort((a, b) => b - a);
    return lower === undefined ? [] : { first: lower, second: higher };
  });
}

/** The games that are to be played again, with their sides swapped. */
export function replaysOwed(field: Field): (Pairing & Pick<Game, 'channel' | 'thread'>)[] {
  return (bracketOf(field)[field.round - 1] ?? [])
    .flatMap(({ games }) => (isDrawnOnce(games) ? games : []))
    .map(({ first, second, channel, thread }) => ({ first: second ?? first, second: first, channel, thread }));
}

function losersOf(matches: readonly Match[] = []): number[] {
  return matches.flatMap(({ places, winner }) =>
    places.filter((place) => typeof place === 'number').filter((place) => winner !== undefined && place !== winner),
  );
}

export const isEliminated = (field: Field, entrant: number): boolean =>
  losersOf(bracketOf(field).flat()).includes(entrant);

/** The final's winner, its loser, and both who lost a semi-final. */
export function knockoutPodium(field: Field): number[][] {
  const [final, semiFinals] = bracketOf(field).reverse();
  const places = [final?.flatMap(({ winner }) => winner ?? []) ?? [], losersOf(final), losersOf(semiFinals)];
  return places.map((sharing) => sharing.filter((entrant) => isIn(field, entrant)));
}
