// Pairs a Swiss round as the cheapest way to match everyone, where a repeated pairing or bye is no way at all.
import blossom from 'edmonds-blossom-fixed';
import { standingsOf } from './standings.js';
import { entrantsOf, type Field, isIn, type Pairing } from './table.js';

/** Each outweighs all of those after it. Least of all, the top half of a score group should meet its bottom half. */
const COST = { most: 1e12, thirdOnOneSide: 1e9, halfPointApart: 1e5, secondOnOneSide: 1e3 };
const FEWEST_ROUNDS = 4;

/** Enough to leave one player with every game won, and a round more in a small field, as draws are common. */
export const swissRounds = (size: number): number => Math.max(FEWEST_ROUNDS, Math.ceil(Math.log2(size)));

interface Player {
  readonly entrant: number;
  readonly rank: number;
  readonly points: number;
  /** A bye is `null`. */
  readonly met: readonly (number | null)[];
  /** How much more often they have moved first than second, and 1 or -1 for their last game. */
  readonly lean: number;
  readonly last: number;
}

function playersOf(field: Field): Player[] {
  return standingsOf(field)
    .filter(({ entrant }) => isIn(field, entrant))
    .map(({ entrant, points }, rank) => {
      const own = field.games.filter((game) => entrantsOf(game).includes(entrant));
      const sides = own.filter(({ second }) => second !== null).map(({ first }) => (first === entrant ? 1 : -1));
      const met = own.map(({ first, second }) => (first === entrant ? second : first));
      return { entrant, rank, points, met, lean: sides.reduce((sum, side) => sum + side, 0), last: sides.at(-1) ?? 0 };
    });
}

function costOfPair(higher: Player, lower: Player, players: readonly Player[]): number {
  const sharedLean = higher.lean * lower.lean > 0 ? Math.min(Math.abs(higher.lean), Math.abs(lower.lean)) : 0;
  const halfGroup = Math.floor(players.filter(({ points }) => points === higher.points).length / 2);
  return (
    (sharedLean > 1 ? COST.thirdOnOneSide : sharedLean * COST.secondOnOneSide) +
    (2 * (higher.points - lower.points)) ** 2 * COST.halfPointApart +
    Math.abs(lower.rank - higher.rank - halfGroup)
  );
}

const costOfBye = ({ points, rank }: Player, size: number): number =>
  (2 * points + 1) ** 2 * COST.halfPointApart + size * (size - rank);

function withSides(higher: Player, lower: Player): Pairing {
  const isHigherFirst = (lower.lean - higher.lean || lower.last - higher.last || (higher.rank % 2 === 0 ? 1 : -1)) > 0;
  const [first, second] = isHigherFirst ? [higher, lower] : [lower, higher];
  return { first: first.entrant, second: second.entrant };
}

/** The leaders' game comes first. There are none if so many have left that the rest cannot all be paired. */
export function swissPairings(field: Field): Pairing[] {
  const players = playersOf(field);
  const bye = players.length;
  const edges = players.flatMap((player) => {
    const edge = (to: number, cost: number): [number, number, number] => [player.rank, to, COST.most - cost];
    const unmet = players.slice(player.rank + 1).filter(({ entrant }) => !player.met.includes(entrant));
    const mayRest = players.length % 2 === 1 && !player.met.includes(null);
    return [
      ...unmet.map((other) => edge(other.rank, costOfPair(player, other, players))),
      ...(mayRest ? [edge(bye, costOfBye(player, players.length))] : []),
    ];
  });
  const partners = blossom(edges, true);
  if (players.some(({ rank }) => (partners[rank] ?? -1) < 0)) return [];
  const pairs = players.flatMap((player) => {
    const other = players[partners[player.rank] ?? bye];
    return other && other.rank > player.rank ? [withSides(player, other)] : [];
  });
  const resting = players.filter(({ rank }) => partners[rank] === bye);
  return [...pairs, ...resting.map(({ entrant }) => ({ first: entrant, second: null }))];
}
