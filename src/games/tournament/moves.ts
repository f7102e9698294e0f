// What people do at a tournament, and what its host reports.
import { z } from 'zod';
import { RATING_AT_START } from '../duel/ledger.js';
import { type Actor, OWNED_TABLE_LEFT } from '../mode.js';
import { type Refusal, refuse } from '../refusal.js';
import { hasPlayedAll, withNextRound } from './rounds.js';
import { entrantOf, FEWEST_ENTRANTS, type Game, isIn, MOST_ENTRANTS, type Tournament, verdictSchema } from './table.js';
import { words } from './words.js';

const findingSchema = z.union([
  z.object({
    game: z.int(),
    verdict: verdictSchema,
    record: z.looseObject({}).optional(),
    /** Whether both sides moved, and who lost on time without moving. */
    wasPlayed: z.boolean().optional(),
    absent: z.int().optional(),
  }),
  /** Its thread can no longer be used. */
  z.object({ game: z.int(), movesTo: z.string() }),
]);

export const moveSchema = z.discriminatedUnion('kind', [
  /** `unjoin` is a `leave` before the start. `manage` changes nothing: it is refused to whoever may not cancel. */
  z.object({ kind: z.enum(['join', 'unjoin', 'leave', 'manage']) }),
  z.object({ kind: z.literal('start'), ratings: z.record(z.string(), z.number()), mayOpenThreads: z.boolean() }),
  // The rest are the host's. Each can be repeated after a crash, and then changes nothing more.
  z.object({ kind: z.literal('placed'), game: z.int(), channel: z.string(), thread: z.string().optional() }),
  z.object({ kind: z.literal('opened'), games: z.array(z.int()) }),
  z.object({ kind: z.literal('called'), count: z.int() }),
  z.object({ kind: z.literal('checked'), findings: z.array(findingSchema) }),
  z.object({ kind: z.literal('next'), after: z.int() }),
  z.object({ kind: z.enum([OWNED_TABLE_LEFT.kind, 'finished', 'cancelled']) }),
]);

export type Move = z.infer<typeof moveSchema>;
export type Finding = z.infer<typeof findingSchema>;

const { refusal } = words;
const BEGUN = refuse('begun', refusal.begun);
const NOT_ENTERED = refuse('not-entered', refusal.notEntered);

function joined(table: Tournament, { id, name }: Actor): Tournament | Refusal {
  if (entrantOf(table, id) >= 0) return refuse('entered', refusal.entered);
  if (table.phase !== 'entry') return BEGUN;
  if (table.entrants.length >= MOST_ENTRANTS) return refuse('full', refusal.full, { most: MOST_ENTRANTS });
  return { ...table, entrants: [...table.entrants, { id, out: null }], names: { ...table.names, [id]: name } };
}

/** Before the start they are struck off. After it they keep their seed, and their table is looked at at once. */
export function withoutEntrant(table: Tournament, entrant: number, id: string | null): Tournament {
  if (table.phase === 'entry') return { ...table, entrants: table.entrants.toSpliced(entrant, 1) };
  const out = table.entrants[entrant]?.out ?? (hasPlayedAll(table, entrant) ? null : 'left');
  return { ...table, entrants: table.entrants.with(entrant, { id, out }), checkAt: 0 };
}

function left(table: Tournament, { id }: Actor): Tournament | Refusal {
  const entrant = entrantOf(table, id);
  if (entrant < 0) return NOT_ENTERED;
  const after = withoutEntrant(table, entrant, id);
  if (table.phase !== 'entry')
    return isIn(table, entrant) && !isIn(after, entrant) ? after : refuse('out', refusal.out);
  const { [id]: _left, ...names } = table.names;
  return id === table.organiser ? after : { ...after, names };
}

/** Equal ratings keep the order in which people joined. */
function started(
  table: Tournament,
  { ratings, mayOpenThreads }: Extract<Move, { kind: 'start' }>,
): Tournament | Refusal {
  if (table.phase !== 'entry') return BEGUN;
  const count = table.entrants.length;
  if (count < FEWEST_ENTRANTS) return refuse('too-few', refusal.tooFew, { count, fewest: FEWEST_ENTRANTS });
  const ratingOf = ({ id }: Tournament['entrants'][number]): number => ratings[id ?? ''] ?? RATING_AT_START;
  const entrants = table.entrants.toSorted((a, b) => ratingOf(b) - ratingOf(a));
  return withNextRound({ ...table, entrants, mayOpenThreads, phase: 'playing' });
}

/** A game that has its verdict keeps it. */
function withGame(table: Tournament, index: number, change: (game: Game) => Partial<Game>): Tournament {
  const game = table.games[index];
  return game && !game.verdict ? { ...table, games: table.games.with(index, { ...game, ...change(game) }) } : table;
}

function withFinding(table: Tournament, finding: Finding): Tournament {
  if ('movesTo' in finding) {
    return withGame(table, finding.game, ({ channel }) => ({
      channel: finding.movesTo,
      leaves: channel ?? undefined,
      thread: undefined,
      isOpen: false,
    }));
  }
  const { game, verdict, record, absent, wasPlayed = false } = finding;
  const entrants = table.entrants.map((each, at) =>
    at === absent && !each.out ? { ...each, out: 'absent' as const } : each,
  );
  return withGame({ ...table, entrants, wasPlayed: table.wasPlayed || wasPlayed }, game, () => ({ verdict, record }));
}

/** `isUpToDate` is whether the mover saw the table as it is. */
export function applyMove(
  table: Tournament,
  move: Move,
  actor: Actor,
  now: number,
  isUpToDate: boolean,
): Tournament | Refusal {
  // Each table tells of its end. This finds the rest, such as a thread that has gone, while there is time to act.
  const checkAt = now + table.clock / 2;
  switch (move.kind) {
    case 'join':
      return joined(table, actor);
    case 'unjoin':
      return table.phase === 'entry' ? left(table, actor) : BEGUN;
    case 'leave':
      return left(table, actor);
    case 'manage':
    case 'start':
      if (!actor.isModerator && actor.id !== table.organiser) return refuse('not-organiser', refusal.notOrganiser);
      return move.kind === 'start' ? started(table, move) : table;
    case 'placed':
      return withGame(table, move.game, ({ channel }) =>
        channel ? {} : { channel: move.channel, thread: move.thread },
      );
    case 'opened':
      return move.games.reduce(
        (each, game) => withGame(each, game, () => ({ isOpen: true, leaves: undefined })),
        table,
      );
    case 'called':
      return { ...table, called: Math.max(table.called, move.count) };
    case 'checked':
      // A table that has ended since it was looked at needs another look.
      return move.findings.reduce(withFinding, isUpToDate ? { ...table, checkAt } : table);
    case 'next':
      return table.round === move.after && table.nextAt !== null ? withNextRound(table) : table;
    case OWNED_TABLE_LEFT.kind:
      return { ...table, checkAt: 0 };
    case 'finished':
      return { ...table, phase: 'over' };
    case 'cancelled':
      return { ...table, phase: 'cancelled' };
  }
}
