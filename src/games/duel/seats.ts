// How a table comes to be: it is offered, and begins once its players are free.
import { words } from '../common-words.js';
import type { Room } from '../mode.js';
import { below, type Random } from '../random.js';
import { isRefusal, type Refusal, refuse } from '../refusal.js';
import type { Person } from '../table.js';
import { MINUTE } from '../time.js';
import { type DuelRules, opposite } from './rules.js';
import { type AnyDuelTable, type Duel, isPublic, playersOf, tablesPlayedBy } from './table.js';

const MOST_TABLES = 25;
/** In a full channel, an offer or a one-person game that has been idle for this long makes way. */
const MAKES_WAY_AFTER = 10 * MINUTE;

/** All that is chosen before a game. */
export type Setup<State, Side extends string> = Pick<
  Duel<State, Side>,
  'host' | 'hostSide' | 'seating' | 'state' | 'style' | 'defaultStyle' | 'language' | 'names' | 'rematchOf' | 'event'
>;

/** What came of asking for a game. */
export interface Arrangement<State, Side extends string> {
  readonly table: Duel<State, Side>;
  /** The caller's own solo or hot-seat game, which has to end before this one can begin. */
  readonly inTheWay?: Duel<State, Side> | undefined;
}

const { refusal } = words.duel;
export const OFFER_GONE = refuse('offer-gone', refusal.offerGone);
export const ALREADY_BEGUN = refuse('already-begun', refusal.alreadyBegun);
const SEATED = refuse('seated', refusal.seated);
const FULL = refuse('full', refusal.full, { most: MOST_TABLES });

/** The seed of a computer's play. */
export const newSeed = (random: Random): number => below(2 ** 31, random);

const isBetweenTwo = ({ begun, seating }: AnyDuelTable): boolean => begun && seating.mode === 'challenge';

const isFull = (tables: readonly AnyDuelTable[]): boolean =>
  tables.filter((table) => isPublic(table) && !table.event).length >= MOST_TABLES;

function ownTableOf<Seated extends AnyDuelTable>(tables: readonly Seated[], userId: string): Seated | undefined {
  return tablesPlayedBy(tables, userId).find(({ event }) => !event);
}

function dropAll<Seated extends AnyDuelTable>(room: Room<Seated>, goes: (table: Seated) => boolean): void {
  for (const { id } of room.tables.filter(goes)) room.drop(id, 'replaced');
}

/** A table that is yet to be put. */
export function newDuel<State, Side extends string>(
  room: Room<Duel<State, Side>>,
  setup: Setup<State, Side>,
  begun: boolean,
): Duel<State, Side> {
  const turnBegan = { at: room.now, revision: 1 };
  return {
    ...room.newTable(setup, []),
    ...setup,
    begun,
    stateRevision: 1,
    turnBegan,
    proposer: null,
    ending: null,
    hinted: false,
  };
}

/** Offers a challenge, or begins a solo or hot-seat game. It takes the place of the host's earlier offer. */
export function open<State, Side extends string>(
  room: Room<Duel<State, Side>>,
  setup: Setup<State, Side>,
): Arrangement<State, Side> | Refusal {
  const own = ownTableOf(room.tables, setup.host);
  if (own && isBetweenTwo(own)) return SEATED;
  const isChallenge = setup.seating.mode === 'challenge';
  // A challenge stays up while its host passes the time with a game of their own.
  dropAll(
    room,
    ({ begun, host, seating }) => !begun && host === setup.host && (isChallenge || seating.mode !== 'challenge'),
  );
  if (isFull(room.tables) && (isChallenge || !own)) {
    const [idlest] = room.tables
      .filter((table) => isPublic(table) && !isBetweenTwo(table) && room.now >= table.touchedAt + MAKES_WAY_AFTER)
      .sort((one, other) => one.touchedAt - other.touchedAt);
    if (!idlest) return FULL;
    room.drop(idlest.id, 'replaced');
  }
  return { table: room.put(newDuel(room, setup, !isChallenge && !own)), inTheWay: own };
}

function acceptanceFault({ host, seating, begun }: AnyDuelTable, userId: string): Refusal | undefined {
  if (begun) return ALREADY_BEGUN;
  if (seating.mode !== 'challenge') return host === userId ? undefined : OFFER_GONE;
  if (host === userId) return refuse('own-challenge', refusal.ownChallenge);
  if (seating.guest && seating.guest !== userId) return refuse('not-invited', refusal.notInvited);
  return undefined;
}

/** Begins an offered game. `ends` is the id of the caller's own solo or hot-seat game, once they agree to end it. */
export function accept<State, Side extends string>(
  room: Room<Duel<State, Side>>,
  id: string,
  user: Person,
  ends?: string,
): Arrangement<State, Side> | Refusal {
  const offer = room.find(id);
  if (!offer) return OFFER_GONE;
  const fault = acceptanceFault(offer, user.id);
  if (fault) return fault;
  const [own, hostsOwn] = [user.id, offer.host].map((player) => ownTableOf(room.tables, player));
  if (own && isBetweenTwo(own)) return SEATED;
  if (hostsOwn && isBetweenTwo(hostsOwn)) return refuse('host-seated', refusal.hostSeated);
  if (own && own.id !== ends) return { table: offer, inTheWay: own };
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
  const isGuestsOwnOffer = (other: Duel<State, Side>): boolean => isChallenge && !other.begun && other.host === user.id;
  dropAll(room, (other) => other === own || other === hostsOwn || isGuestsOwnOffer(other));
  return { table };
}

/** The host withdraws a challenge, or its guest declines it. Gives the offer that is gone. */
export function cancel<Seated extends AnyDuelTable>(room: Room<Seated>, id: string, userId: string): Seated | Refusal {
  const offer = room.find(id);
  if (!offer) return OFFER_GONE;
  if (offer.begun) return ALREADY_BEGUN;
  if (!playersOf(offer).includes(userId)) return refuse('not-invited', refusal.notYoursToCancel);
  room.drop(id, 'withdrawn');
  return offer;
}

/** The same game again with sides swapped. Between two people it is an offer, which the other's rematch accepts. */
export function rematch<State, Side extends string>(
  rules: DuelRules<State, Side>,
  room: Room<Duel<State, Side>>,
  finished: Duel<State, Side>,
  user: Person,
): Arrangement<State, Side> | Refusal {
  const { id, host, hostSide, seating, state, style, defaultStyle, language, names } = finished;
  if (!playersOf(finished).includes(user.id)) return refuse('bystander', refusal.notYourRematch);
  const asked = room.tables.find((table) => table.rematchOf === id && isPublic(table));
  if (asked) {
    const accepted = accept(room, asked.id, user);
    const isOwn = isRefusal(accepted) && accepted.refused === 'own-challenge';
    return isOwn ? refuse('already-offered', refusal.rematchOffered) : accepted;
  }
  const guest = playersOf(finished).find((player) => player !== user.id) ?? null;
  return open(room, {
    host: user.id,
    hostSide: user.id === host ? opposite(rules.sides, hostSide) : hostSide,
    seating: {
      ...seating,
      ...(seating.mode === 'challenge' && { guest }),
      ...(seating.mode === 'solo' && { seed: newSeed(room.random) }),
    },
    state: rules.start(rules.record(state).settings),
    style,
    defaultStyle,
    language,
    names: { ...names, [user.id]: user.name },
    rematchOf: id,
  });
}
