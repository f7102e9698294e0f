// A tournament's lists, as lines of Markdown.
import { relativeTime } from '../../games/time.js';
import { bracketOf, isEliminated, type Match } from '../../games/tournament/knockout.js';
import { podiumOf } from '../../games/tournament/rounds.js';
import { standingsOf } from '../../games/tournament/standings.js';
import { entrantsOf, type Game, type Tournament } from '../../games/tournament/table.js';
import { words } from '../../games/tournament/words.js';
import type { Language } from '../../games/words.js';
import { MEDALS } from '../text.js';
import { entrantName } from './names.js';

/** Of the 4,096 characters in an embed's description. The longest round fits only without its links. */
const ROOM_FOR_ROUND = 3700;
const SCORES = { first: '1–0', second: '0–1', draw: '½–½', neither: '0–0' };

/** Such as `2½`. */
export function formatPoints(points: number): string {
  return `${Math.floor(points) || ''}${['', '¼', '½', '¾'][(points % 1) * 4]}` || '0';
}

const isBye = ({ second }: Game): boolean => second === null;

/** With its score, or else the way to its thread. */
function gameLine(table: Tournament, game: Game, t: Language, notes: readonly string[] = []): string {
  const [first = '', second = ''] = entrantsOf(game).map((entrant) => entrantName(table, entrant, t));
  const pair = game.verdict ? `${first} ${SCORES[game.verdict]} ${second}` : t(words.list.versus, { first, second });
  if (game.verdict && !game.isOpen) return `${pair} · ${t(words.list.forfeit)}`;
  const links = !game.verdict && game.thread ? [t(words.list.watch, { link: game.thread })] : [];
  return [pair, ...notes, ...links].join(' · ');
}

function matchLines(table: Tournament, { games, winner }: Match, t: Language): string[] {
  const last = games.at(-1);
  if (!last || isBye(last)) return [];
  const isOnSeed = games.length > 1 && last.verdict === 'draw' && winner !== undefined;
  const note = isOnSeed ? t(words.list.onSeed, { player: entrantName(table, winner, t) }) : t(words.list.replay);
  return [gameLine(table, last, t, games.length > 1 ? [note] : [])];
}

/** Whoever moves first is named first. The byes share a line, as a knockout can have 31. */
function linkedRoundLines(table: Tournament, round: number, t: Language): string[] {
  const games = table.games.filter((game) => game.round === round);
  const lines =
    table.format === 'knockout'
      ? (bracketOf(table)[round - 1] ?? []).flatMap((match) => matchLines(table, match, t))
      : games.filter((game) => !isBye(game)).map((game) => gameLine(table, game, t));
  const resting = games.filter(isBye).map(({ first }) => entrantName(table, first, t));
  if (resting.length === 0) return lines;
  return [...lines, t(words.list.bye, { players: { and: resting }, count: resting.length })];
}

export function roundLines(table: Tournament, round: number, t: Language): string[] {
  const lines = linkedRoundLines(table, round, t);
  if (lines.join('\n').length <= ROOM_FOR_ROUND) return lines;
  return linkedRoundLines({ ...table, games: table.games.map(({ thread: _thread, ...game }) => game) }, round, t);
}

export function standingLines(table: Tournament, t: Language): string[] {
  // The backslash keeps Discord from making a list of its own.
  return standingsOf(table).map(({ entrant, points, buchholz, sonnebornBerger }, at) => {
    const name = entrantName(table, entrant, t);
    const shown = table.entrants[entrant]?.out ? `~~${name}~~` : name;
    return `${at + 1}\\. ${shown} ${formatPoints(points)} (${formatPoints(buchholz)}, ${formatPoints(sonnebornBerger)})`;
  });
}

export function podiumLines(table: Tournament, nameOf: (entrant: number) => string): string[] {
  return podiumOf(table).flatMap((sharing, medal) => sharing.map((entrant) => `${MEDALS[medal]} ${nameOf(entrant)}`));
}

/** For an entrant who has no game to play. */
export function ownPlace(table: Tournament, entrant: number, t: Language): string {
  const { phase, format, nextAt, games, round } = table;
  const out = table.entrants[entrant]?.out;
  if (out) return t(words.own[out]);
  if (phase !== 'playing') return t(phase === 'entry' ? words.own.notBegun : words.refusal.over);
  if (format === 'knockout' && isEliminated(table, entrant)) return t(words.own.eliminated);
  const hasBye = games.some((game) => game.round === round && game.first === entrant && game.second === null);
  const standings = standingsOf(table);
  const rank = standings.findIndex((standing) => standing.entrant === entrant);
  const points = formatPoints(standings[rank]?.points ?? 0);
  return [
    t(hasBye ? words.own.bye : words.own.finished),
    ...(format === 'knockout' ? [] : [t(words.own.place, { rank: rank + 1, size: standings.length, points })]),
    nextAt === null ? t(words.own.waiting) : t(words.board.nextRound, { when: relativeTime(nextAt) }),
  ].join(' ');
}
