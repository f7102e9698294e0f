// Who stands where in a Swiss or an all-play-all.
import { entrantsOf, type Field, type Game, winnerOf } from './table.js';

export interface Standing {
  readonly entrant: number;
  readonly points: number;
  /** The points of their opponents. A bye counts as an opponent with their own. */
  readonly buchholz: number;
  /** The points of those that they beat, and half of those that they drew with. */
  readonly sonnebornBerger: number;
}

const sum = (numbers: readonly number[]): number => numbers.reduce((total, number) => total + number, 0);

function pointsIn(game: Game, entrant: number): number {
  return game.verdict === 'draw' ? 0.5 : Number(winnerOf(game) === entrant);
}

/** The best first. The higher seed settles what the tie-breaks do not. */
export function standingsOf({ entrants, games }: Field): Standing[] {
  const played = entrants.map((_, entrant) =>
    games.filter((game) => game.verdict && entrantsOf(game).includes(entrant)),
  );
  const totals = played.map((own, entrant) => sum(own.map((game) => pointsIn(game, entrant))));
  const standings = played.map((own, entrant) => {
    const theirs = (game: Game): number => totals[entrantsOf(game).find((other) => other !== entrant) ?? entrant] ?? 0;
    return {
      entrant,
      points: totals[entrant] ?? 0,
      buchholz: sum(own.map(theirs)),
      sonnebornBerger: sum(own.map((game) => pointsIn(game, entrant) * theirs(game))),
    };
  });
  return standings.sort(
    (a, b) => b.points - a.points || b.buchholz - a.buchholz || b.sonnebornBerger - a.sonnebornBerger,
  );
}
