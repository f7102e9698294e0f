// How a table comes to be: it is offered, and begins once its players are free.
import { MINUTE } from '../../clock.js';
import { type DuelRules, opposite } from '../../games/duel.js';
import { isRefusal, type Refusal, refuse } from '../../games/refusal.js';
import type { Draft } from '../room.js';
import { newTable, type Person } from '../table.js';
import { type Duel, isPublic, playersOf, seatOf } from './table.js';

export const MOST_TABLES = 25;
/** In a full channel, an offer or a one-person game that has been idle for this long makes way. */
const MAKES_WAY_AFTER = 10 * MINUTE;

/** All that is chosen before a game. */
export type Setup<State, Side extends string> = Pick<
  Duel<State, Side>,
  'host' | 'hostSide' | 'seating' | 'state' | 'style' | 'names' | 'rematchOf'
>;

/** What came of asking for a game. */
export interface Arrangement<State, Side extends string> {
  readonly table: Duel<State, Side>;
  /** The tables that were dropped in its favour. */
  readonly dropped: readonly Duel<State, Side>[];
  /** The caller's own solo or hot-seat game, which has to end before this one can begin. */
  readonly inTheWay?: Duel<State, Side> | undefined;
}

export const OFFER_GONE = refuse('offer-gone', 'That offer has expired or was withdrawn.');
export const ALREADY_BEGUN = refuse('already-begun', 'That game has already begun.');
const SEATED = refuse(
  'seated',
  'You are already playing someone in this channel. Finish that game first, or use another channel or a thread.',
);
const HOST_SEATED = refuse(
  'host-seated',
  'The challenger is playing someone else here. Try again when that game is over.',
);
const FULL = refuse(
  'full',
  `This channel has ${MOST_TABLES} tables of this game already. Try another channel or a thread.`,
);

const isBetweenTwo = ({ begun, seating }: Duel<unknown, string>): boolean => begun && seating.mode === 'challenge';

const isFull = (tables: readonly Duel<unknown, string>[]): boolean => tables.filter(isPublic).length >= MOST_TABLES;

function dropAll<Seated extends Duel<unknown, string>>(
  room: Draft<Seated>,
  goes: (table: Seated) => boolean,
): Seated[] {
  const dropped = room.tables.filter(goes);
  for (const { id } of dropped) room.drop(id);
  return dropped;
}

/** Offers a challenge, or begins a solo or hot-seat game. It takes the place of the host's earlier offer. */
export function open<State, Side extends string>(
  room: Draft<Duel<State, Side>>,
  setup: Setup<State, Side>,
): Arrangement<State, Side> | Refusal {
  const seat = seatOf(room.tables, setup.host);
  if (seat && isBetweenTwo(seat)) return SEATED;
  const isChallenge = setup.seating.mode === 'challenge';
  // A challenge stays up while its host passes the time with a game of their own.
  const dropped = dropAll(
    room,
    ({ begun, host, seating }) => !begun && host === setup.host && (isChallenge || seating.mode !== 'challenge'),
  );
  if (isFull(room.tables) && (isChallenge || !seat)) {
    const [idlest] = room.tables
      .filter((table) => isPublic(table) && !isBetweenTwo(table) && room.now >= table.touchedAt + MAKES_WAY_AFTER)
      .sort((one, other) => one.touchedAt - other.touchedAt);
    if (!idlest) return FULL;
    dropped.push(...dropAll(room, (table) => table === idlest));
  }
  const table = room.put({
    ...newTable(setup.style, []),
    ...setup,
    begun: !isChallenge && !seat,
    stateRevision: 1,
    turnBegan: { at: room.now, revision: 1 },
    proposer: null,
    ending: null,
    hinted: false,
  });
  return { table, dropped, inTheWay: seat };
}

function acceptanceFault({ host, seating, begun }: Duel<unknown, string>, userId: string): Refusal | undefined {
  if (begun) return ALREADY_BEGUN;
  if (seating.mode !== 'challenge') return host === userId ? undefined : OFFER_GONE;
  if (host === userId) return refuse('own-challenge', 'This is your own challenge: someone else has to accept it.');
  if (seating.guest && seating.guest !== userId) return refuse('not-invited', 'This challenge is for someone else.');
  return undefined;
}

/** Begins an offered game. `ends` is the id of the caller's own solo or hot-seat game, once they agree to end it. */
export function accept<State, Side extends string>(
  room: Draft<Duel<State, Side>>,
  id: string,
  user: Person,
  ends?: string,
): Arrangement<State, Side> | Refusal {
  const offer = room.find(id);
  if (!offer) return OFFER_GONE;
  const fault = acceptanceFault(offer, user.id);
  if (fault) return fault;
  const [own, hosts] = [user.id, offer.host].map((player) => seatOf(room.tables, player));
  if (own && isBetweenTwo(own)) return SEATED;
  if (hosts && isBetweenTwo(hosts)) return HOST_SEATED;
  if (own && own.id !== ends) return { table: offer, dropped: [], inTheWay: own };
  if (!own && !isPublic(offer) && isFull(room.tables)) return FULL;
  const isChallenge = offer.seating.mode === 'challenge';
  const revision = offer.revision + 1;
  const table = room.put({
    ...offer,
    ...(isChallenge && {
      seating: { ...offer.seating, guest: user.id },
      names: { ...offer.names, [user.id]: user.name },
    }),
    begun: true,
    stateRevision: revision,
    turnBegan: { at: room.now, revision },
  });
  const isOutrun = (other: Duel<State, Side>): boolean => isChallenge && !other.begun && other.host === user.id;
  return { table, dropped: dropAll(room, (other) => other === own || other === hosts || isOutrun(other)) };
}

/** The host withdraws a challenge, or its guest declines it. Gives the offer that is gone. */
export function cancel<Seated extends Duel<unknown, string>>(
  room: Draft<Seated>,
  id: string,
  userId: string,
): Seated | Refusal {
  const offer = room.find(id);
  if (!offer) return OFFER_GONE;
  if (offer.begun) return ALREADY_BEGUN;
  if (!playersOf(offer).includes(userId)) return refuse('not-invited', 'This challenge is not yours to call off.');
  room.drop(id);
  return offer;
}

/** The same game again with sides swapped. Between two people it is an offer, which the other's rematch accepts. */
export function rematch<State, Side extends string>(
  rules: DuelRules<State, Side>,
  room: Draft<Duel<State, Side>>,
  finished: Duel<State, Side>,
  user: Person,
  seed: number,
): Arrangement<State, Side> | Refusal {
  const { id, host, hostSide, seating, state, style, names } = finished;
  if (!playersOf(finished).includes(user.id)) return refuse('bystander', 'Only its players can replay this game.');
  const asked = room.tables.find((table) => table.rematchOf === id && isPublic(table));
  if (asked) {
    const accepted = accept(room, asked.id, user);
    const isOwn = isRefusal(accepted) && accepted.refused === 'own-challenge';
    return isOwn ? refuse('already-offered', 'You have already offered a rematch.') : accepted;
  }
  const guest = playersOf(finished).find((player) => player !== user.id) ?? null;
  return open(room, {
    host: user.id,
    hostSide: user.id === host ? opposite(rules.sides, hostSide) : hostSide,
    seating: { ...seating, ...(seating.mode === 'challenge' && { guest }), ...(seating.mode === 'solo' && { seed }) },
    state: rules.start(rules.record(state).settings),
    style,
    names: { ...names, [user.id]: user.name },
    rematchOf: id,
  });
}
