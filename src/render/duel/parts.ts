// What a duel's board, its challenge and its line in a list share.
import { words } from '../../games/common-words.js';
import { opposite } from '../../games/duel/rules.js';
import { RATED_A_DAY } from '../../games/duel/table.js';
import type { DuelView, Seat } from '../../games/duel/view.js';
import { DAY, HOUR, MINUTE } from '../../games/time.js';
import type { Language } from '../../games/words.js';
import { controlId } from '../controls.js';
import { isVisible, mention, plain } from '../text.js';
import type { DuelLook, Scene } from './look.js';

const { board } = words.duel;

/** Of a control, by Discord's rules. */
export const LONGEST_ID = 100;

export const givingUpIn = ({ givingUp = 'resign' }: DuelLook<unknown, string>): 'resign' | 'surrender' => givingUp;

export function sceneOf<State, Side extends string>(
  { rules, look }: Pick<Scene<State, Side>, 'rules' | 'look'>,
  view: DuelView<State, Side>,
  t: Language,
  focus?: string,
): Scene<State, Side> {
  return {
    ...view,
    rules,
    look,
    t,
    focus,
    computer: view.mode === 'solo' ? opposite(rules.sides, view.hostSide) : undefined,
    idOf: (action, ...args) => controlId(rules.name, action, view.id, view.revision, ...args),
  };
}

function seatText(seat: Seat, t: Language): string {
  if (seat.as === 'open') return `*${t(board.anyone)}*`;
  if (seat.as === 'computer') return t(board.computer, { level: t(words.level, { level: seat.level }) });
  if (seat.name && isVisible(seat.name)) return `**${plain(seat.name)}**`;
  return seat.as === 'user' ? mention(seat.id) : `**${t(board.player, { number: seat.number })}**`;
}

export function seatName({ host, guest, hostSide, t }: Scene<unknown, string>, side: string): string {
  return seatText(side === hostSide ? host : guest, t);
}

/** A side's mark and its player. */
export function playerName<Side extends string>(scene: Scene<unknown, Side>, side: Side): string {
  return `${scene.look.marks[side]} ${seatName(scene, side)}`;
}

/** Who plays which side, a line each. */
export function seatLines<Side extends string>(scene: Scene<unknown, Side>): string[] {
  const { rules, look, t } = scene;
  return rules.sides.map((side) => `${look.marks[side]} ${t(look.sideNames[side])}: ${seatName(scene, side)}`);
}

export function clockTerm(limit: number, t: Language): string {
  if (limit < HOUR) return t(board.minutesATurn, { count: limit / MINUTE });
  return limit < DAY ? t(board.hoursATurn, { count: limit / HOUR }) : t(board.daysATurn, { count: limit / DAY });
}

/** The game's settings, the clock, and whether the result counts. */
export function termsOf({ look, state, clock, mode, uncounted, t }: Scene<unknown, string>): string[] {
  const own = look.terms?.(state, t) ?? [];
  if (!clock) return mode === 'solo' && uncounted ? [...own, t(board.notCounted)] : [...own];
  const stakes = uncounted ? t(board.notRated, { why: uncounted, most: RATED_A_DAY }) : t(board.rated);
  return [...own, clockTerm(clock.limit, t), stakes];
}

/** Who plays and how it stands, unless only its host knows of it. */
export function summaryOf<Side extends string>(scene: Scene<unknown, Side>): string | undefined {
  const { rules, look, state, hostSide, offer, t } = scene;
  const [host, guest] = [playerName(scene, hostSide), playerName(scene, opposite(rules.sides, hostSide))];
  if (!offer) return t(board.summary, { host, guest, side: look.sideNames[rules.turn(state)] });
  return offer.isPublic ? t(board.offerSummary, { host, guest }) : undefined;
}
