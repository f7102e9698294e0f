// How the table stands for this viewer, in words, and what they can do about it besides moving.
import { words as common } from '../../../src/games/common-words.js';
import type { Request } from '../../../src/games/duel/protocol.js';
import { words } from '../words.js';
import { type Session, seatOf } from './session.js';

export interface Choice {
  readonly label: string;
  readonly request: Request;
  readonly look?: 'primary' | 'good' | 'danger';
  /** What is asked first, in Markdown. */
  readonly check?: { readonly question: string; readonly yes: string };
}

export interface Summary {
  readonly headline: string;
  /** An offer, or something else that is worth a second line. */
  readonly detail?: string | undefined;
  /** The choice that stands beside the headline. `answer` leads to the menu, so that no stray touch ends a game. */
  readonly first?: Choice | 'answer' | undefined;
  /** What the menu offers. */
  readonly choices: readonly Choice[];
}

const { board, ending, givingUp, offer, stopping } = common.duel;
const { status } = words;

function beforeTheGame({ snapshot, t }: Session): Summary {
  const { view, own, title: game } = snapshot;
  const guest = snapshot.sides.find(({ side }) => side !== view.hostSide)?.player ?? '';
  const headline = t(status.challenge, { player: seatOf(snapshot, view.hostSide).player, game });
  const isOpen = view.guest.as === 'open';
  const waits = isOpen ? t(status.waitsForAnyone) : t(status.waitsFor, { player: guest });
  if (own.includes(view.hostSide)) {
    return { headline: waits, choices: [{ label: t(offer.withdraw), request: { kind: 'decline' } }] };
  }
  const accept: Choice = { label: t(offer.accept), request: { kind: 'accept' }, look: 'good' };
  if (!isOpen && own.length === 0) return { headline, detail: waits, choices: [] };
  const decline: Choice[] = isOpen ? [] : [{ label: t(offer.decline), request: { kind: 'decline' } }];
  // Someone who came by the App Launcher has not seen the challenge's clock.
  return { headline, detail: snapshot.terms.join(' · '), first: accept, choices: [accept, ...decline] };
}

function afterTheGame({ snapshot, t }: Session): Summary {
  const { view, own, rematchBy, result: headline = '' } = snapshot;
  const detail = rematchBy && t(status.offersRematch, { player: seatOf(snapshot, rematchBy).player });
  if (own.length === 0 || view.event) return { headline, detail, choices: [] };
  if (rematchBy && own.includes(rematchBy)) {
    const withdraw: Choice = { label: t(offer.withdraw), request: { kind: 'decline' } };
    return { headline, detail: t(status.youOfferRematch), choices: [withdraw] };
  }
  const first: Choice = {
    label: t(rematchBy ? offer.accept : board.rematch),
    request: { kind: 'rematch' },
    look: 'primary',
  };
  const decline: Choice[] = rematchBy ? [{ label: t(offer.decline), request: { kind: 'decline' } }] : [];
  return { headline, detail, first, choices: [first, ...decline] };
}

function stoppingChoices({ snapshot: { view, noWinner }, side, t }: Session): Choice[] {
  const own = stopping[noWinner];
  if (view.proposer === side) return [{ label: t(words.menu.withdrawOffer), request: { kind: 'withdraw' } }];
  if (view.proposer) {
    return [
      { label: t(own.accept), request: { kind: 'answer', agrees: true }, look: 'good' },
      { label: t(offer.decline), request: { kind: 'answer', agrees: false } },
    ];
  }
  const request = { kind: 'propose' } as const;
  if (view.mode === 'challenge') return [{ label: t(own.offer), request }];
  const needsConsent = view.mode === 'solo' && noWinner === 'draw';
  const check = { question: t(own.question), yes: t(ending.yes) };
  return [{ label: t(needsConsent ? own.offer : own.atOnce), request, check }];
}

function resignation({ snapshot, side, t }: Session): Choice {
  const own = givingUp[snapshot.givingUp];
  const winner = snapshot.sides.find((seat) => seat.side !== side)?.name ?? '';
  const question = t(own.question, { side: seatOf(snapshot, side).name, winner });
  return {
    label: t(own.button),
    request: { kind: 'resign', as: side },
    look: 'danger',
    check: { question, yes: t(own.yes) },
  };
}

/** The server asks first where a hint would cost a result. */
function hints({ snapshot: { view, turn }, side, t }: Session): Choice[] {
  return view.mode !== 'challenge' && turn === side ? [{ label: t(board.hint), request: { kind: 'hint' } }] : [];
}

function turnText({ snapshot, t }: Session): string {
  const { view, own, turn } = snapshot;
  const { player } = seatOf(snapshot, turn);
  if (own.length === 1 && own[0] === turn) return t(status.yourTurn);
  const seat = turn === view.hostSide ? view.host : view.guest;
  return t(seat.as === 'computer' ? board.thinking : board.toMove, { player });
}

function offerText({ snapshot, side, t }: Session): string | undefined {
  const { view, noWinner: kind } = snapshot;
  if (!view.proposer) return undefined;
  if (view.proposer === side) return t(status.youOffer, { kind });
  return t(status.offers, { kind, player: seatOf(snapshot, view.proposer).player });
}

export function summaryOf(session: Session, isTimeUp: boolean): Summary {
  const { snapshot, side, t } = session;
  const { view, turn } = snapshot;
  if (view.offer) return beforeTheGame(session);
  if (view.outcome) return afterTheGame(session);
  const headline = turnText(session);
  const offered = offerText(session);
  if (!side) return { headline, detail: offered ?? t(status.watching), choices: [] };
  const choices = [...hints(session), ...stoppingChoices(session), resignation(session)];
  if (isTimeUp && turn !== side && !view.event) {
    const claim: Choice = { label: t(board.claim), request: { kind: 'claim' }, look: 'primary' };
    const late = t(status.outOfTime, { player: seatOf(snapshot, turn).player });
    return { headline: late, detail: offered, first: claim, choices: [claim, ...choices] };
  }
  const detail = offered ?? (isTimeUp && !view.event ? t(status.yourTimeIsUp) : undefined);
  return { headline, detail, choices, first: view.proposer && view.proposer !== side ? 'answer' : undefined };
}
