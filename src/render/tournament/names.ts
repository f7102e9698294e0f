// What a tournament's players, rounds and games are called.
import { roundsOf } from '../../games/tournament/rounds.js';
import { entrantsOf, type Game, type Tournament } from '../../games/tournament/table.js';
import { words } from '../../games/tournament/words.js';
import type { Language } from '../../games/words.js';
import { isVisible, mention, plain } from '../text.js';

/** In UTF-16 units. With this, the lists of 64 players fit a message, and a pairing fits a phone's line. */
const LONGEST_NAME = 14;

/** An entrant's name as plain text, if there is one. A finished tournament keeps none. */
export function shortName({ entrants, names }: Tournament, entrant: number, t: Language): string | undefined {
  const id = entrants[entrant]?.id;
  if (!id) return t(words.forgotten);
  const name = names[id] ?? '';
  const short = name.length > LONGEST_NAME ? `${name.slice(0, LONGEST_NAME - 1).replace(/\p{Cs}/u, '')}…` : name;
  return isVisible(short.replace('…', '')) ? short : undefined;
}

export function entrantName(table: Tournament, entrant: number, t: Language): string {
  const name = shortName(table, entrant, t);
  return name ? `**${plain(name)}**` : mention(table.entrants[entrant]?.id ?? '');
}

export function roundName(table: Tournament, round: number, t: Language): string {
  const rounds = roundsOf(table);
  if (table.format !== 'knockout') return t(words.round.counted, { round, rounds });
  return t(words.round.knockout, { left: 2 ** (rounds - round + 1) });
}

export function gameLabel(table: Tournament, { round, first, second }: Game, t: Language): string {
  const isReplay =
    table.games.find((game) => game.round === round && entrantsOf(game).includes(first))?.first === second;
  return t(isReplay ? words.round.replayLabel : words.round.label, {
    name: table.name,
    round: roundName(table, round, t),
  });
}

export function threadName(table: Tournament, game: Game, t: Language): string {
  const [first = '?', second = '?'] = entrantsOf(game).map((entrant) => shortName(table, entrant, t));
  return t(words.round.thread, { round: game.round, first, second });
}
